"""Cues that leave something out or keep it off: "without", "away from" and "avoid"."""

from ttp_assist.meaning.clauses.focus import scope
from ttp_assist.meaning.clauses.reach import listed_absences
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, cross, deny
from ttp_assist.meaning.negation.ledger import Cue, Ledger
from ttp_assist.meaning.units.unit import Unit, has_role, role_at


def apply_without(ledger: Ledger, cue: Cue) -> None:
    reach = scope(cue.after)
    if cue.unit.text == "without" and _is_under_ban(ledger, cue):
        # "No entry without a permit" asks for the permit.
        for unit in reach:
            if unit.is_term:
                unit.relation = "unless"
                unit.essential = bool(unit.concept) or not any(other.concept for other in reach)
        return
    reach = listed_absences(reach, closed_by_and=True)
    denial = Denial(cue.unit.text, absent=True)
    if not deny(reach, denial):
        ledger.place_stranded(cue.clause, reach, denial)


def _is_under_ban(ledger: Ledger, cue: Cue) -> bool:
    clause, units = cue.clause, cue.clause.units
    if has_role(cue.before, "not", "nobody") or any(unit.is_banned for unit in cue.before):
        return True
    refused = any(
        unit.role == "permit" and (unit in ledger.spent or role_at(units, index - 1) == "not")
        for index, unit in enumerate(units)
    )
    if refused or has_role(units, "forbid"):
        return True
    if clause in ledger.running or (clause.joint == "or" and clause.follows in ledger.running):
        return True
    mains = [other for other in ledger.before(clause) if not other.link]
    return bool(clause.link and mains and mains[-1] in ledger.running)


def apply_away(ledger: Ledger, cue: Cue) -> None:
    before = cue.before
    if any(unit.tag == "VBD" for unit in (*before, cue.unit)):
        return  # "He ran away from the lion" forbids nothing.
    for unit in before:
        unit.hidden |= unit.among("shielding_verbs") or unit.lemma == "stay"
    verb = max((i for i, unit in enumerate(before) if unit.among("shielding_verbs")), default=-1)
    kept, reach, denial = before[verb + 1 :], _kept_from(cue), Denial(cue.unit.text)
    if not has_role(reach, "term") and not cue.clause.introduces:
        ledger.deny(cue, denial, kept or before)  # "Keep dogs out."
        return
    ledger.deny(cue, Denial(denial.cue, relation="away-from"), reach)
    protected = any(unit.has("medicine") for unit in kept) or any(
        unit.has("person", "medicine", "hazard") or unit.among("pointing_nouns") for unit in reach
    )
    if denial.cue in word_set("distancing"):  # "Keep hands away from the blades."
        cross([unit for unit in kept if unit.among("reaching_parts")], denial)
    if denial.cue in word_set("shutting_out") and not protected:
        deny(kept, denial)  # "Keep dogs off the beach" is "no dogs" there.


def _kept_from(cue: Cue) -> list[Unit]:
    reach = scope(cue.after)
    people = next((i for i, unit in enumerate(reach) if unit.has("person")), None)
    if people is not None and role_at(reach, people + 1) in ("term", "glue"):
        return reach[: people + 1]  # A packet's name may follow "reach of children".
    return reach


def apply_avoid(ledger: Ledger, cue: Cue) -> None:
    clause = cue.clause
    if not cue.index and (denial := ledger.running_into(clause)):
        _after_negated_verb(ledger, cue, denial)
        return
    cue.unit.hidden = True
    absent = cue.unit.role == "prevent" or bool(clause.link) or ledger.kind == "story"
    ledger.deny(cue, Denial(cue.unit.text, absent))


def _after_negated_verb(ledger: Ledger, cue: Cue, denial: Denial) -> None:
    """In "do not skip doses or stop treatment", it is the stopping that is forbidden."""
    clause = cue.clause
    if clause.joint == "or":
        cross([cue.unit], denial)
        ledger.running[clause] = denial
        ledger.denied.add(clause)
    elif not cue.unit.is_term:  # "Do not drive, and avoid alcohol."
        ledger.deny(cue, Denial(cue.unit.text))
    elif clause.joint == "and" or not any(other.joint == "or" for other in ledger.after(clause)):
        raise denial.unclear()
