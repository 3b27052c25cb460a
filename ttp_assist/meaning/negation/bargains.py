"""Signs that state a rule by what follows from breaking it."""

from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.negation.denial import Denial, cross
from ttp_assist.meaning.units.unit import has_role, role_at


def require_what_is_lacked(clauses: list[Clause]) -> None:
    """In "no mask, no entry" the mask is asked for. This runs before any cue is applied."""
    bans = [clause for clause in clauses if role_at(clause.units, 0) == "no"]
    if not bans or not any(unit.among("refusals") for unit in bans[-1].terms):
        return
    *conditions, last = bans
    if all(clause.terms and clause.terms[-1].among("entry_needs") for clause in conditions):
        for clause in conditions:
            clause.units[0].role = "glue"
            clause.terms[-1].relation = "unless"
            clause.terms[-1].set_mark("must", f"“no {last.terms[-1].text}” without it")


def ban_what_is_fined(clauses: list[Clause]) -> None:
    """The littering in "littering: £100 fine", but nothing in "use the bin: £100 fine"."""
    units = [unit for clause in clauses for unit in clause.units]
    priced = any(unit.figure and unit.figure.kind == "price" for unit in units)
    ruled = has_role(units, "must", "only") or any(u.mark or u.is_base_verb for u in units)
    if priced and not ruled and any(unit.among("penalties") for unit in units):
        acts = [unit for unit in units if unit.is_term and unit.words[0].text.endswith("ing")]
        cross(acts[:1], Denial("the fine"))
