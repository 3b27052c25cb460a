"""The frames that tie a tile to its card: only, except, or, if, before and the like."""

from typing import cast, get_args

from ttp_assist.board import Relation
from ttp_assist.meaning.clauses.actions import actions
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.clauses.focus import scope
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import Unit, role_at, text_at

LINKS_SHOWN = frozenset(get_args(Relation)) - {"or", "only", "away-from"}
LEADING = ("preposition", "determiner")
TIMES = ("day-strip", "weekdays", "clock")


def mark_relations(clause: Clause) -> None:
    units = clause.units
    for index, unit in enumerate(units):
        if unit.role == "only":
            _relate(_limited_by_only(units, index), "only")
        elif _starts_at(units, index):
            _relate([unit], "after")
        elif unit.among("daily_events") and not unit.mark and _times_a_ban(units[:index]):
            _relate([unit], "if")
        elif unit.role == "excepted":
            _relate([u for u in units[:index] if u.is_term and not u.mark], "except")
    if not clause.is_negated:
        _mark_alternatives(clause)
    if clause.link in LINKS_SHOWN:
        linked = _linked(clause)
        _relate(linked, cast(Relation, clause.link))
        if linked and clause.opener:
            linked[0].lead = clause.opener.words


def _starts_at(units: list[Unit], index: int) -> bool:
    """True of the time in "no food from 7 am", where no end is given."""
    figure = units[index].figure
    if not (figure and figure.times and text_at(units, index - 1) == "from"):
        return False
    return sum(len(unit.figure.times) for unit in units if unit.figure) == 1


def _times_a_ban(before: list[Unit]) -> bool:
    """True of what comes before the breakfast in "do not take at breakfast"."""
    lead = [unit.text for unit in before if unit.role != "determiner"][-1:]
    return any(u.is_banned for u in before) and not word_set("event_prepositions").isdisjoint(lead)


def _mark_alternatives(clause: Clause) -> None:
    units = clause.units
    for index, unit in enumerate(units):
        # "In the morning or at night" is one time or the other.
        led = (other.role for other in reversed(units[:index]) if other.role not in LEADING)
        if (next(led, "") if _is_time(unit) else role_at(units, index - 1)) != "or":
            continue
        between_nouns = index > 1 and units[index - 2].is_noun and unit.is_noun
        if unit.role == "quantity":
            unit.relation = "or"
        elif between_nouns and not (unit.mark or clause.link):
            unit.relation = unit.relation or "or"


def _limited_by_only(units: list[Unit], index: int) -> list[Unit]:
    """Looks forward in "only in fire rings", and back in "staff only"."""
    if role_at(units, index - 1) == "quantity":
        return []
    postfix = index > 0 and units[index - 1].is_noun and role_at(units, index + 1) == "term"
    postfix &= units[index].text == "only"  # "Seats reserved for staff" looks forward.
    for action in () if postfix else actions(scope(units[index + 1 :]) or units[index + 2 :]):
        phrases = action.objects or next((found for _, found in action.circumstances), [])
        if phrases:
            return [_head(phrase) for phrase in phrases]
    if any(unit.quantity for unit in units[index + 1 : index + 3]):
        return []
    for action in actions(units[:index])[-1:]:
        phrases = action.circumstances[-1][1] if action.circumstances else action.objects
        return [_head(phrase) for phrase in phrases] or ([action.verb] if action.verb else [])
    return []


def _head(phrase: list[Unit]) -> Unit:
    return next((unit for unit in reversed(phrase) if unit.concept), phrase[-1])


def _linked(clause: Clause) -> list[Unit]:
    """The units that a link such as "if" or "after" introduces."""
    content = [unit for unit in clause.units if unit.is_content and not unit.hidden]
    if content and content[0].role == "quantity" and content[0].relation != "or":
        return content[:1]
    if not any(unit.is_verb or unit.is_finite for unit in clause.units):
        # "After food with water": the link ends at the next preposition.
        first = actions(clause.units)[:1]
        phrases = [p for action in first for p in action.objects or action.circumstances[0][1]]
        content = [unit for phrase in phrases for unit in phrase if not unit.hidden]
    terms = [unit for unit in content if unit.is_term or _is_time(unit)]
    pictured = [u for u in terms if (u.concept and not u.has("light")) or u.mark or _is_time(u)]
    if pictured or not terms or clause.link == "until":
        return pictured
    terms[-1].absorb(*(unit for unit in terms[-2:-1] if not unit.concept))
    return terms[-1:]


def _is_time(unit: Unit) -> bool:
    return bool(unit.figure and unit.figure.kind in TIMES)


def _relate(units: list[Unit], relation: Relation) -> None:
    for position, unit in enumerate(units):
        if unit.relation in (None, "or"):
            unit.relation = relation
            unit.essential |= not position or relation == "except"
            unit.reasons.append(f"it comes under “{relation}”")
