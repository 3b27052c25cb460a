"""Marks a sentence's clauses in order, since "Caution:" or "May contain:" reaches the next."""

from ttp_assist.board import Kind
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.marks.cues import mark_cues, warn
from ttp_assist.meaning.marks.relations import mark_relations
from ttp_assist.meaning.units.unit import INGREDIENT_CUES, Unit, role_at

# Cues that mark a list, which may be in the next clause or on the next lines.
LISTING_CUES = INGREDIENT_CUES | {"beware"}


def mark_clauses(clauses: list[Clause], kind: Kind, inherited: str, binding: bool) -> str:
    """Returns the role of a cue that is still waiting for its subject, if there is one.

    `inherited` is such a role from a line above.
    """
    _refine_links(clauses)
    waiting = ""
    warning: Unit | None = None
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        role = waiting or inherited
        if role in LISTING_CUES and clause.terms:
            clause.units.insert(0, Unit(clause.terms[0].words, role, hidden=True))
        _share_object(clause, following)
        mark_cues(clause, kind, binding)
        mark_relations(clause)
        own_warning = next((unit for unit in clause.units if unit.role == "warning"), None)
        warning = own_warning or warning
        if clause.terms:
            if (own_warning or role == "warning") and warn(clause) and warning:
                warning.hidden = True  # The triangle says it.
            if waiting or inherited == "warning":
                waiting = inherited = ""
        waiting = _left_waiting(clause, is_last=not following) or waiting
    return waiting


def _refine_links(clauses: list[Clause]) -> None:
    """A "when" is an "if" in "never drive when tired", and an "after" in "when you have eaten"."""
    main = [unit for clause in clauses if not clause.link for unit in clause.units]
    ruled = any(unit.is_banned for unit in main) or role_at(main, 0) == "only"
    for clause in clauses:
        if clause.link != "when" or not clause.opener:
            continue
        perfect = any(u.role == "auxiliary" and u.text in ("have", "has") for u in clause.units)
        if ruled and clause.opener.among("conditional_times"):
            clause.link = "if"
        elif perfect and clause.opener.among("perfect_times"):
            clause.link = "after"


def _left_waiting(clause: Clause, is_last: bool) -> str:
    last = next((unit for unit in reversed(clause.units) if unit.role != "determiner"), None)
    if last and last.role in LISTING_CUES and not last.hidden:
        return last.role
    if clause.introduces and last and last.among("danger_titles") and last.mark != "no":
        return "beware"
    if not clause.terms and any(unit.role == "warning" for unit in clause.units):
        return "warning"
    empty = all(unit.among("passing_verbs") for unit in clause.terms)
    return "if" if clause.link == "if" and is_last and empty and not clause.fronted else ""


def _share_object(clause: Clause, following: Clause | None) -> None:
    """In "1 hour before or 2 hours after food", "before" needs the food too."""
    timed = ("before", "after")
    if clause.link in timed and not clause.terms and following and following.link in timed:
        for shared in following.terms[:1]:
            borrowed = Unit(shared.words, "term", shared.lemma, shared.word_class, shared.sense)
            borrowed.lead = clause.opener.words if clause.opener else []
            clause.units.insert(0, borrowed)
