"""WordNet's database files, as Debian's wordnet-base installs them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

CLASSES = ("noun", "verb", "adj")
KIND_OF = "@"


@dataclass(frozen=True, slots=True)
class Synset:
    word_class: str
    words: tuple[str, ...]
    gloss: str
    parents: tuple[str, ...]  # offsets; people and places are instances, and so have none


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._synsets: dict[tuple[str, str], Synset] = {}
        self.senses: dict[tuple[str, str], list[Synset]] = {}  # by word and class, commonest first
        for word_class in CLASSES:
            for line in _entries(folder / f"data.{word_class}"):
                self._synsets[word_class, line[:8]] = _synset(word_class, line)
            for line in _entries(folder / f"index.{word_class}"):
                word, _, count, *rest = line.split()
                synsets = [self._synsets[word_class, offset] for offset in rest[-int(count) :]]
                self.senses[_plain(word), word_class] = synsets

    def ancestors(self, synset: Synset, steps: int) -> Iterator[Synset]:
        """The synset itself, then what it is a kind of, nearest first."""
        level = [synset]
        for _ in range(steps + 1):
            yield from level
            level = [self._synsets[s.word_class, parent] for s in level for parent in s.parents]


def _entries(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def _synset(word_class: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    parents = [fields[index + 1] for index, field in enumerate(fields) if field == KIND_OF]
    return Synset(word_class, tuple(map(_plain, words)), gloss.partition(";")[0], tuple(parents))


def _plain(word: str) -> str:
    return word.partition("(")[0].lower().replace("'s", "").replace("_", " ").replace("-", " ")
