"""Negations that no negative word spells out."""

from ttp_assist.meaning.clauses.focus import focus, scope
from ttp_assist.meaning.clauses.reach import subject_of
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, cross, deny
from ttp_assist.meaning.negation.exclusions import apply_avoid
from ttp_assist.meaning.negation.ledger import Cue, Ledger
from ttp_assist.meaning.units.unit import text_at


def apply_implied(ledger: Ledger, cue: Cue) -> None:
    unit = cue.unit
    if _says_to_stop(cue):
        apply_avoid(ledger, cue)
    elif unit.text == "too" and text_at(cue.after, 1) == "to":  # "Too hot to drink."
        cross(focus(scope(cue.after[1:])), Denial("too", absent=True))
    elif _says_shut(cue):
        _cross_what_is_shut(cue)
    elif unit.has("ban") and unit.concept in word_set("gate_concepts"):
        _cross_those_shut_out(cue)
    elif unit.among("leaving_alone") and _is_an_order(cue):
        unit.hidden = deny(scope(cue.after), Denial(unit.lemma))
    elif unit.role == "contains" and any(earlier.is_banned for earlier in cue.before):
        _cross_ingredients(cue)


def _says_to_stop(cue: Cue) -> bool:
    """True of "stop smoking", "stop this medicine" and "skip dessert"."""
    verb = cue.unit
    if verb.mark or not verb.is_verb:
        return False
    thing = next((later for later in cue.after[:3] if later.is_term), None)
    if not thing:
        return False
    if verb.among("abolishing_verbs") and not verb.concept:
        return True
    if verb.among("pausing_verbs"):
        named = thing.has("medicine") and not thing.among("packaging")
        rest = cue.after[cue.after.index(thing) + 1 :]
        return named and all(u.quantity or u.text == "for" or u.among("single_days") for u in rest)
    if verb.among("dropping_verbs"):
        return thing.has("food", "drink")
    used = thing.lemma == "use" and text_at(cue.after, cue.after.index(thing) + 1) == "of"
    medicine = verb.tag == "VB" and thing.has("medicine")
    return verb.among("ending_verbs") and (medicine or used or cue.after[0].is_gerund)


def _is_an_order(cue: Cue) -> bool:
    """True of "remember to leave it alone", and not of "scared to leave it alone"."""
    lead = cue.before[-2:]
    felt = text_at(lead, 1) == "to" and lead[0].word_class == "adj"
    return cue.unit.tag == "VB" and not cue.unit.mark and not felt


def _says_shut(cue: Cue) -> bool:
    if cue.unit.text in word_set("put_aside"):
        return not cue.clause.has_predicate and not cue.after
    told = any(unit.tag == "VBD" for unit in cue.before)
    return cue.unit.text in word_set("shut") and not told


def _cross_what_is_shut(cue: Cue) -> None:
    subject = subject_of(cue.clause.units, cue.index)
    verbs = [unit for unit in cue.before if unit.is_verb or unit.role in ("auxiliary", "not")]
    stated = all(verb.among("copulas") for verb in verbs)
    described = any(unit.is_noun or unit.role == "determiner" for unit in cue.after[:1])
    described &= text_at(cue.after, 0) not in word_set("time_determiners")
    measured = any(unit.role == "quantity" for unit in cue.before)
    if cue.unit.text in word_set("particles") and (measured or text_at(cue.after, 0) == "to"):
        return  # "20% off", "five minutes away", "off to work".
    if stated and not described and not any(unit.among("closable") for unit in subject):
        unmarked = [unit for unit in focus(subject) if not unit.mark]
        if not unmarked and not cue.unit.concept:  # "Closed on Mondays."
            unmarked = [u for u in cue.clause.units if u.figure and u.figure.weekdays]
        cross(unmarked, Denial(cue.unit.text, absent=True))


def _cross_those_shut_out(cue: Cue) -> None:
    """The dogs of "dogs keep out", and the lorries of "no entry for lorries"."""
    named = [unit for unit in focus(cue.before) if not unit.mark]
    shut_out = [unit for unit in named if unit.has("person", "vehicle", "animal")]
    if text_at(cue.after, 0) in ("for", "to"):
        shut_out += [unit for unit in focus(scope(cue.after)) if not unit.has("place")]
    cross(shut_out, Denial(cue.unit.text))


def _cross_ingredients(cue: Cue) -> None:
    """The iron of "avoid medicines containing iron"."""
    banned = focus(scope(cue.after))
    for unit in banned:
        unit.stays_words = unit.has("medicine")
    cross(banned, Denial("the ban on what contains it"))
