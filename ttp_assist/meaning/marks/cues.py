"""Warnings, duties, permissions and allergens. These run after negation, and never overrule it."""

from typing import cast

from ttp_assist.board import Kind, Mark
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.clauses.focus import focus, scope
from ttp_assist.meaning.clauses.reach import looks_forward, subject_of
from ttp_assist.meaning.lexicon import EDIBLE
from ttp_assist.meaning.units.unit import INGREDIENT_CUES, Unit, has_role


def mark_cues(clause: Clause, kind: Kind, binding: bool) -> None:
    """A sentence is `binding` unless it asks a question or tells of the past."""
    units = clause.units
    rules = binding and not (clause.is_negated or clause.link)
    for index, unit in enumerate(units):
        following = scope(units[index + 1 :])
        if unit.role in INGREDIENT_CUES:
            _mark_ingredients(following, unit, kind)
        elif unit.role == "beware":
            _mark(_hazards(following), "warning", unit)
        elif _is_said_to_be_dangerous(units, index):
            _mark([u for u in focus(subject_of(units, index)) if u.concept], "warning", unit)
        elif unit.role == "harms" and not clause.is_negated:
            _mark_what_harms(unit, focus(subject_of(units, index)), following)
        elif rules:
            _mark_rule(units, index, kind)
        elif unit.is_banned and unit.among("ending_verbs"):
            _mark_what_must_go_on(unit, following)
    for unit in units:
        unmarked = not (unit.mark or unit.hidden)
        if unit.has("hazard", "safe") and unmarked and (binding or kind != "story"):
            mark: Mark = "warning" if unit.has("hazard") else "safe"
            unit.set_mark(mark, "the words themselves say so")


def warn(clause: Clause) -> bool:
    """Puts what a clause names under a warning, unless it is an instruction."""
    if any(unit.is_base_verb or unit.mark == "no" for unit in clause.units) or clause.link:
        return False
    hazards = _hazards(clause.units)
    for unit in hazards:
        unit.set_mark("warning", "it is warned of")
    return any(unit.concept for unit in hazards)


def _is_said_to_be_dangerous(units: list[Unit], index: int) -> bool:
    """True of "hot" in "the pipes are hot"."""
    unit = units[index]
    before = [other for other in units[:index] if other.role != "glue"][-1:]
    described = unit.word_class == "adj" and any(other.among("copulas") for other in before)
    return described and unit.has("hazard") and not unit.mark


def _mark_what_harms(cue: Unit, subject: list[Unit], following: list[Unit]) -> None:
    """The alcohol in "it reacts with alcohol". A medicine is marked only where it is too much."""
    for side in (subject, focus(following) if cue.words[-1].text == "with" else []):
        harmful = [u for u in side if u.concept and (u.quantity or not u.has("medicine"))]
        if harmful:
            _mark(harmful, "warning", cue)
            return
    cue.role = "warning"  # It gets a triangle of its own.


def _mark_what_must_go_on(stop: Unit, following: list[Unit]) -> None:
    """A stop sign in a ring still says stop, so "do not stop it" is drawn as "keep it up"."""
    kept_up = [unit for unit in following if unit.is_noun and unit.has("medicine")][:1]
    stop.stays_words |= bool(kept_up) or any(u.among("routeless_verbs") for u in following[:1])
    _mark(kept_up, "must", stop)


def _mark_rule(units: list[Unit], index: int, kind: Kind) -> None:
    cue, before, following = units[index], units[:index], scope(units[index + 1 :])
    aged = any(unit.is_age for unit in following[:2])
    if cue.role == "must" and aged:
        return  # "You must be 18 to buy knives" asks nobody to buy one.
    if cue.role == "must" and not has_role(units, "forbid"):
        _mark(focus(following, before), "must", cue)
        return
    permits = cue.role == "permit" and kind == "sign" and has_role(before, "term")
    if cue.role == "require" or (permits and not has_role(units, "only")):
        judged = following if looks_forward(units, index) else subject_of(units, index)
        _mark(focus(judged), "allowed" if permits else "must", cue)


def _hazards(units: list[Unit]) -> list[Unit]:
    terms = [unit for unit in units if unit.is_term and not unit.hidden and unit.mark != "no"]
    named = [unit for unit in terms if unit.concept and not unit.has("light", "medicine")]
    dangerous = [unit for unit in named if unit.has("hazard", "health")]
    return dangerous or named or terms[-1:]


def _mark(targets: list[Unit], mark: Mark, cue: Unit) -> None:
    for unit in targets:
        if not unit.mark:
            unit.set_mark(mark, f"“{cue.text}” applies to it")


def _mark_ingredients(units: list[Unit], cue: Unit, kind: Kind) -> None:
    ingredients = [unit for unit in units if unit.is_term and not unit.among("general_nouns")]
    if cue.role == "may-contain" or kind == "menu":
        foods = [unit for unit in ingredients if unit.has(*EDIBLE)]
        _mark(foods or ingredients[:1], cast(Mark, cue.role), cue)
    else:
        _mark([unit for unit in ingredients if unit.has("allergen")], "contains", cue)
