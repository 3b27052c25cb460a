"""A clause's units -> its verbs, each with its objects and circumstances."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ttp_assist.meaning.units.unit import COORDINATORS, Unit, has_role, role_at, text_at

NounPhrase = list[Unit]
QUALIFIERS = ("excess", "other")


@dataclass(slots=True)
class Action:
    """A verb, if any, with its objects and the phrases that follow prepositions."""

    verb: Unit | None = None
    coordinated: bool = True
    objects: list[NounPhrase] = field(default_factory=list)
    circumstances: list[tuple[str, list[NounPhrase]]] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.verb or self.objects or self.circumstances)

    def next_after(self, preposition: str) -> list[NounPhrase]:
        """The phrases of its first circumstance, if that has this preposition."""
        return [p for word, found in self.circumstances[:1] if word == preposition for p in found]


def actions(units: Sequence[Unit]) -> list[Action]:
    reader = _Reader(units)
    for index in range(len(units)):
        reader.read(index)
    return [action for action in reader.found if not action.is_empty]


class _Reader:
    """A term joins `phrase`, or else opens a new one in `phrases`."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.units = units
        self.found = [Action()]
        self.phrases = self.found[0].objects
        self.phrase: NounPhrase | None = None
        self.after_coordinator = False

    def read(self, index: int) -> None:
        unit, action = self.units[index], self.found[-1]
        if unit.role in COORDINATORS or unit.role == "like":
            self._coordinator(unit)
        elif unit.role == "preposition":
            self._preposition(unit, self.units[index + 1 : index + 2])
        elif unit.is_term and unit.tag == "IN" and action.objects:  # such as "on the left"
            self.phrases, self.phrase = [[unit]], None
            action.circumstances.append((unit.words[0].text, self.phrases))
        elif unit.is_verb and not _is_modifier(self.units, index):
            self._verb(index)
        elif unit.is_term or unit.role in QUALIFIERS:
            self._term(index)
        elif unit.role == "auxiliary" and action.objects:
            self._open(Action(coordinated=False))
        elif unit.role != "glue" and not (self.phrase and self.phrase[-1].role in QUALIFIERS):
            self.phrase = None

    def _open(self, action: Action) -> None:
        self.found.append(action)
        self.phrases, self.phrase = action.objects, None

    def _coordinator(self, unit: Unit) -> None:
        verb = self.found[-1].verb
        self.phrase, self.after_coordinator = None, True
        if unit.role == "like":
            self._open(Action())
        elif verb and not self.phrases:
            # In "a cough that does not stop, and fever", the fever is no part of the list.
            self._open(Action(coordinated=unit.role == "or" or verb.is_gerund))

    def _preposition(self, unit: Unit, following: Sequence[Unit]) -> None:
        action = self.found[-1]
        listed = self.after_coordinator and bool(action.circumstances)  # "in eyes or on skin"
        before_verb = any(later.is_verb or later.text == "be" for later in following)
        if not listed and not (unit.text in ("to", "from") and before_verb):
            self.phrases = []
            action.circumstances.append((unit.text, self.phrases))
        self.phrase = None

    def _verb(self, index: int) -> None:
        unit, action = self.units[index], self.found[-1]
        has_object = role_at(self.units, index + 1) in ("term", "quantity", "determiner")
        if action.is_empty:
            action.verb, self.phrases, self.phrase = unit, action.objects, None
            action.coordinated |= self.after_coordinator
        elif unit.is_gerund and self.phrase and not has_object:
            self.phrase.append(unit)  # "face grinding"
            return
        elif unit.is_gerund and action.circumstances and not self.phrases:
            self.phrases.append([unit])  # "for cutting"
            return
        else:
            # Labels drop their commas: "broken crushed or chewed".
            previous = self.units[index - 1]
            unpunctuated = previous is action.verb and previous.tag[:3] == unit.tag[:3]
            if previous.among("passing_verbs") and not has_role(self.units[index:], "or", "and"):
                unpunctuated = False  # "Do not drink wash hands only."
            self._open(Action(unit, self.after_coordinator or unpunctuated))
        self.after_coordinator = False

    def _term(self, index: int) -> None:
        unit = self.units[index]
        owns = text_at(self.units, index + 1) == "'s" and role_at(self.units, index + 2) == "term"
        dated = unit.among("single_days")
        if owns or (dated and (self.phrase or self.found[-1].verb)):
            return  # "Not Anna's cup" is about the cup, and "no school today" about school.
        if self.phrase is None:
            self.phrase = []
            self.phrases.append(self.phrase)
        self.phrase.append(unit)
        self.after_coordinator = False


def _is_modifier(units: Sequence[Unit], index: int) -> bool:
    """True of "fried" in "avoid fried food", and "boiling" in "use boiling water"."""
    unit = units[index]
    following = [later for later in units[index + 1 : index + 3] if later.tag != "VBN"][:1]
    if unit.words[0].hyphenated and any(later.is_noun for later in following):
        return True  # "Tight-fitting clothes."
    if unit.tag == "VBN" and role_at(units, index - 1) == "preposition":
        return True  # "On irritated or broken skin."
    if unit.tag not in ("VBN", "VBD", "VBG") or not any(later.is_noun for later in following):
        return False
    previous = units[index - 1] if index else None
    opening_participle = unit.tag == "VBD" and not previous and not unit.among("passing_verbs")
    if unit.tag == "VBN" or opening_participle:
        return not (previous and previous.role == "auxiliary")
    if previous is None or (previous.is_verb and previous.among("leading_verbs")):
        return False
    return previous.role == "determiner" or (unit.is_gerund and previous.is_base_verb)
