"""Tagged words -> units: quantities, cues, the lexicon's phrases and single words."""

from collections.abc import Sequence
from dataclasses import replace

from clipart_db.lexicon import Sense
from ttp_assist.board import Kind
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.lexicon import EDIBLE, Lexicon
from ttp_assist.meaning.quantities.reader import Quantities
from ttp_assist.meaning.text.lemmas import bases, lemma
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.compounds import unpicture_compounds
from ttp_assist.meaning.units.covering import is_closure, may_cover
from ttp_assist.meaning.units.cues import cue_at
from ttp_assist.meaning.units.cursor import Cursor
from ttp_assist.meaning.units.labels import label_at
from ttp_assist.meaning.units.names import name_at
from ttp_assist.meaning.units.senses import Choice, Senses
from ttp_assist.meaning.units.unit import COORDINATORS, NEGATIONS, Unit
from ttp_assist.meaning.units.word_classes import grammatical_role, word_class

PLAIN_TAGS = {"noun": "NN", "adj": "JJ"}


def chunk(words: Sequence[Word], kind: Kind, lexicon: Lexicon, dish: bool) -> list[Unit]:
    texts = [word.text for word in words]
    return _Chunker(Cursor(list(words), texts, kind, lexicon, dish)).units()


def is_dish(words: Sequence[Word], kind: Kind) -> bool:
    """Whether a line of a menu names food, rather than addressing the diner."""
    texts = {word.text for word in words}
    return kind == "menu" and (
        not texts & word_set("addressing") or bool(texts & word_set("serving"))
    )


