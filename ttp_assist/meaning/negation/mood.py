"""Whether a negation lays down a rule, drawn as a ring, or reports a fact, drawn as a cross."""

from ttp_assist.board import Kind
from ttp_assist.meaning.negation.ledger import Cue
from ttp_assist.meaning.units.unit import Unit, has_role, text_at


def reports_a_fact(cue: Cue, ahead: int, kind: Kind) -> bool:
    """Whether "not" states a fact ("it is not hot") or lays down a rule ("do not touch").

    `ahead` is the index of the unit that it negates.
    """
    before = cue.before
    if any(unit.text == "to" for unit in cue.clause.units[cue.index : ahead]):
        return False
    if any(unit.is_ruling for unit in before):
        return False
    if any(unit.among("reporting") for unit in before[-2:]) or cue.clause.link not in ("", "aside"):
        return True
    has_subject = any(unit.is_noun or unit.role == "pronoun" for unit in before)
    commanded = not has_subject and text_at(before, cue.index - 1) in ("do", "")
    # "These tablets do not work at once", but not "visitors do not enter".
    of_things = text_at(before, cue.index - 1) == "do" and any(u.has("medicine") for u in before)
    return of_things or (kind in ("story", "menu") and not commanded)


def reports_a_lack(cue: Cue, reach: list[Unit], kind: Kind) -> bool:
    """Whether "no sugar" reports a lack, where "no dogs" lays down a rule."""
    if any(unit.is_ruling for unit in cue.clause.units):
        return False
    states = text_at(reach, 0) in ("is", "was") and text_at(reach, 1) != "to"
    return (
        kind in ("menu", "story")
        or (kind == "steps" and any(unit.has("food", "drink") for unit in reach[:2]))
        or bool(cue.clause.link)
        or has_role(cue.before, "contains")
        or (cue.unit.role == "nobody" and states)
        or any(unit.is_finite or unit.text == "with" for unit in cue.before)
    )
