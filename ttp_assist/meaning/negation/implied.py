"""Negations that no negative word spells out."""

from ttp_assist.meaning.clauses.focus import focus, scope
from ttp_assist.meaning.clauses.reach import subject_of
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, cross, deny
from ttp_assist.meaning.units.unit import Unit, text_at


def says_to_stop(units: list[Unit], index: int) -> bool:
    """True of "stop smoking", "stop this medicine" and "skip dessert"."""
    unit = units[index]
    objects = [later for later in units[index + 1 : index + 4] if later.is_term][:1]
    if unit.mark or not unit.is_verb or not objects:
        return False
    if unit.among("abolishing_verbs") and not unit.concept:
        return True
    if unit.among("dropping_verbs"):
        return objects[0].has("food", "drink")
    medicine = unit.tag == "VB" and objects[0].has("medicine")
    return unit.among("ending_verbs") and (medicine or units[index + 1].is_gerund)


def mark_closure(units: list[Unit], index: int) -> None:
    subject = subject_of(units, index)
    stated = all(
        unit.among("copulas")
        for unit in units[:index]
        if unit.is_verb or unit.role in ("auxiliary", "not")
    )
    described = any(
        unit.is_noun or unit.role == "determiner" for unit in units[index + 1 : index + 2]
    )
    if stated and not described and not any(unit.among("closable") for unit in subject):
        cross(
            [unit for unit in focus(subject) if not unit.mark],
            Denial(units[index].text, absent=True),
        )


def widen_ban(units: list[Unit], index: int) -> None:
    """Carries a ban on to X in "no entry for X" and "medicines containing X"."""
    unit, rest = units[index], units[index + 1 :]
    if unit.has("ban") and unit.concept in word_set("gate_concepts") and index:
        shut_out = [other for other in focus(units[:index]) if not other.mark]  # "Dogs keep out."
        cross(
            [other for other in shut_out if other.has("person", "vehicle", "animal")],
            Denial(unit.text),
        )
    if unit.among("leaving_alone") and unit.tag == "VB" and not unit.mark:
        unit.hidden = deny(scope(rest), Denial(unit.lemma))
    if (
        unit.has("ban")
        and unit.concept in word_set("gate_concepts")
        and text_at(rest, 0) in ("for", "to")
    ):
        cross([other for other in focus(scope(rest)) if not other.has("place")], Denial(unit.text))
    elif unit.role == "contains" and any(earlier.is_banned for earlier in units[:index]):
        banned = focus(scope(rest))
        for other in banned:
            other.stays_words = other.has("medicine")
        cross(banned, Denial("the ban on what contains it"))


def deny_predicate(units: list[Unit], denial: Denial) -> None:
    """After a negative subject the verb is denied too: "no children may swim"."""
    finite = next(
        (
            i
            for i, unit in enumerate(units)
            if (unit.is_finite or unit.tag == "VBN") and not unit.mark and not unit.hidden
        ),
        None,
    )
    if finite is None:
        return
    predicate = scope(units[finite + (units[finite].role == "must") :])
    verbs = [unit for unit in predicate if unit.is_verb and not unit.mark]
    for verb in verbs:
        verb.hidden = verb.among("passing_verbs")
    cross([verb for verb in verbs if not verb.hidden][:1], denial)
