"""Works through a sentence's clauses in order, since a negation may run on to the next."""

from collections.abc import Callable

from ttp_assist.board import Kind
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.clauses.focus import scope
from ttp_assist.meaning.negation import bargains, exclusions, implied, negators, spreading, verdicts
from ttp_assist.meaning.negation.denial import Denial, deny
from ttp_assist.meaning.negation.ledger import Cue, Ledger
from ttp_assist.meaning.units.unit import VERDICTS

# The roles are those of english/cues.toml.
RULES: dict[str, Callable[[Ledger, Cue], None]] = {
    "not": negators.apply_not,
    "partly": negators.apply_partly,
    "no": negators.apply_no,
    "nobody": negators.apply_no,
    "without": exclusions.apply_without,
    "away": exclusions.apply_away,
    "avoid": exclusions.apply_avoid,
    "prevent": exclusions.apply_avoid,
    **dict.fromkeys(VERDICTS, verdicts.apply_verdict),
}


def apply_negations(clauses: list[Clause], kind: Kind, inherited: Denial | None) -> Denial | None:
    """Crosses out what is denied, and returns any denial that the next lines must take.

    `inherited` is such a denial from a line above.
    """
    ledger = Ledger(clauses, kind)
    bargains.require_what_is_lacked(clauses)
    for clause in clauses:
        if ledger.pending and not clause.link:
            inherited, ledger.pending = ledger.pending, None
        if spreading.withholds_guarantee(clause):
            spreading.doubt_absences(clauses)
            continue
        for index, unit in enumerate(clause.units):
            if unit not in ledger.spent:
                RULES.get(unit.role, implied.apply_implied)(ledger, Cue(clause, index))
        if clause not in ledger.denied:
            _spread_into(ledger, clause, inherited)
    bargains.ban_what_is_fined(clauses)
    return ledger.pending


def _spread_into(ledger: Ledger, clause: Clause, inherited: Denial | None) -> None:
    if denial := ledger.running_into(clause):
        in_a_list = bool(clause.follows and clause.follows.follows in ledger.running)
        if spreading.runs_on(clause, ledger.after(clause), denial, in_a_list):
            deny(scope(clause.units), denial)
            ledger.running[clause] = denial
    elif clause.link == "except":
        spreading.exclude(clause, ledger.before(clause))
    elif clause.link == "aside":
        spreading.spread_to_examples(clause)
    elif clause.link == "which" and (described := ledger.before(clause)):
        spreading.spread_to_description(clause, described[-1])
    elif inherited and not clause.link:
        spreading.spread_to_item(clause, inherited)
