"""A sentence part-way through being cut into units."""

from dataclasses import dataclass, field

from ttp_assist.board import Kind
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.unit import Unit

NO_WORD = Word("", 0, 0)
PUNCTUATION = (
    dict.fromkeys(";.!?—-|•·", "break")
    | dict.fromkeys("([", "open")
    | dict.fromkeys(")]", "close")
    | {",": "comma", ":": "colon"}
)


@dataclass(slots=True)
class Cursor:
    """`found` holds the units so far. On a `dish` line, words name food and command nothing."""

    words: list[Word]
    texts: list[str]
    kind: Kind
    lexicon: Lexicon
    dish: bool
    found: list[Unit] = field(default_factory=list)

    def word(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else NO_WORD

    def behind(self, steps: int = 1) -> Unit:
        """The unit so many steps back, or an empty one."""
        return self.found[-steps] if len(self.found) >= steps else Unit([NO_WORD], "")

    def opens_noun_phrase(self, index: int) -> bool:
        return self.word(index).tag.startswith(("NN", "DT", "PRP", "JJ"))

    def has_sense(self, index: int, word_class: str) -> bool:
        senses = self.lexicon.senses(self.texts[index])
        return any(sense.word_class == word_class for sense in senses)
