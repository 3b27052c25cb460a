"""WordNet's database files: senses, their kinds, and the base forms of inflected words."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

DEFAULT_FOLDER = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")
# WordNet sorts its senses into 45 numbered topics; these are the ones that the builders name.
TOPIC_COUNT = 45
ANIMAL, ARTIFACT, BODY, FOOD = 5, 6, 8, 13
NATURAL_OBJECT, PERSON, PLANT, SUBSTANCE = 17, 18, 20, 27
# Verbs of change, competition, eating, touching, making and moving.
PHYSICAL_ACTIONS = {30, 33, 34, 35, 36, 38}

_PART_OF_SENSE_KEY = dict(zip("12345", (*PARTS, "adj"), strict=True))
_PLURALS = [("s", ""), ("ies", "y"), *((end + "es", end) for end in ("s", "x", "z", "h", "o"))]
_ENDINGS = {
    "noun": [*_PLURALS, ("men", "man")],
    "verb": [*_PLURALS, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
    "adv": [],
}


@dataclass(frozen=True, slots=True)
class Synset:
    part: str
    offset: str
    topic: int
    words: tuple[str, ...]  # as written, capitals included
    parents: tuple[str, ...]
    definition: str
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Sense:
    lemma: str
    synset: Synset
    rank: int  # 0 for the commonest sense of this lemma as this part of speech
    uses: int  # in WordNet's sense-tagged corpus

    @property
    def is_name(self) -> bool:
        return self.lemma not in self.synset.words

    @property
    def weight(self) -> float:
        return self.uses + 1 / (1 + self.rank)


class WordNet:
    def __init__(self, folder: Path = DEFAULT_FOLDER) -> None:
        self.synsets = {
            (part, line[:8]): _synset(part, line)
            for part in PARTS
            for line in _lines(folder / f"data.{part}")
        }
        uses = {}
        for key, number, count in map(str.split, _lines(folder / "cntlist.rev")):
            lemma, code = key.split("%")
            uses[_spaced(lemma), _PART_OF_SENSE_KEY[code[0]], int(number) - 1] = int(count)
        self.lemmas: dict[tuple[str, str], list[Sense]] = {}
        self._irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        for part in PARTS:
            for fields in map(str.split, _lines(folder / f"index.{part}")):
                lemma = _spaced(fields[0])
                self.lemmas[lemma, part] = [
                    Sense(lemma, self.synsets[part, offset], rank, uses.get((lemma, part, rank), 0))
                    for rank, offset in enumerate(fields[-int(fields[2]) :])
                ]
            for form, *bases in map(str.split, _lines(folder / f"{part}.exc")):
                self._irregular[_spaced(form), part] += map(_spaced, bases)

    def base_forms(self, word: str, part: str) -> list[str]:
        """The lemmas that `word` may be a form of, starting with itself."""
        stems = self._irregular.get((word, part)) or [
            word.removesuffix(ending) + base
            for ending, base in _ENDINGS[part]
            if word.endswith(ending) and len(word) > 3 and not word.endswith("ss")
        ]
        return [stem for stem in dict.fromkeys([word, *stems]) if (stem, part) in self.lemmas]

    def senses(self, word: str, parts: tuple[str, ...] = PARTS) -> list[Sense]:
        return [
            sense
            for part in parts
            for lemma in self.base_forms(word, part)
            for sense in self.lemmas[lemma, part]
        ]

    def ancestors(self, synset: Synset, steps: int) -> Iterator[Synset]:
        """The synset itself, then what a noun is a kind of, nearest first."""
        level = [synset]
        for _ in range(steps + 1):
            yield from level
            level = [self.synsets["noun", parent] for each in level for parent in each.parents]

    def is_kind_of(self, synset: Synset, kinds: Collection[str]) -> bool:
        """Whether a noun is, or descends from, a synset whose first word is one of `kinds`."""
        return synset.part == "noun" and (
            synset.words[0] in kinds
            or any(self.is_kind_of(self.synsets["noun", up], kinds) for up in synset.parents)
        )


def _lines(path: Path) -> list[str]:
    """Without the licence, whose lines are indented."""
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _spaced(lemma: str) -> str:
    return lemma.replace("_", " ").replace("-", " ")


def _synset(part: str, line: str) -> Synset:
    head, gloss = line.split(" | ", 1)
    offset, topic, _, count, *rest = head.split()
    return Synset(
        part,
        offset,
        int(topic),
        words=tuple(_spaced(word.partition("(")[0]) for word in rest[: 2 * int(count, 16) : 2]),
        parents=tuple(re.findall(r" @i? (\d{8}) n", head)),
        definition=gloss.partition('"')[0].strip(" ;:"),
        examples=tuple(re.findall(r'"([^"]+)"', gloss)),
    )
