"""The plain negative words: "not", which denies a verb, and "no", which denies things."""

from ttp_assist.meaning.clauses.focus import scope
from ttp_assist.meaning.clauses.reach import (
    SKIPPED,
    before_exemption,
    before_participle,
    listed_absences,
)
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, Doubt, cross
from ttp_assist.meaning.negation.ledger import Cue, Ledger
from ttp_assist.meaning.negation.mood import reports_a_fact, reports_a_lack
from ttp_assist.meaning.negation.verdicts import ABSENT_VERDICTS, apply_verdict
from ttp_assist.meaning.units.unit import (
    HELPERS,
    INGREDIENT_CUES,
    VERDICTS,
    Unit,
    has_role,
    role_at,
    text_at,
)


def apply_partly(_ledger: Ledger, cue: Cue) -> None:
    raise Doubt(f"“{cue.unit.text}” cannot be shown as a picture.")


def apply_not(ledger: Ledger, cue: Cue) -> None:
    clause, units = cue.clause, cue.clause.units
    ahead = cue.index + 1
    while role_at(units, ahead) in SKIPPED or text_at(units, ahead) in word_set("after_not"):
        ahead += 1
    role, negated = role_at(units, ahead), Cue(clause, ahead)
    if role_at(units, cue.index - 1) in HELPERS and _is_interrupted(ledger, negated):
        raise Denial("not").unclear()  # "Do not, if you can help it, stop."
    if role in ("not", "no"):
        raise Doubt("It has two negations in a row.")
    if role in VERDICTS:
        apply_verdict(ledger, negated, negated=True)
    elif role in ("contains", "beware"):  # "Does not contain nuts", "not allergic to nuts".
        _deny_ingredients(ledger, negated)
    elif role in ("avoid", "prevent", "without", "away"):  # "He did not give up."
        cross([negated.unit], Denial("not", reports_a_fact(cue, ahead, ledger.kind)))
    else:
        _deny_verb(ledger, cue, ahead)
        return
    ledger.denied.add(clause)
    ledger.spent.add(negated.unit)


def _is_interrupted(ledger: Ledger, negated: Cue) -> bool:
    clause = negated.clause
    if role_at(clause.units, negated.index) == "comma":
        return True
    breaks_off = negated.index >= len(clause.units) and not (clause.introduces or clause.link)
    resumes = any(
        later.terms and not later.link and later.joint == "comma" for later in ledger.after(clause)
    )
    return breaks_off and not clause.terms and resumes


def _deny_ingredients(ledger: Ledger, contains: Cue) -> None:
    contains.unit.role = "glue"
    reach = listed_absences(scope(contains.after), closed_by_and=True)
    ledger.deny(contains, Denial("not", absent=True), reach)


def _deny_verb(ledger: Ledger, cue: Cue, ahead: int) -> None:
    units = cue.clause.units
    negated = units[ahead : ahead + 1]
    needless = any(unit.among("needing_verbs") or unit.tag == "VBD" for unit in negated)
    needless |= (text_at(units, ahead), text_at(units, ahead + 1)) == ("have", "to")
    denial = Denial(cue.unit.text, needless or reports_a_fact(cue, ahead, ledger.kind))
    reach = before_participle(scope(cue.after), denial.absent)
    verbless = role_at(units, cue.index - 1) not in HELPERS
    if verbless and ahead > cue.index + 1 and role_at(units, ahead) == "preposition":
        reach = units[cue.index + 1 : ahead]  # "Not too finely in a bowl."
    ledger.deny(cue, denial, reach)
    if any(unit.is_verb for unit in negated):
        ledger.running[cue.clause] = denial


def apply_no(ledger: Ledger, cue: Cue) -> None:
    reach, following = _reach_of_no(ledger, cue)
    if role_at(following, 0) in INGREDIENT_CUES:  # "None of them contain nuts."
        _deny_ingredients(ledger, Cue(cue.clause, cue.clause.units.index(following[0])))
        return
    if predicate := _denied_of_all(cue, reach):
        absent = not has_role(cue.clause.units, "must")
        ledger.deny(cue, Denial("none of", absent), predicate)
        return
    judged = role_at(following, 0) in VERDICTS
    if judged:
        ledger.spent.add(following[0])
        absent = following[0].role in ABSENT_VERDICTS
    else:
        absent = reports_a_lack(cue, reach, ledger.kind)
        if absent and (ledger.kind != "sign" or any(unit.has("food") for unit in reach)):
            reach = listed_absences(reach, closed_by_and=False)
    denial = Denial(cue.unit.text, absent)
    if cue.unit.role == "nobody" and not has_role(reach, "term"):
        # "No one under 21", or "he ate nothing".
        ages = [unit for unit in reach if unit.quantity]
        cross(ages or [unit for unit in cue.before if unit.is_verb][-1:], denial)
        return
    ledger.deny(cue, denial, before_exemption(reach))
    if not judged and not cue.before:
        _deny_predicate(cue.after, denial)


def _reach_of_no(ledger: Ledger, cue: Cue) -> tuple[list[Unit], list[Unit]]:
    """The units that it reaches, and the rest of the clause from the cue that stops it."""
    reach = scope(cue.after)
    following = cue.after[len(reach) :]
    if text_at(following, 0) == "nor":
        # "Neither A nor B contains C" denies C, and not A or B.
        beyond = following[1 + len(scope(following[1:])) :]
        if role_at(beyond, 0) in INGREDIENT_CUES:
            ledger.spent.add(following[0])
            following = beyond
    if role_at(following, 0) == "beware" and not reach:
        following[0].role = "glue"  # "No risk of fire."
        reach = scope(following[1:])
    return reach, following


def _denied_of_all(cue: Cue, reach: list[Unit]) -> list[Unit]:
    """The "have nuts" of "none of the dishes have nuts", where the dishes are not denied."""
    for index, unit in enumerate(reach):
        if unit.is_finite:
            possesses = not cue.before and unit.is_verb and unit.lemma == "have"
            return reach[index:] if possesses or cue.unit.text.endswith(" of") else []
    return []


def _deny_predicate(units: list[Unit], denial: Denial) -> None:
    """After a negative subject the verb is denied too: "no children may swim"."""
    for index, unit in enumerate(units):
        if (unit.is_finite or unit.tag == "VBN") and not (unit.mark or unit.hidden):
            predicate = scope(units[index + (unit.role == "must") :])
            verbs = [verb for verb in predicate if verb.is_verb and not verb.mark]
            for verb in verbs:
                verb.hidden = verb.among("passing_verbs")
            cross([verb for verb in verbs if not verb.hidden][:1], denial)
            return
