"""One sentence, from tagged words to clauses whose units carry their marks."""

from dataclasses import dataclass, field

from ttp_assist.board import Kind
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.clauses.splitting import split_clauses
from ttp_assist.meaning.doses.amounts import sort_amounts
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.marks.objects import pair_verbs_with_objects
from ttp_assist.meaning.marks.sentence import mark_clauses
from ttp_assist.meaning.marks.words import mark_words
from ttp_assist.meaning.negation import guards
from ttp_assist.meaning.negation.denial import Denial, Doubt
from ttp_assist.meaning.negation.sentence import apply_negations
from ttp_assist.meaning.text.tagging import Tagged
from ttp_assist.meaning.units.chunking import chunk, is_dish
from ttp_assist.meaning.units.counts import attach_amounts
from ttp_assist.meaning.units.unit import Unit


@dataclass(frozen=True, slots=True)
class Heading:
    """What a line such as "Do not:" or "May contain:" says about the lines under it."""

    denial: Denial | None = None
    role: str = ""  # warning, beware, contains, may-contain or if


@dataclass(slots=True)
class Analysis:
    sentence: Tagged
    kind: Kind
    units: list[Unit] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    doses: list[Unit] = field(default_factory=list)
    doubt: str = ""
    heading: Heading | None = None


def analyse(sentence: Tagged, kind: Kind, lexicon: Lexicon, under: Heading | None) -> Analysis:
    under = under or Heading()
    dish = is_dish(sentence.words, kind)
    units = attach_amounts(chunk(sentence.words, kind, lexicon, dish), kind)
    mark_words(units, kind)
    clauses = split_clauses(units, dish)
    for clause in clauses if under.role == "if" else ():
        clause.link = clause.link or "if"  # Each line under "Stop if:" is a condition.
    try:
        guards.check_no_second_branch(clauses)
        pending = apply_negations(clauses, kind, under.denial)
        guards.guard_scopes(units, clauses)
        role = mark_clauses(clauses, kind, under.role, _is_binding(sentence, kind))
        if not pending:
            guards.check_nothing_was_lost(units)
        doses = sort_amounts(units) if kind == "medicine" else []
    except Doubt as doubt:
        return Analysis(sentence, kind, units, clauses, doubt=str(doubt))
    for clause in clauses:
        pair_verbs_with_objects(clause)
    heading = Heading(pending, role) if pending or role else None
    return Analysis(sentence, kind, units, clauses, doses, heading=heading)


def _is_binding(sentence: Tagged, kind: Kind) -> bool:
    told = kind == "story" and any(word.tag == "VBD" for word in sentence.words)
    return not told and sentence.words[-1].text != "?"
