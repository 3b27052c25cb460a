"""Traces each card back to the words on the photo that it came from."""

from collections.abc import Sequence

from ttp_assist.reading.doubt import Reading
from ttp_assist.reading.lines import Line


class Tracer:
    """Matches by letters and digits alone, since spacing and bullets change on the way."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._words = [(word, line) for line in lines for word in line.words]
        spelt = [_letters(word.text) for word, _ in self._words]
        self._letters = "".join(spelt)
        self._word_at = [index for index, letters in enumerate(spelt) for _ in letters]
        self._cursor = 0

    def next(self, text: str) -> Reading:
        """The next words that spell `text`; all the words, if none do."""
        letters = _letters(text)
        start = self._letters.find(letters, self._cursor)
        if start < 0:
            start = self._letters.rfind(letters)
        found = self._words
        if letters and start >= 0:
            self._cursor = start + len(letters)
            found = found[self._word_at[start] : self._word_at[self._cursor - 1] + 1]
        lines = dict.fromkeys(line for _, line in found)
        return Reading(tuple(word for word, _ in found), tuple(lines))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
