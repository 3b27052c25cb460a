"""Finding listed phrases among words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from ttp_assist.meaning.english import listed, table


def spellings(pattern: str) -> Iterator[tuple[str, ...]]:
    """Every phrase that a pattern such as `out of [the] reach|sight of` stands for."""
    choices = []
    rest = pattern
    while rest:
        if rest.startswith("["):
            optional, _, rest = rest[1:].partition("]")
            choices.append([*optional.split("|"), ""])
        else:
            word, _, rest = rest.partition(" ")
            choices.append(word.split("|"))
        rest = rest.strip()
    for words in product(*choices):
        yield tuple(" ".join(words).split())


class Phrases:
    """Maps each phrase of some comma-separated lists to the key of its list."""

    def __init__(self, lists: Mapping[str, str]) -> None:
        self._keys = {
            phrase: key
            for key, patterns in lists.items()
            for pattern in listed(patterns)
            for phrase in spellings(pattern)
        }
        self._longest: dict[str, int] = {}
        for first, *rest in self._keys:
            self._longest[first] = max(self._longest.get(first, 0), len(rest) + 1)
        self.vocabulary = frozenset(word for phrase in self._keys for word in phrase)

    def match(self, words: Sequence[str], start: int) -> tuple[str, int] | None:
        """The key of the longest phrase that begins at `start`, and where that phrase ends."""
        if start < len(words) and words[start] in self._longest:
            longest = min(start + self._longest[words[start]], len(words))
            for end in range(longest, start, -1):
                if key := self._keys.get(tuple(words[start:end])):
                    return key, end
        return None


CUES = Phrases(table("cues"))
