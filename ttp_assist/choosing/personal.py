"""The library as one person sees it: their own photos and choices come first."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from clipart_db import Library, own
from clipart_db.lexicon import Sense
from clipart_db.picture import Picture
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.english.phrases import CUES
from ttp_assist.meaning.quantities.numbers import read_number
from ttp_assist.meaning.text.lemmas import bases
from ttp_assist.meaning.text.words import split_words
from ttp_assist.meaning.understanding import understand
from ttp_assist.store.choices import Preference

NEW_CONCEPT = "own "
# What "my blue cup" takes from "cup". Traits that put a mark on a picture are not among them.
INHERITED = {"person", "animal", "food", "drink", "medicine", "place", "vehicle", "clothing"}
# Kinds of cue that cross out what follows, even past a photo's words: "no dogs or cats".
REACHING_NEGATIONS = {"not", "no", "without", "avoid", "away"}


class PersonalLibrary:
    """Has the interface of `Library`. Later preferences outrank earlier ones."""

    def __init__(self, library: Library, preferences: Sequence[Preference]) -> None:
        self._library = library
        self._senses: dict[str, tuple[Sense, ...]] = {}
        self._pictures: dict[tuple[str, str], Picture] = {}  # by phrase and concept
        self._beginnings: set[str] = set()
        usable = [
            (_words(each.phrase), each) for each in preferences if is_usable(each.phrase, library)
        ]
        # "my cup" also answers to "your cup", unless something is called just "cup".
        for skipped in (word_set("determiners"), frozenset()):
            for written, preference in usable:
                words = [word for word in written if word not in skipped]
                if words:
                    self._learn(self._singular(words), preference)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._library, name)

    def senses(self, phrase: str) -> tuple[Sense, ...]:
        return self._senses.get(phrase) or self._library.senses(phrase)

    def continues(self, words: str) -> bool:
        return words in self._beginnings or self._library.continues(words)

    def picture(
        self, concept: str, *, word: str = "", holding: Picture | None = None
    ) -> Picture | None:
        if preferred := self._pictures.get((word, concept)) or self._pictures.get(("", concept)):
            return preferred
        # A photo is too small to recognise in a drawn hand, so it keeps a tile to itself.
        if holding and holding.source == own.SOURCE:
            holding = None
        return self._library.picture(concept, word=word, holding=holding)

    def _singular(self, words: list[str]) -> list[str]:
        """A photo of "my keys" is for "key"; one of "glasses", which is a sense itself, is not."""
        *first, head = words
        if self._library.senses(" ".join(words)) or head in word_set("first_names"):
            return words
        known = (form for form in (head, *bases(head, "plural")) if self._library.senses(form))
        return [*first, next(known, head)]

    def _learn(self, words: list[str], preference: Preference) -> None:
        phrase = " ".join(words)
        self._beginnings.update(" ".join(words[:end]) for end in range(1, len(words)))
        senses = self.senses(phrase)
        is_name = preference.phrase.istitle() and phrase in word_set("first_names")
        meant = [] if is_name else _meant(senses, preference.replaces)
        if not meant:
            meant = [self._new_sense(words, is_name)]
            senses = (*meant, *senses)
        # "own" outranks context, so it is withheld where context must tell two senses apart.
        rivals = {sense.word_class for sense in senses if sense not in meant}
        alone = not rivals & {"any", *(sense.word_class for sense in meant)}
        preferred = {}
        for sense in meant:
            concept = sense.concept or f"{NEW_CONCEPT}{phrase}"
            traits = sense.traits | {"own"} if alone or is_name else sense.traits
            preferred[sense] = replace(sense, concept=concept, broader=False, traits=traits)
            word = "" if concept.startswith(NEW_CONCEPT) else phrase
            self._pictures[word, concept] = preference.picture
        self._senses[phrase] = tuple(preferred.get(sense, sense) for sense in senses)

    def _new_sense(self, words: list[str], is_name: bool) -> Sense:
        phrase = " ".join(words)
        if is_name:  # "Bill", which must stay apart from "pay the bill"
            return Sense(phrase, "noun", None, traits=frozenset({"person", "name"}))
        heads = self._library.senses(words[-1])
        # Two "blue tablets" are still a dose.
        usual = [sense for sense in heads if _is_medicine([sense])] or _meant(heads, "")
        traits = frozenset(trait for sense in usual for trait in sense.traits & INHERITED)
        return Sense(phrase, "any", None, traits=traits)


def is_usable(phrase: str, library: Library) -> bool:
    """A photo called "two tablets" would hide a dose, and one called "do not" a cross."""
    words = _words(phrase)
    if any(read_number(words, start) for start in range(len(words))):
        ideas = understand(f"Take {phrase}", library, "medicine").ideas
        return not any(idea.dose for idea in ideas)
    if len(words) == 1 or library.senses(" ".join(words)):
        return True
    cues = (CUES.match(words, start) for start in range(len(words)))
    return not any(cue and cue[0] in REACHING_NEGATIONS for cue in cues)


def _is_medicine(senses: Iterable[Sense]) -> bool:
    return any("medicine" in sense.traits for sense in senses)


def _words(phrase: str) -> list[str]:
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
