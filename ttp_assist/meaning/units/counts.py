"""Joins each amount to the thing that it counts or measures."""

from dataclasses import replace

from ttp_assist.board import Kind
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.quantities.numbers import quantity_words
from ttp_assist.meaning.units.unit import Unit, has_role, role_at, text_at

YEARS = range(1700, 2100)
OLDEST_AGE_LIMIT = 25
LONGEST_NOUN_PHRASE = 5


def attach_amounts(units: list[Unit], kind: Kind) -> list[Unit]:
    """A counted noun takes over its number, which then leaves the list."""
    joined: set[Unit] = set()
    for index, unit in enumerate(units):
        if kind == "medicine" and unit.among("stages") and index:
            _name_stage(units[index - 1], unit)
        if unit.role != "quantity" or not unit.quantity:
            continue
        figure, value = unit.quantity.figure, unit.quantity.numbers[-1:]
        if _is_age(units, index):
            years = figure.unit or "year"
            bound = figure.bound or ("at-least" if role_at(units, index - 2) == "must" else None)
            unit.refigure(replace(figure, kind="age", unit=years, bound=bound))
            if text_at(units, index + 1) in ("s", "'s"):  # "Under 12s."
                unit.absorb(units[index + 1])
                joined.add(units[index + 1])
        elif figure.kind == "count" and not figure.unit:
            if noun := _counted_noun(units[index + 1 :], value[0]):
                _join(noun, unit, joined)
            elif value[0] in YEARS or _is_pronoun(units, index, kind):
                unit.role, unit.quantity = "glue", None
        elif figure.kind == "measure":
            noun = _counted_noun(units[index + 1 :], 1)
            if noun and (noun.has("food", "drink") or noun.words[-1].text == "water"):
                _join(noun, unit, joined)
    return [unit for unit in units if unit not in joined]


def _name_stage(before: Unit, stage: Unit) -> None:
    """The "first day" of a course stays words, as "day 1" does."""
    if before.text in word_set("ordinals"):
        stage.absorb(before)
        stage.is_name = stage.essential = stage.stays_words = True


def _is_pronoun(units: list[Unit], index: int, kind: Kind) -> bool:
    """ "A missed one", but not "take one" or "tea for one"."""
    if units[index].text != "one" or text_at(units, index - 1) == "for":
        return False
    described = index > 0 and units[index - 1].tag in ("JJ", "VBN")
    return described or kind not in ("medicine", "menu")


def _join(noun: Unit, amount: Unit, joined: set[Unit]) -> None:
    if not noun.quantity:
        noun.quantity = amount.quantity
        noun.absorb(amount)
        joined.add(amount)


def _is_age(units: list[Unit], index: int) -> bool:
    """True in "children under 12", "babies 6 to 12 months" and "no honey under 1 year"."""
    quantity = units[index].quantity
    assert quantity
    figure = quantity.figure
    before = index - 1 - (text_at(units, index - 1) in ("(", "of", "from"))
    of_people = role_at(units, before) == "nobody" or (
        before >= 0 and (units[before].among("age_groups") or units[before].has("person"))
    )
    young = max(quantity.numbers, default=0) <= OLDEST_AGE_LIMIT
    of_people |= young and units[index].words[0].text == "under" and has_role(units, "no", "not")
    if figure.kind == "duration" and figure.unit in ("year", "month"):
        return of_people or (index == 0 and len(quantity.numbers) + bool(figure.bound) > 1)
    if figure.kind != "count" or figure.unit:
        return False
    if figure.bound and text_at(units, index + 1) in ("s", "'s"):
        return True
    required = young and (role_at(units, index - 2), text_at(units, index - 1)) == ("must", "be")
    return (required or (of_people and bool(figure.bound))) and role_at(units, index + 1) != "term"


def _counted_noun(following: list[Unit], value: float) -> Unit | None:
    nouns = []
    for position, unit in enumerate(following[:LONGEST_NOUN_PHRASE]):
        if unit.hidden:
            continue
        if unit.is_noun and unit.tag != "IN":
            nouns.append(unit)
            plural = unit.words[-1].text != unit.lemma.split()[-1]
            if plural or unit.among("dose_forms") or unit.among("portions"):
                return unit
        elif nouns:
            break
        elif unit.quantity:
            if unit.quantity.figure.unit not in quantity_words("size_units"):
                break
        elif not (
            unit.word_class == "adj"
            or unit.role in ("glue", "other")
            or (unit.role == "determiner" and position and following[0].text == "of")
            or unit.tag in ("VBN", "VBD")
            or (unit.text == "of" and not position)
        ):
            break
    if not nouns:
        return None
    # "21 Maryland Rye" has an item number, and a "3 egg omelette" is one omelette.
    plainly_counted = value <= 1 or (value <= 4 and len(nouns) == 1)
    return nouns[-1] if plainly_counted or nouns[-1].words[-1].tag == "NNS" else None
