"""The last checks on a sentence, which hold whatever its words were taken for."""

from itertools import groupby, pairwise, takewhile

from ttp_assist.meaning.clauses.actions import Action, actions
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.clauses.heads import heads_of
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, Doubt, cross
from ttp_assist.meaning.units.unit import (
    COORDINATORS,
    HELPERS,
    INGREDIENT_CUES,
    NEGATIONS,
    Unit,
    role_at,
)

LIST_ROLES = COORDINATORS | {"term", "glue", "determiner"}


def guard_scopes(units: list[Unit], clauses: list[Clause]) -> None:
    # A list in a condition does not run on into what is to be done about it.
    advice = (b.units[0] for a, b in pairwise(clauses) if a.fronted and b.units and not b.link)
    split = next((units.index(first) for first in advice if first.is_base_verb), 0)
    _complete_lists(units[:split])
    _complete_lists(units[split:])
    _fill_lists(units)
    for clause in clauses:
        _pass_on_unpictured(clause)
    _unpicture_stragglers(clauses)


def _complete_lists(units: list[Unit]) -> None:
    """In "A, B or C", the others share a cross on A."""
    for index, unit in enumerate(units):
        negates_itself = unit.has("ban", "absent") or role_at(units, index - 1) == "non"
        if unit.mark == "no" and not negates_itself:
            items = [u for u in _rest_of_list(unit, units[index + 1 :]) if not (u.mark or u.hidden)]
            cross(items, _shared_with(unit))


def _rest_of_list(first: Unit, later: list[Unit]) -> list[Unit]:
    """The one-word items that follow `first`, up to the one after the last "or"."""
    rest = list(takewhile(lambda unit: unit.role in ("comma", "or", "term"), later))
    closers = [position for position, unit in enumerate(rest[:-1]) if unit.role == "or"]
    if not closers or role_at(later, len(rest)) in HELPERS | {"free", "permit"}:
        return []
    # A label may drop its commas: "broken crushed or chewed".
    unpunctuated = rest[0].is_verb and role_at(rest, 1) == "or" and not first.is_noun
    if rest[0].is_term and (not unpunctuated or first.among("lapse_verbs")):
        return []
    items = [list(run) for is_term, run in groupby(rest, lambda unit: unit.is_term) if is_term]
    return [item[0] for item in items if len(item) == 1 and rest.index(item[0]) <= closers[-1] + 1]


def _fill_lists(units: list[Unit]) -> None:
    """In "A, B or C", B shares a cross that A and C both have, however it is worded."""
    crossed = [index for index, unit in enumerate(units) if unit.mark == "no"]
    for start, end in pairwise(crossed):
        between, first = units[start + 1 : end], units[start]
        roles = {unit.role for unit in between}
        if "or" not in roles or not roles <= LIST_ROLES or between[0].role != "comma":
            continue
        for is_item, run in groupby(between, lambda unit: unit.role not in COORDINATORS):
            terms = [unit for unit in run if unit.is_term and not unit.hidden]
            if is_item and terms:
                cross(heads_of([terms]), _shared_with(first))


def _shared_with(first: Unit) -> Denial:
    return Denial("the negation of its list", first.absent, first.relation)


def _pass_on_unpictured(clause: Clause) -> None:
    """A ring around bare letters would leave the picture beside it looking allowed."""
    for action in actions([unit for unit in clause.units if not unit.hidden]):
        verb = action.verb
        if verb and verb.mark == "no" and not verb.concept and not verb.among("lapse_verbs"):
            pictured = [unit for unit in _stand_ins(action, verb, clause) if unit.concept]
            cross(pictured, Denial(f"the negation of {verb.text}", verb.absent))


def _stand_ins(action: Action, verb: Unit, clause: Clause) -> list[Unit]:
    last = clause.terms[-1]
    if last is not verb and last.words[-1].text in word_set("results") and not last.mark:
        return [last]  # "Do not wedge the door open."
    aims = word_set("stand_in_aims")
    if action.objects:
        phrases = action.objects if verb.words[-1].text in aims else []  # "run into" is one unit
    else:
        phrases = [p for word, found in action.circumstances[:1] if word in aims for p in found]
    heads = (phrase[-1] for phrase in phrases)
    return [head for head in heads if not (head.mark or head.has("person", "medicine"))]


def _unpicture_stragglers(clauses: list[Clause]) -> None:
    """One word after "no X and" may be the list's last, though it was taken for an order."""
    for clause in clauses:
        banned = clause.follows.units[-1:] if clause.follows and clause.joint == "and" else []
        lone = clause.units[0] if len(clause.units) == 1 and not clause.link else None
        listed = any(unit.mark == "no" and unit.is_noun for unit in banned)
        if lone and listed and len(lone.words) == 1 and not lone.mark:
            lone.stays_words = True


def check_nothing_was_lost(units: list[Unit]) -> None:
    """A negation that left no trace on a pictured sentence may have been turned round."""
    cues = [unit for unit in units if unit.role in NEGATIONS - {"non", "away"}]
    traced = any(
        unit.mark in INGREDIENT_CUES | {"no"}
        or (unit.mark == "warning" and unit.has("allergen"))
        or unit.relation == "unless"
        or (unit.figure and unit.figure.bound)
        or unit.role == "forbid"  # "Not prohibited."
        for unit in units
    )
    if cues and not traced and any(unit.concept and not unit.hidden for unit in units):
        raise Denial(cues[0].text).unclear()


def check_no_second_branch(clauses: list[Clause]) -> None:
    """One card cannot show "if A, do B, otherwise C": C would stand under the "if"."""
    conditional = any(clause.link == "if" and clause.fronted for clause in clauses)
    if conditional and any(c.opener and c.opener.text in word_set("otherwise") for c in clauses):
        raise Doubt("It gives two things to do, and the pictures cannot say when to do which.")
