"""Which sense of a word or phrase is meant."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from clipart_db.lexicon import Sense
from ttp_assist.board import Kind
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.lexicon import EDIBLE, Lexicon
from ttp_assist.meaning.text.lemmas import bases, forms
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.cues import may_shield

LONGEST_GAP = 7
LONGEST_PHRASE = 12


@dataclass(frozen=True, slots=True)
class Choice:
    sense: Sense
    reason: str


class Senses:
    """Chooses senses within one sentence."""

    def __init__(self, words: Sequence[Word], kind: Kind, lexicon: Lexicon) -> None:
        self.words, self.kind, self.lexicon = words, kind, lexicon
        self.neighbours = frozenset(form for word in words for form in forms(word.text))

    def phrases(self, start: int) -> list[tuple[int, Choice]]:
        """The lexicon's phrases of several words that begin at `start`, longest first."""
        found = []
        first = self.words[start].text
        pending = [(form, start + 1) for form in forms(first)]
        limit = min(start + LONGEST_PHRASE, len(self.words))
        while pending:
            phrase, index = pending.pop(0)
            if index >= limit or not self.lexicon.continues(phrase):
                continue
            text = self.words[index].text
            if text in word_set("determiners"):
                pending.append((phrase, index + 1))
            for form in forms(text):
                longer = f"{phrase} {form}"
                pending.append((longer, index + 1))
                if choice := self._best(self._fitting(self.lexicon.senses(longer), start, index)):
                    found.append((index + 1, choice))
        if start + 1 < limit and self.words[start + 1].hyphenated:  # "Head-lights" are headlights.
            joined = (first + form for form in forms(self.words[start + 1].text))
            if choice := self._best(s for word in joined for s in self.lexicon.senses(word)):
                found.append((start + 2, choice))
        return sorted(found, key=lambda match: -match[0])

    def _fitting(self, senses: Iterable[Sense], start: int, last: int) -> Iterator[Sense]:
        """A phrase outranks the tagger, but not the plain grammar around it."""
        before = self.words[start - 1].text if start else ""
        article = any(word.text in word_set("determiners") for word in self.words[start + 1 : last])
        for sense in senses:
            if sense.word_class == "verb" and before in word_set("articles"):
                continue  # "the water plants"
            if (
                before == "no"
                and self.words[last].text in word_set("particles")
                and self.words[last + 1 :]
            ):
                continue  # "no turn on red"
            if sense.word_class == "noun" and article and self.words[start].tag.startswith("VB"):
                continue  # "water the bottle"
            yield sense

    def split_phrase(self, start: int) -> tuple[int, Choice] | None:
        """A verb whose phrase ends after its object: "turn the light off"."""
        verb = self.words[start]
        if not verb.tag.startswith("VB") or not self.lexicon.continues(verb.lemma):
            return None
        for index in range(start + 2, min(start + LONGEST_GAP + 2, len(self.words))):
            if not self.words[index - 1].tag.startswith(
                ("N", "PRP", "DT", "JJ", "POS", "VBG", "CC", ",")
            ):
                return None
            word, rest = self.words[index], self.words[index + 1 : index + 2]
            shields = may_shield([other.text for other in (word, *rest)], 0)
            if shields and verb.lemma in word_set("shielding_verbs"):
                return None
            leads_on = any(later.tag.startswith(("N", "DT", "PRP", "JJ", "CD")) for later in rest)
            if word.tag.startswith("VB") and word.tag not in ("VBN", "VBG"):
                return None
            if word.tag == "RP" or (
                not leads_on and (word.text in word_set("results") or not word.tag.startswith("N"))
            ):
                senses = self.lexicon.senses(f"{verb.lemma} {word.text}")
                if choice := self._best(s for s in senses if s.word_class != "noun"):
                    return index, choice
        return None

    def word(self, word: Word, word_class: str, leads: bool) -> Choice | None:
        """`leads` says that a verb could stand here, whatever the tagger took the word for."""
        for spelling, classes in _readings(word, word_class, leads):
            senses = self.lexicon.senses(spelling)
            if choice := self._best(s for s in senses if s.word_class in (*classes, "any")):
                return choice
            if any(sense.word_class in classes for sense in senses):
                break  # It has senses of this class, and none fits.
        # Food is the same thing in any class: "chocolate cake", "butter the dish".
        foods = (s for s in self.lexicon.senses(word.text) if s.traits & EDIBLE)
        return None if word_class == "noun" else self._best(foods)

    def as_food(self, word: Word) -> Choice | None:
        """The sense that a word has on a menu, if it has one there."""
        for spelling in (word.text, *bases(word.text, "plural")):
            senses = (s for s in self.lexicon.senses(spelling) if s.word_class != "verb")
            choice = self._best(senses, "menu")
            if choice and (choice.sense.traits & EDIBLE or choice.sense.concept is None):
                return choice
        return None

    def _best(self, senses: Iterable[Sense], kind: Kind | None = None) -> Choice | None:
        ranked = []
        for sense in senses:
            if "name" in sense.traits:
                continue
            if "own" in sense.traits:
                return Choice(sense, "a caregiver's own picture")
            if near := sense.near & (self.neighbours - set(sense.phrase.split())):
                ranked.append((0, Choice(sense, f"the sense beside “{min(near)}”")))
            elif (kind or self.kind) in sense.kinds:
                ranked.append((1, Choice(sense, f"the sense in {kind or self.kind} texts")))
            elif not sense.near and not sense.kinds:
                ranked.append((2, Choice(sense, "its usual sense")))
        return min(ranked, key=lambda entry: entry[0])[1] if ranked else None


def _readings(word: Word, word_class: str, leads: bool) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Spellings to look up, each with the classes that may answer, likeliest first."""
    text = word.text
    if word_class == "verb":
        if text.endswith(("ing", "ed", "en")) and word.tag in ("VBG", "VBN"):
            yield text, ("verb", "adj")
        yield from ((base, ("verb",)) for base in (word.lemma, text, *bases(text, "verb")))
        if word.tag in ("VBG", "VBN"):
            yield text, ("noun",) if word.tag == "VBG" else ("adj",)
        return
    if word_class == "noun":
        yield from ((base, ("noun",)) for base in (text, *bases(text, "plural")))
    yield from ((base, ("adj",)) for base in (text, word.lemma))
    if leads or text.endswith("ing" if word_class == "noun" else ("ing", "ed")):
        yield from ((base, ("verb",)) for base in (text, *bases(text, "verb")))
