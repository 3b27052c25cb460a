"""The last checks on a sentence, which hold whatever its words were taken for."""

from itertools import groupby, takewhile

from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.negation.denial import Denial, cross
from ttp_assist.meaning.units.unit import HELPERS, INGREDIENT_CUES, NEGATIONS, Unit, role_at


def complete_lists(units: list[Unit]) -> None:
    """In "A, B or C", the others share a cross on A."""
    for index, unit in enumerate(units):
        negates_itself = unit.has("ban", "absent") or role_at(units, index - 1) == "non"
        if unit.mark == "no" and not negates_itself:
            items = [u for u in _rest_of_list(unit, units[index + 1 :]) if not (u.mark or u.hidden)]
            cross(items, Denial("the negation of its list", unit.absent, unit.relation))


def _rest_of_list(first: Unit, later: list[Unit]) -> list[Unit]:
    """The one-word items that follow `first`, up to the one after the last "or"."""
    rest = list(takewhile(lambda unit: unit.role in ("comma", "or", "term"), later))
    closers = [position for position, unit in enumerate(rest[:-1]) if unit.role == "or"]
    if not closers or role_at(later, len(rest)) in HELPERS | {"free", "permit"}:
        return []
    # A label may drop its commas: "broken crushed or chewed".
    unpunctuated = rest[0].is_verb and role_at(rest, 1) == "or" and not first.is_noun
    if rest[0].is_term and not unpunctuated:
        return []
    items = [list(run) for is_term, run in groupby(rest, lambda unit: unit.is_term) if is_term]
    return [item[0] for item in items if len(item) == 1 and rest.index(item[0]) <= closers[-1] + 1]


def unpicture_stragglers(clauses: list[Clause]) -> None:
    """One word after "no X and" may be the list's last, though it was taken for an order."""
    for clause in clauses:
        banned = clause.follows.units[-1:] if clause.follows and clause.joint == "and" else []
        lone = clause.units[0] if len(clause.units) == 1 and not clause.link else None
        if lone and not lone.mark and any(unit.mark == "no" and unit.is_noun for unit in banned):
            lone.stays_words = True


def check_nothing_was_lost(units: list[Unit]) -> None:
    """A negation that left no trace on a pictured sentence may have been turned round."""
    cues = [unit for unit in units if unit.role in NEGATIONS - {"non", "away"}]
    traced = any(
        unit.mark in INGREDIENT_CUES | {"no"}
        or unit.relation == "unless"
        or (unit.figure and unit.figure.bound)
        or unit.role == "forbid"  # "Not prohibited."
        for unit in units
    )
    if cues and not traced and any(unit.concept and not unit.hidden for unit in units):
        raise Denial(cues[0].text).unclear()
