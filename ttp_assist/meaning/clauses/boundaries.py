"""Whether a clause ends at a given unit, where the punctuation does not say."""

from itertools import takewhile

from ttp_assist.meaning.clauses.clause import OPENERS, Clause
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import (
    COORDINATORS,
    HELPERS,
    NEGATIONS,
    VERDICTS,
    Unit,
    has_role,
    role_at,
)

SUBORDINATORS = frozenset(
    {"if", "unless", "until", "except", "before", "after", "when", "because", "which"}
)
STOPS = frozenset({"break", "colon", "then", "but"})
BOUNDARIES = SUBORDINATORS | STOPS | COORDINATORS | {"open", "close"}
# These may govern a noun, as well as a clause: "before food".
NOMINAL_LINKS = ("before", "after", "except", "until", "when")


def segment_of(units: list[Unit]) -> list[Unit]:
    """The units up to the next place where a clause could end."""
    return list(takewhile(lambda unit: unit.role not in BOUNDARIES, units))


def opening_of(segment: list[Unit]) -> Unit:
    return next((unit for unit in segment if unit.role != "glue"), segment[0])


def is_purpose(current: Clause, rest: list[Unit]) -> bool:
    """True of "to avoid burns", but not of "try to avoid it" or "foods to avoid"."""
    if rest[0].text != "to" or role_at(rest, 1) not in ("avoid", "prevent"):
        return False
    led = any(unit.role in VERDICTS or unit.among("leading_verbs") for unit in current.units[-2:])
    return not led and role_at(rest, 2) not in ("", "colon", "break")


def joins_a_clause(current: Clause, main: Clause, rest: list[Unit], dish: bool) -> bool:
    """Whether the "and", "or" or comma that opens `rest` adds a clause, rather than an item."""
    joint, segment = rest[0].role, segment_of(rest[1:])
    first = opening_of(segment)
    if first.role in OPENERS | {"contains"} or has_role(segment, "excepted"):
        return bool(current.units)
    if dish or not current.units:
        return False
    last_item = role_at(rest, 1 + len(segment)) not in COORDINATORS
    stated = current.is_statement or (bool(current.link) and main.is_statement)
    if first.is_finite or (first.role == "pronoun" and any(unit.is_finite for unit in segment)):
        # "No food or drink": after "no", a list goes on whatever the tagger says.
        if _lists_bans(current) and first.is_base_verb and (joint == "or" or len(segment) == 1):
            return joint == "comma" and last_item and not first.among("general_nouns")
        return stated or (first.is_base_verb and joint != "or")
    own_predicate = any(unit.is_finite or unit.role in VERDICTS | {"only"} for unit in segment)
    if own_predicate and joint != "or":
        return current.has_predicate or (stated and joint == "comma" and last_item)
    return False


def _lists_bans(clause: Clause) -> bool:
    return clause.units[0].role == "no" and not clause.has_predicate


def ends_subclause(current: Clause, main: Clause, rest: list[Unit]) -> bool:
    """Finds the main clause where no comma marks it: "if it rains do not go"."""
    unit, previous = rest[0], current.units[-1]
    waiting = not main.has_predicate
    if unit.role in VERDICTS and waiting and not current.fronted:
        return not has_role(current.units[-3:], "auxiliary")
    if previous.role in {"pronoun", "not", "preposition"} | HELPERS | COORDINATORS:
        return False
    if current.fronted:
        return _ends_fronted(current, rest)
    if waiting and main.terms and unit.role in HELPERS | {"not"}:
        nominal = current.link in NOMINAL_LINKS and current.units[0].role != "pronoun"
        stated = current.has_predicate or bool(current.follows and current.follows.has_predicate)
        return stated or nominal
    return False


def _ends_fronted(current: Clause, rest: list[Unit]) -> bool:
    unit, previous = rest[0], current.units[-1]
    if unit.text in word_set("subjects") and current.has_predicate:
        return previous.is_noun or (role_at(rest, 1) == "auxiliary" and not has_role(rest, "comma"))
    if unit.role == "no":
        return previous.is_content and not previous.is_verb
    if unit.text == "do" and previous.is_noun and not current.has_predicate:
        # In "if the spots do not go, call", the "do" still belongs to the condition.
        main_is_later = previous.words[-1].tag == "NNS" or has_role(rest, "comma")
        return not (main_is_later and current.opener and len(current.opener.words) == 1)
    return (
        unit.role in ("please", "avoid")
        or unit.text in word_set("commanding")
        or (unit.is_verb and unit.tag == "VB" and previous.is_content)
    )


def starts_afresh(current: Clause, rest: list[Unit]) -> bool:
    """Signs leave out their full stops: "DEEP WATER NO DIVING", "NO EXIT USE STAIRS"."""
    unit, previous = rest[0], current.units[-1]
    if not previous.is_content and previous.role not in VERDICTS | {"only", "warning"}:
        return False
    if unit.role == "please" and unit.text != "always":
        return True
    negated = has_role(current.units, *NEGATIONS)
    if unit.role == "no":
        last = role_at(rest, 1) in ("", *BOUNDARIES)
        return not last and (negated or not previous.is_verb or previous.is_gerund)
    if unit.text == "do" or unit.role == "avoid":
        return negated or current.has_predicate or previous.role == "warning"
    if unit.words[0].text in word_set("fresh_orders") and _has_said_its_ban(current):
        return not unit.words[0].hyphenated and role_at(rest, 1) != "or"
    orders = unit.is_verb and unit.tag == "VB" and role_at(rest, 1) not in ("", *VERDICTS)
    return orders and _lists_bans(current)


def _has_said_its_ban(clause: Clause) -> bool:
    """True of "do not freeze", but not of "do not let children", which waits for a verb."""
    last = clause.units[-1]
    waits = any(unit.among("leading_verbs") or unit.among("passing_verbs") for unit in clause.terms)
    return has_role(clause.units[:2], "not") and last.is_verb and bool(last.concept) and not waits
