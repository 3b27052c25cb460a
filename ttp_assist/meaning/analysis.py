"""One sentence, from tagged words to clauses whose units carry their marks."""

from dataclasses import dataclass, field

from ttp_assist.board import Kind
from ttp_assist.meaning.clauses.actions import actions
from ttp_assist.meaning.clauses.splitting import Clause, split_clauses
from ttp_assist.meaning.doses import amounts
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.marks import clauses as marks
from ttp_assist.meaning.negation import spreading
from ttp_assist.meaning.negation.cues import Negations
from ttp_assist.meaning.negation.denial import Denial, Doubt, check_nothing_was_lost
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
    units = attach_amounts(chunk(sentence.words, kind, lexicon), kind)
    marks.mark_words(units, kind)
    clauses = split_clauses(units, is_dish(sentence.words, kind))
    result = Analysis(sentence, kind, units, clauses)
    try:
        negations = Negations(clauses, kind)
        negations.apply(under.denial if under else None)
        spreading.complete_lists(units)
        role = _mark(clauses, kind, under.role if under else "", sentence.words[-1].text == "?")
        if not negations.pending:
            check_nothing_was_lost(units)
        if kind == "medicine":
            result.doses = amounts.sort_amounts(units)
    except Doubt as doubt:
        result.doubt = str(doubt)
        return result
    if negations.pending or role:
        result.heading = Heading(negations.pending, role)
    for clause in clauses:
        _pair_verbs_with_objects(clause)
    return result


def _mark(clauses: list[Clause], kind: Kind, role: str, asks: bool) -> str:
    """Marks each clause, and returns the role of a cue that is still waiting for its subject."""
    waiting = ""
    banned = any(u.is_banned for c in clauses if not c.link for u in c.units)
    warning: Unit | None = None
    for position, clause in enumerate(clauses):
        if role in ("contains", "may-contain", "beware") and clause.terms:
            clause.units.insert(0, Unit(clause.terms[0].words, role, hidden=True))
        elif (role == "if" and not clause.link) or (
            clause.link == "when"
            and banned
            and clause.opener
            and clause.opener.among("conditional_times")
        ):
            clause.link = "if"
        _share_object(clause, clauses[position + 1 : position + 2])
        marks.mark_clause(clause, kind, asks)
        own = next((unit for unit in clause.units if unit.role == "warning"), None)
        warning = own or warning
        if (own or role == "warning") and clause.terms and marks.warn(clause) and warning:
            warning.hidden = True
        if clause.terms:
            role = waiting = "" if role == "warning" or waiting else role
        cue = next((u for u in reversed(clause.units) if u.role != "determiner"), None)
        if cue and cue.role in ("contains", "may-contain", "beware") and not cue.hidden:
            role = waiting = cue.role
        elif own and not clause.terms:
            role = waiting = "warning"
        elif clause.link == "if" and clause is clauses[-1] and not clause.fronted:
            waiting = "if" if all(u.among("passing_verbs") for u in clause.terms) else ""
    return waiting


def _share_object(clause: Clause, following: list[Clause]) -> None:
    """In "1 hour before or 2 hours after food", "before" needs the food too."""
    if clause.link in ("before", "after") and not clause.terms:
        for other in following:
            if other.link in ("before", "after") and other.terms:
                shared = other.terms[0]
                borrowed = Unit(shared.words, "term", shared.lemma, shared.word_class, shared.sense)
                borrowed.lead = clause.opener.words if clause.opener else []
                clause.units.insert(0, borrowed)


def _pair_verbs_with_objects(clause: Clause) -> None:
    for action in actions([unit for unit in clause.units if not unit.hidden]):
        verb = action.verb
        things = [phrase[-1] for phrase in action.objects if phrase[-1].is_term]
        if not verb or not things:
            continue
        if verb.among("removing_verbs") and not verb.mark:
            verb.essential = True
            reached = things + [
                u
                for word, found in action.circumstances[:1]
                if word == "of"
                for p in found
                for u in p
            ]
            for thing in reached if not verb.concept else ():
                thing.stays_words |= thing.is_noun and not thing.mark
                thing.reasons.append(f"alone, it would say the opposite of “{verb.text}”")
        thing = things[0]
        handled = thing.concept and not thing.has(
            "person", "place", "body", "health", "medicine", "light"
        )
        if verb.concept and handled and len(things) == 1 and not (thing.mark or thing.quantity):
            verb.held = thing
