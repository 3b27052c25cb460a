"""Words that pass judgement on a thing, such as "prohibited". "Not" turns each one round."""

from ttp_assist.meaning.clauses.reach import looks_forward, subject_of
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, deny
from ttp_assist.meaning.negation.ledger import Cue, Ledger
from ttp_assist.meaning.units.unit import text_at

DENYING_VERDICTS = ("forbid", "missing", "needless")
ABSENT_VERDICTS = ("require", "present", "missing", "needless")


def apply_verdict(ledger: Ledger, cue: Cue, *, negated: bool = False) -> None:
    verdict, units = cue.unit, cue.clause.units
    if negated == (verdict.role in DENYING_VERDICTS):
        return
    denial = Denial(("not " if negated else "") + verdict.text, verdict.role in ABSENT_VERDICTS)
    if looks_forward(units, cue.index):
        ledger.deny(cue, denial)
        ledger.running[cue.clause] = denial
        if any(unit.is_banned and unit.concept in word_set("gate_concepts") for unit in cue.after):
            deny(subject_of(units, cue.index), denial)  # "Children are not allowed to enter."
        return
    subject = subject_of(units, cue.index)
    compound = text_at(subject, 0) in word_set("pastimes") and any(u.is_noun for u in subject[1:2])
    if denial.absent and compound:
        subject = subject[1:]  # "Fishing licences are not needed" leaves the fishing.
    ledger.deny(cue, denial, subject)
