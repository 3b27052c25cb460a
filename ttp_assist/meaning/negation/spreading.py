"""Whether a negation carries on from one clause into the next."""

from itertools import pairwise, takewhile

from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.clauses.focus import focus, scope
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, cross, deny
from ttp_assist.meaning.units.unit import COORDINATORS, NEGATIONS, VERDICTS, role_at


def runs_on(clause: Clause, later: list[Clause], denial: Denial, in_a_list: bool) -> bool:
    """Whether "do not A" also forbids the B of "or B", "and B" or ", B"."""
    earlier = clause.follows
    first = next((unit for unit in clause.units if unit.role != "glue"), None)
    if not earlier or not first or not first.is_verb:
        return False
    if clause.joint == "or":
        return True
    if not first.is_base_verb:
        return False
    chain = [clause]
    for other in later:
        if other.follows is chain[-1] and other.joint in COORDINATORS:
            chain.append(other)
    listed = role_at(clause.units, 1) in COORDINATORS and any(u.role == "or" for u in clause.units)
    if clause.joint == "comma" and (listed or any(other.joint == "or" for other in chain[1:4])):
        return True
    bare = earlier.ends_in_bare_verb
    if bare and (
        len(chain) > 1 or in_a_list or (clause.joint == "and" and clause.ends_in_bare_verb)
    ):
        return True
    reopened = any(pair == ("comma", "or") for pair in pairwise(u.role for u in clause.units))
    doubtful = clause.joint == "and" or reopened or (bare and clause.ends_in_bare_verb)
    if doubtful and not any(unit.among("lapse_verbs") for unit in earlier.terms):
        raise denial.unclear()  # "Do not run, walk."
    return False


def spread_to_description(clause: Clause, earlier: Clause) -> None:
    """A ban on "food that is spicy" is about spice, and is no ban on food."""
    head = earlier.terms[-1] if earlier.terms else None
    if not head or not head.is_banned:
        return
    vague = head.among("general_nouns") or head.among("necessities")
    head.stays_words |= vague
    described = not any(unit.is_verb and not unit.among("passing_verbs") for unit in clause.units)
    for unit in clause.terms:
        if described and unit.concept and not unit.is_verb and not unit.mark:
            cross([unit], Denial("the ban on what it describes"))
        else:
            unit.hidden |= vague and not unit.mark


def spread_to_examples(aside: Clause) -> None:
    """Examples in brackets share a ban on the word before them."""
    if not aside.follows or role_at(aside.units, 0) not in ("term", "like") or aside.has_predicate:
        return
    start = aside.units[0].words[0].start
    before = [unit for unit in aside.follows.terms if unit.words[0].start < start]
    banned = any(u.is_banned and (u is before[-1] or before[-1] in u.covers) for u in before)
    banned |= role_at(aside.units, 0) == "like" and any(unit.is_banned for unit in before)
    if banned and not any(unit.mark or unit.role == "only" for unit in aside.units):
        examples = [unit for unit in aside.terms if unit.concept]
        cross(examples, Denial("the ban before the brackets"))


def exclude(exception: Clause, earlier: list[Clause]) -> None:
    """An exception to a ban is allowed; an exception to "apply it all over" is forbidden."""
    units = [unit for clause in earlier for unit in clause.units]
    restrictive = NEGATIONS | VERDICTS - {"permit", "present"} | {"only", "must"}
    if any(
        unit.mark == "no" or unit.role in restrictive or unit.text in word_set("shut")
        for unit in units
    ):
        return
    excepted = list(takewhile(lambda unit: not unit.is_verb, exception.units))
    if any(unit.is_content for unit in units) and any(unit.is_content for unit in excepted):
        denial = Denial("except", absent=not any(unit.is_base_verb for unit in units))
        days = [unit for unit in exception.units if unit.figure and unit.figure.weekdays]
        cross(days or focus(scope(excepted)), denial)
        exception.link = "when"


def spread_to_item(clause: Clause, denial: Denial) -> None:
    """A line under "Do not:" is forbidden, unless it speaks for itself."""
    if not any(
        unit.role in ("please", "must", "permit", "only") or unit.mark for unit in clause.units
    ):
        deny(scope(clause.units), denial)


def withholds_guarantee(clause: Clause) -> bool:
    roles = [unit.role for unit in clause.units]
    return "guarantee" in roles and any(
        role in ("not", "no", "nobody", "missing") for role in roles[: roles.index("guarantee")]
    )


def doubt_absences(clauses: list[Clause]) -> None:
    """What is not guaranteed to be nut free may contain nuts."""
    for clause in clauses:
        for index, unit in enumerate(clause.units):
            if unit.mark == "no" and unit.absent:
                unit.set_mark("may-contain", "its absence is not guaranteed")
            elif unit.role == "without" or (unit.role == "no" and index):
                unit.role = "may-contain"
