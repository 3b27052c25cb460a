"""A clause's units -> its verbs, each with its objects and circumstances."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ttp_assist.meaning.units.unit import COORDINATORS, Unit, role_at, text_at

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


def actions(units: Sequence[Unit]) -> list[Action]:
    found = [Action()]
    phrases = found[0].objects
    phrase: NounPhrase | None = None
    coordinated = False
    for index, unit in enumerate(units):
        action = found[-1]
        if unit.role in COORDINATORS or unit.role == "like":
            phrase, coordinated = None, True
            if unit.role == "like" or (action.verb and not phrases):
                # In "a cough that does not stop, and fever", the fever is no part of the list.
                found.append(
                    Action(
                        None,
                        unit.role in ("like", "or") or not action.verb or action.verb.is_gerund,
                    )
                )
                phrases = found[-1].objects
        elif unit.role == "preposition":
            following = units[index + 1 : index + 2]
            listed = coordinated and bool(action.circumstances)  # "in eyes or on skin"
            if not listed and not (
                unit.text in ("to", "from") and any(u.is_verb or u.text == "be" for u in following)
            ):
                phrases = []
                action.circumstances.append((unit.text, phrases))
            phrase = None
        elif unit.is_term and unit.tag == "IN" and action.objects:
            phrases, phrase = [[unit]], None  # a phrase such as "on the left"
            action.circumstances.append((unit.words[0].text, phrases))
        elif unit.is_verb and not _is_modifier(units, index):
            if action.is_empty:
                action.verb, action.coordinated = unit, action.coordinated or coordinated
            elif (
                unit.is_gerund
                and phrase
                and not any(
                    u.is_content or u.role == "determiner" for u in units[index + 1 : index + 2]
                )
            ):
                phrase.append(unit)  # "face grinding"
                continue
            elif unit.is_gerund and action.circumstances and not phrases:
                phrases.append([unit])  # "for cutting"
                continue
            else:
                # Labels drop their commas: "broken crushed or chewed".
                previous = units[index - 1]
                unpunctuated = previous is action.verb and previous.tag[:3] == unit.tag[:3]
                found.append(Action(unit, coordinated or unpunctuated))
            phrases, phrase, coordinated = found[-1].objects, None, False
        elif unit.is_term or unit.role in QUALIFIERS:
            if (text_at(units, index + 1) == "'s" and role_at(units, index + 2) == "term") or (
                phrase and unit.among("single_days")
            ):
                continue  # "Not Anna's cup" is about the cup, and "no school today" about school.
            if phrase is None:
                phrase = []
                phrases.append(phrase)
            phrase.append(unit)
            coordinated = False
        elif unit.role == "auxiliary" and action.objects:
            found.append(Action(coordinated=False))
            phrases, phrase = found[-1].objects, None
        elif unit.role != "glue" and not (phrase and phrase[-1].role in QUALIFIERS):
            phrase = None
    return [action for action in found if not action.is_empty]


def _is_modifier(units: Sequence[Unit], index: int) -> bool:
    """True of "fried" in "avoid fried food", and "boiling" in "use boiling water"."""
    unit = units[index]
    following = units[index + 1 : index + 2]
    if unit.tag not in ("VBN", "VBD", "VBG") or not any(later.is_noun for later in following):
        return False
    previous = units[index - 1] if index else None
    if unit.tag == "VBN" or (
        unit.tag == "VBD" and not previous and not unit.among("passing_verbs")
    ):
        return not (previous and previous.role == "auxiliary")
    if previous is None or (previous.is_verb and previous.among("leading_verbs")):
        return False
    return previous.role == "determiner" or (unit.is_gerund and previous.is_base_verb)