class _Chunker:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.senses = Senses(cursor.words, cursor.kind, cursor.lexicon)
        self.quantities = Quantities(cursor.words, cursor.kind)
        self.settled: dict[int, Unit] = {}  # later words that an earlier phrase has explained

    def units(self) -> list[Unit]:
        index = 0
        while index < len(self.cursor.words):
            unit = self.settled.get(index) or self._unit(index)
            if self.cursor.dish and unit.sense and not _belongs_on_a_menu(unit.sense):
                unit.sense = None
            self.cursor.found.append(unit)
            index += len(unit.words)
        unpicture_compounds(self.cursor.found)
        return self.cursor.found

    def _unit(self, start: int) -> Unit:
        """The longest reading; of equals a cue, then a quantity, then a phrase."""
        cue = cue_at(self.cursor, start)
        readings = filter(None, [cue, self._quantity(start), self._phrase(start, cue)])
        return max(readings, key=lambda unit: len(unit.words), default=None) or self._single(start)

    def _quantity(self, start: int) -> Unit | None:
        cursor = self.cursor
        quantity = self.quantities.read(start)
        if not quantity:
            return None
        words, figure = cursor.words[start : quantity.end], quantity.figure
        if figure.kind == "day-strip" and any(unit.role in NEGATIONS for unit in cursor.found):
            return None  # Beside a ban, a ticked night would read as permission.
        narrated = cursor.kind == "story" or (not start and cursor.word(1).text == "day")
        timed = cursor.word(start + 1).text in word_set("story_times")
        if narrated and timed and words[0].text == "one":
            return None  # "One day, one of them came."
        if label := label_at(cursor, start, quantity):
            return label
        unit = Unit(words, "quantity", figure.unit, quantity=quantity)
        # "Speed limit: 10", "max weight 100 kg".
        limited = not word_set("limit_words").isdisjoint(cursor.texts[max(start - 2, 0) : start])
        if limited and not figure.bound and figure.kind != "clock":
            unit.refigure(replace(figure, bound="at-most"))
        return unit

    def _phrase(self, start: int, cue: Unit | None) -> Unit | None:
        cursor = self.cursor
        for end, choice in self.senses.phrases(start):
            if is_closure(cursor, start, end):
                self.settled[end - 1] = _term(cursor.words[end - 1 : end], choice, "adj")
            elif may_cover(cursor, start, end, choice.sense) and not self._cuts_amount(start, end):
                return _term(cursor.words[start:end], choice, self._class_of(choice.sense, start))
        if not cue and (split := self.senses.split_phrase(start)):
            self.settled[split[0]] = Unit([cursor.words[split[0]]], "glue")
            return _term([cursor.words[start]], split[1], "verb")
        return None

    def _class_of(self, sense: Sense, start: int) -> str:
        if sense.word_class != "any":
            return sense.word_class
        acts = not self.cursor.dish and word_class(self.cursor, start) == "verb"
        return "verb" if acts else "noun"

    def _cuts_amount(self, start: int, end: int) -> bool:
        """True of "take up" in "take up to two"."""
        inside = map(self.quantities.read, range(start + 1, end))
        return any(quantity and quantity.numbers and quantity.end > end for quantity in inside)

    def _single(self, start: int) -> Unit:
        cursor = self.cursor
        word = cursor.words[start]
        if role := grammatical_role(cursor, start):
            return Unit([word], role, word.text)
        found = word_class(cursor, start)
        no_verb = word.tag.startswith("VB") and found != "verb"
        if found in PLAIN_TAGS and not word.tag.startswith(PLAIN_TAGS[found]):
            word = cursor.words[start] = replace(word, tag=PLAIN_TAGS[found])
        leads = cursor.behind().role in COORDINATORS | {"", "no", "break", "then"} and not no_verb
        choice = self._sense(start, found or "adj", leads)
        if named := name_at(cursor, start, found, choice):
            return named
        if not found and not choice:
            return Unit([word], "glue", word.text)
        listed = choice.sense.word_class if choice else "any"
        may_command = leads and found != "verb" and word.tag != "NNS"
        if listed != "any" and (cursor.dish or may_command):
            found = listed
        elif listed == "verb" and word.text.endswith("ing"):
            found = "verb"
        unit = _term([word], choice, found or "adj")
        if unit.is_verb:
            self._allow_for_particle(unit, start)
        return unit

    def _sense(self, start: int, found: str, leads: bool) -> Choice | None:
        cursor = self.cursor
        listed = any(unit.role in ("contains", "may-contain") for unit in cursor.found)
        food = cursor.dish or listed or cursor.word(start + 1).text == "free"
        if food and (choice := self.senses.as_food(cursor.words[start])):
            return choice
        return self.senses.word(cursor.words[start], found, leads and not cursor.dish)

    def _allow_for_particle(self, verb: Unit, start: int) -> None:
        """A phrasal verb that the lexicon lacks is not its plain verb: "put out" is no putting."""
        for word in self.cursor.words[start + 1 : start + 5]:
            if word.text in word_set("reversing_particles"):
                phrasal = f"{verb.lemma} {word.text}"
                if phrasal in word_set("removing_verbs"):
                    verb.lemma, verb.sense = phrasal, None
                elif verb.has("light"):
                    verb.sense = None
            if not word.tag.startswith(("DT", "PRP", "NN", "JJ")):
                return


def _term(words: list[Word], choice: Choice | None, found: str) -> Unit:
    first = words[0]
    if found == "verb" and not first.tag.startswith("VB"):
        tag = _verb_tag(words)
        first = replace(first, tag=tag, lemma=lemma(first.text, tag))
    words = [first, *words[1:]]
    if not choice:
        return Unit(words, "term", first.lemma, found)
    phrase = choice.sense.phrase
    base = " ".join([first.lemma, *phrase.split()[1:]]) if found == "verb" else phrase
    return Unit(words, "term", base, found, choice.sense, reasons=[choice.reason])


def _verb_tag(words: list[Word]) -> str:
    """For a verb that the tagger took for something else."""
    first = words[0].text
    if not bases(first, "verb"):
        return "VBG" if words[0].tag == "JJ" and words[-1].text.endswith("ing") else "VB"
    return "VBG" if first.endswith("ing") else "VBZ" if first.endswith("s") else "VBN"


def _belongs_on_a_menu(sense: Sense) -> bool:
    """Keeps the frog out of toad in the hole, and the lady out of lady fingers."""
    return (
        sense.concept is None
        or sense.concept in word_set("menu_concepts") | word_set("eaten_animals")
        or bool(sense.traits & (EDIBLE | {"own", "absent"}))
        or "menu" in sense.kinds
    )
