"""Whether a negation lays down a rule, drawn as a ring, or reports a fact, drawn as a cross."""

from ttp_assist.board import Kind
from ttp_assist.meaning.clauses.splitting import Clause
from ttp_assist.meaning.units.unit import Unit, text_at


def reports_a_fact(clause: Clause, index: int, ahead: int, kind: Kind) -> bool:
    """Whether "not" states a fact ("it is not hot") or lays down a rule ("do not touch")."""
    before = clause.units[:index]
    if any(unit.text == "to" for unit in clause.units[index:ahead]):
        return False
    if any(unit.role == "must" or unit.text in ("should", "may") for unit in before):
        return False
    if any(unit.among("reporting") for unit in before[-2:]) or clause.link not in ("", "aside"):
        return True
    has_subject = any(unit.is_noun or unit.role == "pronoun" for unit in before)
    commanded = not has_subject and text_at(before, index - 1) in ("do", "")
    return kind in ("story", "menu") and not commanded


def reports_a_lack(clause: Clause, before: list[Unit], reach: list[Unit], kind: Kind) -> bool:
    """Whether "no sugar" reports a lack, where "no dogs" lays down a rule."""
    if any(unit.role == "must" or unit.text in ("should", "may") for unit in clause.units):
        return False
    return (
        kind in ("menu", "story")
        or (kind == "steps" and any(unit.has("food", "drink") for unit in reach[:2]))
        or bool(clause.link)
        or any(unit.is_finite or unit.text == "with" for unit in before)
    )
