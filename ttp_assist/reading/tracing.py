"""Traces each card back to the words on the photo that it came from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ttp_assist.reading.lines import Line, Word
from ttp_assist.reading.passages import Passage

_ENDS_SENTENCE = re.compile(r"[^\W\d_]{3}[.!?]+\W*$")


@dataclass(frozen=True, slots=True)
class Reading:
    """Some words, and the lines that they are on."""

    words: tuple[Word, ...]
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, lines: tuple[Line, ...]) -> Reading:
        return cls(tuple(word for line in lines for word in line.words), lines)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Tracer:
    """Matches by letters and digits alone, since spacing and bullets change on the way."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._words: list[tuple[Word, Line]] = []
        self._sentence_of: list[int] = []
        sentence = 0
        for passage in passages:
            sentence += 1
            for word, line in ((word, each) for each in passage.lines for word in each.words):
                self._words.append((word, line))
                self._sentence_of.append(sentence)
                sentence += bool(_ENDS_SENTENCE.search(word.text))
        spelt = [_letters(word.text) for word, _ in self._words]
        self._letters = "".join(spelt)
        self._word_at = [index for index, letters in enumerate(spelt) for _ in letters]
        self._cursor = 0

    def next(self, text: str) -> tuple[Reading, Reading]:
        """The next words that spell `text`, and their whole sentence. If none do, all the words."""
        letters = _letters(text)
        start = self._letters.find(letters, self._cursor)
        if start < 0:
            start = self._letters.rfind(letters)
        first, last = 0, len(self._words) - 1
        if letters and start >= 0:
            self._cursor = start + len(letters)
            first, last = self._word_at[start], self._word_at[self._cursor - 1]
        sentences = range(self._sentence_of[first], self._sentence_of[last] + 1)
        whole = (index for index, number in enumerate(self._sentence_of) if number in sentences)
        return self._reading(range(first, last + 1)), self._reading(whole)

    def _reading(self, indexes: Iterable[int]) -> Reading:
        words, lines = zip(*(self._words[index] for index in indexes), strict=True)
        return Reading(words, tuple(dict.fromkeys(lines)))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
