"""The concept lexicon: which words mean which concept, read from the tables in `words/`.

A row has six tab-separated columns, of which the last two may be left off:

    concept   what the picture shows; `-` keeps this sense of the words as plain words
    picture   `openmoji:1F415`, `drawn:push` or `mdi:fridge`; given once for each concept
    class     noun, verb, adj or any
    words     comma-separated base forms; `~haddock` means that the picture is only broader
    when      `kind:menu,steps` and/or `near:door,floor`; the sense needs one of them to hold
    traits    space-separated facts that meaning relies on (see `TRAITS`)
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WORDS_FOLDER = Path(__file__).parent / "words"
NO_CONCEPT = "-"

TRAITS = {
    "person": "a kind of person",
    "animal": "a living animal",
    "food": "something eaten",
    "drink": "something drunk",
    "allergen": "one of the 14 regulated allergens",
    "medicine": "a medicine, or a way of giving one",
    "health": "a symptom, illness or treatment",
    "body": "a part of the body",
    "place": "a place or room",
    "vehicle": "a vehicle",
    "clothing": "something worn",
    "hazard": "the words alone warn of danger: slippery, high voltage",
    "safe": "a way out or first aid",
    "ban": "the words alone forbid what is drawn: keep out",
    "absent": "the words alone say that what is drawn is missing: unsweetened",
    "light": "says little by itself (get, put, thing), so is the first to be left out",
}


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of a word or phrase."""

    phrase: str
    word_class: str
    concept: str | None
    broader: bool = False
    kinds: frozenset[str] = frozenset()
    near: frozenset[str] = frozenset()
    traits: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Row:
    concept: str
    picture: str
    word_class: str
    words: str
    when: str = ""
    traits: str = ""


def rows() -> Iterator[Row]:
    for table in sorted(WORDS_FOLDER.glob("*.tsv")):
        for line in table.read_text("utf-8").splitlines():
            if line and not line.startswith("#"):
                yield Row(*line.split("\t"))
