"""Scores a menu's dishes against the model-labelled pairs in `menu-pairs.tsv`."""

import csv
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

ALIKE = 0.8


def outcomes(photo: str, dishes: list[str]) -> Iterator[tuple[str, str]]:
    """Each labelled dish, and whether its card ends with just its own prices."""
    with Path(__file__).with_name("menu-pairs.tsv").open(encoding="utf-8") as file:
        pairs = [row for row in csv.DictReader(file, delimiter="\t") if row["photo"] == photo]
    unclaimed = list(dishes)
    for pair in sorted(pairs, key=lambda pair: -len(pair["dish"])):
        name = _letters(pair["dish"])
        card = max(unclaimed, key=lambda text: (_likeness(name, text), -len(text)), default="")
        if _likeness(name, card) < ALIKE:
            yield pair["dish"], "not found"
            continue
        unclaimed.remove(card)
        found = _prices(card)
        wanted = [float(price) for price in pair["prices"].split()]
        yield pair["dish"], "right" if found == wanted else "wrong price" if found else "no price"


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _likeness(name: str, card: str) -> float:
    return SequenceMatcher(None, name, _letters(card)[: len(name)]).ratio()


def _prices(card: str) -> list[float]:
    words = re.sub(r"\(\d+\)|\b20\d\d\b", "", card).split()
    tail: list[str] = []
    while words and re.fullmatch(r"[£$\d./-]+", words[-1]):
        tail.insert(0, words.pop())
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", " ".join(tail))]
