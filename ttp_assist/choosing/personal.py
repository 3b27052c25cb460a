"""The library as one person sees it: their own photos and choices come first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from clipart_db import Library, own
from clipart_db.lexicon import Sense
from clipart_db.picture import Picture

SKIPPED = {"a", "an", "the", "my", "your", "his", "her", "our", "their", "'s"}
# What "my blue cup" takes from "cup". Traits that put a mark on a picture are not among them.
INHERITED = {"person", "animal", "food", "drink", "medicine", "place", "vehicle", "clothing"}


@dataclass(frozen=True, slots=True)
class Preference:
    """`replaces` names the sense that is meant; without it, that is the words' usual sense."""

    phrase: str
    picture: Picture
    replaces: str = ""


class PersonalLibrary:
    """Has the interface of `Library`. Later preferences outrank earlier ones."""

    def __init__(self, library: Library, preferences: Sequence[Preference]) -> None:
        self._library = library
        self._senses: dict[str, tuple[Sense, ...]] = {}
        self._pictures: dict[tuple[str, str], Picture] = {}  # by phrase and concept
        self._beginnings: set[str] = set()
        # "my cup" also answers to "your cup", unless something is called just "cup".
        for skipped in (SKIPPED, set()):
            for preference in preferences:
                words = [word for word in _words(preference.phrase) if word not in skipped]
                if words:
                    self._learn(words, preference)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._library, name)

    def senses(self, phrase: str) -> tuple[Sense, ...]:
        return self._senses.get(phrase) or self._library.senses(phrase)

    def continues(self, words: str | Sequence[str]) -> bool:
        phrase = words if isinstance(words, str) else " ".join(words)
        return phrase in self._beginnings or self._library.continues(words)

    def picture(
        self, concept: str, *, word: str = "", holding: Picture | None = None
    ) -> Picture | None:
        if preferred := self._pictures.get((word, concept)) or self._pictures.get(("", concept)):
            return preferred
        # A photo is too small to recognise in a drawn hand, so it keeps a tile to itself.
        if holding and holding.source == own.SOURCE:
            holding = None
        return self._library.picture(concept, word=word, holding=holding)

    def _learn(self, words: list[str], preference: Preference) -> None:
        phrase = " ".join(words)
        self._beginnings.update(" ".join(words[:end]) for end in range(1, len(words)))
        senses = self.senses(phrase)
        meant = _meant(senses, preference.replaces)
        if not meant:
            heads = _meant(self._library.senses(words[-1]), "")
            traits = frozenset(trait for sense in heads for trait in sense.traits & INHERITED)
            senses = (Sense(phrase, "any", None, traits=traits),)
            meant = list(senses)
        # "own" outranks context, so a word with other senses gets it only as a name: "Rose".
        rivals = {sense.word_class for sense in senses if sense not in meant}
        alone = not rivals & {"any", *(sense.word_class for sense in meant)}
        is_name = preference.phrase.istitle() and not _is_medicine(senses)
        own_trait = {"own"} if alone or is_name else set()
        preferred = {}
        for sense in meant:
            concept = sense.concept or f"{own.SOURCE} {phrase}"
            traits = sense.traits | own_trait
            preferred[sense] = replace(sense, concept=concept, broader=False, traits=traits)
            is_new = concept.startswith(f"{own.SOURCE} ")
            self._pictures["" if is_new else phrase, concept] = preference.picture
        self._senses[phrase] = tuple(preferred.get(sense, sense) for sense in senses)


def _is_medicine(senses: Iterable[Sense]) -> bool:
    return any("medicine" in sense.traits for sense in senses)


def _words(phrase: str) -> list[str]:
    from ttp_assist.meaning.words import split_words

    return [word.text for word in split_words(phrase)]


def _meant(senses: Iterable[Sense], concept: str) -> list[Sense]:
    """The senses to replace: a photo of some water must not appear in "water the plants"."""
    senses = list(senses)
    if named := [sense for sense in senses if sense.concept == concept]:
        return named
    things = [sense for sense in senses if sense.word_class in ("noun", "any")] or senses
    # A photo called "tablet" may be a computer, so it never stands in for a dose unasked.
    things = [sense for sense in things if not _is_medicine([sense])] or things
    usual = {sense.concept for sense in things if not (sense.kinds or sense.near)}
    return [sense for sense in senses if sense.concept in usual] or things
