"""The concept lexicon: which words mean which concept, read from the tables in `words/`.

A row has six tab-separated columns, of which the last two may be left off:

    concept   what the picture shows; `-` keeps this sense of the words as plain words
    picture   `openmoji:1F415`, `drawn:push` or `mdi:anvil`; given once for each concept
    class     noun, verb, adj or any
    words     comma-separated base forms; `~haddock` means that the picture is only broader
    when      `kind:menu,steps` and/or `near:door,floor`; the sense needs one of them to hold
    traits    space-separated facts that meaning relies on (see `TRAITS`)
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

WORDS_FOLDER = Path(__file__).parent / "words"
NO_CONCEPT = "-"
WORD_CLASSES = ("noun", "verb", "adj", "any")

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


class Row(NamedTuple):
    concept: str
    picture: str
    word_class: str
    words: str
    when: str = ""
    traits: str = ""

    def phrases(self) -> list[str]:
        """Each with its `~`, if it has one."""
        return [word.strip() for word in self.words.split(",")]

    def condition(self, name: str) -> frozenset[str]:
        """The values of `kind` or `near`. A value may hold spaces: `near:front door,gate`."""
        _, _, rest = self.when.partition(f"{name}:")
        values = rest.partition("kind:")[0].partition("near:")[0]
        return frozenset(value.strip() for value in values.split(",") if value.strip())

    def sense(self, phrase: str) -> Sense:
        return Sense(
            phrase,
            self.word_class,
            None if self.concept == NO_CONCEPT else self.concept,
            broader=phrase not in self.phrases(),
            kinds=self.condition("kind"),
            near=self.condition("near"),
            traits=frozenset(self.traits.split()),
        )


def rows() -> Iterator[Row]:
    for table in sorted(WORDS_FOLDER.glob("*.tsv")):
        for line in table.read_text("utf-8").splitlines():
            if line and not line.startswith("#"):
                yield Row(*line.split("\t"))


class Lexicon:
    """The rows, indexed by phrase. Senses are made on first use, so that it opens quickly."""

    def __init__(self, table: Iterable[Row]) -> None:
        self.pictures: dict[str, str] = {}
        self.rows_of: dict[str, list[Row]] = {}
        self.traits: dict[str, set[str]] = {}  # those of each concept's first row
        self._first_words: dict[str, str] = {}
        self._senses: dict[str, tuple[Sense, ...]] = {}
        for row in table:
            if row.picture:
                self.pictures[row.concept] = row.picture
            phrases = row.phrases()
            if row.concept not in self.traits:
                self.traits[row.concept] = set(row.traits.split())
                self._first_words[row.concept] = phrases[0]
            for phrase in phrases:
                self.rows_of.setdefault(phrase.lstrip("~"), []).append(row)
        self.beginnings = beginnings_of(self.rows_of)

    def senses(self, phrase: str) -> tuple[Sense, ...]:
        """Plain words first, then exact pictures before broader ones, then drawings."""
        if phrase not in self.rows_of:
            return ()
        if phrase not in self._senses:
            senses = dict.fromkeys(row.sense(phrase) for row in self.rows_of[phrase])
            self._senses[phrase] = tuple(sorted(senses, key=self._precedence))
        return self._senses[phrase]

    def main_words(self, concept: str) -> list[str]:
        """The words under which another set's picture would show the whole concept."""
        return [concept, self._first_words.get(concept, concept)]

    def _precedence(self, sense: Sense) -> tuple[bool, bool, bool]:
        drawn = self.pictures.get(sense.concept or "", "").startswith("drawn:")
        return sense.concept is not None, sense.broader, not drawn


def beginnings_of(phrases: Iterable[str]) -> set[str]:
    """Every run of words that some longer phrase starts with."""
    beginnings = set()
    for phrase in phrases:
        while phrase := phrase.rpartition(" ")[0]:
            beginnings.add(phrase)
    return beginnings
