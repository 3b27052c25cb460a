"""Compares boards with labelled texts. docs/measurements/meaning.md defines each figure."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks import Row
from offline_counts.table import words_of
from ttp_assist.board import Board, Tile
from ttp_assist.meaning.text.lemmas import forms


def labelled(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _holds(text: str, name: str, *, whole: bool = False) -> bool:
    """Whether the name's words stand in the text, in any inflection."""
    have = [set(forms(word)) for word in words_of(text)]
    want = [set(forms(word)) for word in words_of(name)]
    starts = range(len(have) - len(want) + 1) if not whole or len(have) == len(want) else ()
    return any(all(map(set.intersection, want, have[start:], strict=False)) for start in starts)


def _depicts(tile: Tile, names: list[str]) -> bool:
    drawn = tile.picture.name if tile.picture else ""
    return any(
        _holds(tile.words, name) or _holds(tile.lemma, name) or _holds(drawn, name, whole=True)
        for name in names
    )


def _faults(label: dict, board: Board) -> Counter:
    tiles = list(board.tiles())
    pictured = [tile for tile in tiles if tile.picture]
    crossed = [tile for tile in tiles if tile.mark == "no"]
    unjust = [t for t in crossed if not any(_depicts(t, names) for names in label["negated"])]

    def among(some: list[Tile], names: list[str]) -> list[Tile]:
        return [tile for tile in some if _depicts(tile, names)]

    lost = [names for names in label["negated"] if not among(crossed, names)]
    struck = [
        n for n in label["affirmed"] if among(tiles, n) and among(tiles, n) == among(unjust, n)
    ]
    drawn = {number for tile in tiles for number in tile.numbers}
    names = {tile.picture.name for tile in pictured if tile.picture}
    return Counter(
        show=sum(not among(pictured, names) for names in label["show"]),
        negated=len(lost),
        numbers=len(set(label["numbers"]) - drawn),
        reversed=bool(struck or any(among(pictured, names) for names in lost)),
        wrong=any({name, f"{name}s"} & names for name in label["wrong"]),
    )


def figures(labels: Iterable[dict], show: Callable[[str], Board]) -> Row:
    faults: Counter = Counter()
    totals: Counter = Counter()
    for label in labels:
        board = show(label["text"])
        found = _faults(label, board)
        faults.update(found)
        totals.update({field: len(label[field]) for field in ("show", "negated", "numbers")})
        totals.update(texts=1, right=not found.total(), tiles=len(list(board.tiles())))
        totals.update(unsure=any(card.unsure for card in board.cards))
    texts = totals["texts"]
    return {
        "shown": round(1 - faults["show"] / totals["show"], 3),
        "negation kept": round(1 - faults["negated"] / totals["negated"], 3),
        "numbers kept": round(1 - faults["numbers"] / totals["numbers"], 3),
        "reversed": round(faults["reversed"] / texts, 3),
        "wrong sense": round(faults["wrong"] / texts, 3),
        "unsure": round(totals["unsure"] / texts, 3),
        "all right": round(totals["right"] / texts, 3),
        "tiles a text": round(totals["tiles"] / texts, 1),
    }
