"""What meaning needs of the picture library: the senses of words."""

from typing import Protocol

from clipart_db.lexicon import Sense

EDIBLE = frozenset({"food", "drink", "allergen"})


class Lexicon(Protocol):
    def senses(self, phrase: str) -> tuple[Sense, ...]: ...

    def continues(self, words: str) -> bool: ...
