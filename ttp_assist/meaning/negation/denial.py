"""Applying one negation to the units in its scope."""

from dataclasses import dataclass, replace

from ttp_assist.board import Bound, Relation
from ttp_assist.meaning.clauses.focus import focus
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import Unit

OPPOSITE_BOUNDS: dict[Bound | None, Bound] = {"over": "at-most", "under": "at-least"}


class Doubt(Exception):
    """The sentence cannot be pictured safely. The message says why."""


@dataclass(frozen=True, slots=True)
class Denial:
    """A negation: `absent` if it reports that something is not there, else it forbids."""

    cue: str
    absent: bool = False
    relation: Relation | None = None
    limits: bool = True  # it turns "more than 8" into "at most 8"

    def unclear(self) -> Doubt:
        return Doubt(f"It is not clear what the “{self.cue}” applies to.")


def deny(units: list[Unit], denial: Denial, subject: list[Unit] | None = None) -> bool:
    """Applies a negation to `units`, and says whether anything took it."""
    if denial.limits and _sets_limit(units):
        return True
    for unit in units if denial.limits else ():
        if unit.figure and unit.figure.kind == "duration" and unit.words[0].text == "within":
            unit.refigure(replace(unit.figure, bound=None))  # The ban lasts all that time.
    aged = [unit for unit in units[:1] if unit.is_age]
    targets = aged or focus(units, subject or ())  # "No under 12s in the pool."
    cross(targets, denial)
    if denial.cue in word_set("no_person") or any(target.has("person") for target in targets):
        cross([unit for unit in units if unit.is_age], denial)
    return bool(targets)


def cross(targets: list[Unit], denial: Denial) -> None:
    for unit in targets:
        if unit.mark == "warning" and unit.has("allergen"):
            continue  # Crossed-out nuts beside "not for nut allergies" would read as nut free.
        if unit.mark != "no":
            unit.set_mark("no", f"“{denial.cue}” applies to it", absent=denial.absent)
            unit.relation = denial.relation or unit.relation
            # "Do not overmix" is no ban on mixing.
            degree = tuple(word_set("degree_prefixes"))
            if unit.is_verb and unit.text.startswith(degree):
                unit.stays_words |= not (unit.concept or "").startswith(degree)
        elif unit.has("absent") and unit.words[0].tag.startswith("VB"):
            # "Do not take off the heat."
            unit.sense, unit.word_class, unit.absent = None, "verb", False
        elif unit.absent and denial.cue == "not":
            # Two negations cancel: "not gluten free".
            unit.mark, unit.absent = ("contains" if unit.has("food", "allergen") else None), False
            unit.stays_words = unit.mark is None
            unit.reasons.append("“not” cancels the negation")
        elif unit.absent and not denial.absent:
            raise denial.unclear()  # "Avoid sugar-free drinks."


def _sets_limit(units: list[Unit]) -> bool:
    """A negated bound bans nothing: "do not take more than eight" is "at most eight"."""
    limited = False
    for previous, unit in zip([None, *units], units, strict=False):
        figure = unit.figure
        if not figure or figure.bound not in OPPOSITE_BOUNDS or figure.kind == "age":
            continue
        if figure.kind in ("measure", "count") and unit.role == "quantity" and _is_kind(previous):
            continue  # "No vehicles over 7 tonnes" says which vehicles.
        unit.refigure(replace(figure, bound=OPPOSITE_BOUNDS[figure.bound]))
        unit.reasons.append("a negated bound is a limit")
        for other in units[units.index(unit) + 1 :][:2]:
            if other.figure and other.figure.kind == figure.kind == "temperature":  # "50°C / 122°F"
                other.refigure(replace(other.figure, bound=OPPOSITE_BOUNDS[figure.bound]))
        if previous and previous.among("measured_nouns"):
            previous.hidden = True
        limited = True
    return limited


def _is_kind(unit: Unit | None) -> bool:
    return bool(
        unit and unit.is_noun and not unit.among("measured_nouns") and not unit.has("medicine")
    )
