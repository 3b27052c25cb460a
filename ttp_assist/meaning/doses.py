"""Doses: how much, of what, how often. A pack size or a strength is never one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from clipart_db.lexicon import Sense
from ttp_assist.board import Dose, Figure, Schedule
from ttp_assist.meaning.counts import STRENGTH_UNITS
from ttp_assist.meaning.english import listed, table, word_set
from ttp_assist.meaning.denial import Doubt
from ttp_assist.meaning.units import Unit, role_at, text_at
from ttp_assist.meaning.words import UNCLEAR_SHORT_FORMS

DOSE_UNITS = frozenset(listed(table("quantities")["dose_units"]))
BODY_WEIGHTS = frozenset(listed(table("quantities")["body_weights"]))
TIMETABLE = ("frequency", "interval", "day-strip", "weekdays", "clock")
# More of anything than this is a pack, or a misreading.
LARGEST_COUNT = 12
UNCLEAR_DOSE = "The dose is not clear."
DOSE_TABLE = "The dose depends on age or weight."


def _figure(unit: Unit) -> Figure:
    assert unit.quantity
    return unit.quantity.figure


def _timetable(units: Sequence[Unit]) -> list[Figure]:
    return [_figure(u) for u in units if u.quantity and _figure(u).kind in TIMETABLE and not u.mark]


def is_amount(unit: Unit) -> bool:
    """An amount of medicine, which may be a dose, a limit, a strength or a pack size."""
    if not unit.quantity:
        return False
    figure = _figure(unit)
    if figure.kind == "measure":
        return figure.unit in DOSE_UNITS | STRENGTH_UNITS
    bare = unit.role == "quantity" and not figure.unit
    return figure.kind == "count" and (bare or unit.among("dose_forms") or unit.has("medicine"))


def names_a_group(units: Sequence[Unit]) -> int:
    """How many ages, weights or age groups are named."""
    figures = [_figure(unit) for unit in units if unit.quantity]
    measured = sum(figure.kind == "age" or figure.unit in BODY_WEIGHTS for figure in figures)
    return max(measured, sum(unit.among("age_groups") for unit in units))


def sort_amounts(units: list[Unit]) -> list[Unit]:
    """The sentence's doses. Its strengths and pack sizes are left as plain words."""
    amounts = [unit for unit in units if is_amount(unit)]
    directed = any(_is_dosing_verb(unit) for unit in units)
    directed |= bool(_timetable(units)) or any(unit.role == "as-needed" for unit in units)
    directed |= bool(names_a_group(units)) or any(u.lemma in ("dose", "dosage") for u in units)
    doses: list[Unit] = []
    for amount in amounts:
        index = units.index(amount)
        if amount.hidden or _figure(amount).bound or amount.mark:
            continue
        restated = role_at(units, index - 1) == "open" and any(map(is_amount, units[max(index - 4, 0) : index]))
        handled = any(unit.is_base_verb for unit in units[:index]) and amount.is_term
        if _is_drink(units, index) or (handled and not directed):
            continue
        if not directed and (_figure(amount).kind == "measure" or any(u.among("dose_forms") for u in units)):
            _keep_as_words(amount, numbers=False)
        elif not directed or (amount.role == "quantity" and _is_other_number(units, index)):
            continue
        elif restated:
            amount.hidden = True  # the same amount, said again in brackets
        elif any(unit.among("limit_words") for unit in units[max(index - 7, 0) : index]):
            amount.refigure(replace(_figure(amount), bound="at-most"))
        elif _is_strength(units, index, doses):
            _keep_as_words(amount, numbers=True)
        else:
            doses.append(amount)
    if doses:
        _check(units, doses)
    for amount in amounts:
        _picture(amount)
    for earlier, later in pairwise(doses):
        if later.role == "quantity" and _figure(later).kind == "count" and earlier.among("dose_forms"):
            # "Two tablets in the morning and one at night."
            later.sense, later.lemma = earlier.sense, earlier.lemma
    return doses


def _is_dosing_verb(unit: Unit) -> bool:
    return unit.is_verb and unit.lemma.split()[0] in word_set("dosing_verbs")


def _is_other_number(units: list[Unit], index: int) -> bool:
    """A bare number is an amount only beside a dosing verb or a timetable: not in "call 999"."""
    if _figure(units[index]).kind != "count":
        return False
    before = [unit for unit in units[:index] if unit.role not in ("glue", "then", "colon", "excess")][-1:]
    dosed = any(unit.among("dosing_verbs") or unit.lemma == "dose" for unit in before)
    return not dosed and not _timetable([u for u in units[index + 1 : index + 4] if u.is_content][:1])


def _is_drink(units: list[Unit], index: int) -> bool:
    """The water that a dose is taken with or stirred into."""
    if _figure(units[index]).kind != "measure":
        return False
    drink = any(unit.has("drink", "food") for unit in units[index + 1 : index + 3])
    return drink or text_at(units, index - 1) in ("with", "in", "into")


def _is_strength(units: list[Unit], index: int, doses: list[Unit]) -> bool:
    figure = _figure(units[index])
    following = units[index + 1 : index + 2]
    if figure.kind == "count":
        return False
    if figure.unit == "%" or any(unit.role == "contains" for unit in units[:index]):
        return True
    if any(unit.among("packaging") for unit in following):
        return True
    if any(unit.among("dose_forms") and (unit.quantity or figure.unit != "ml") for unit in following):
        return True  # "two 5 ml spoonfuls", "200 mg tablets"
    for link, other in ((index + 1, index + 2), (index - 1, index - 2)):
        if text_at(units, link) in ("/", "per", "in") and other >= 0:
            partner = units[other : other + 1]
            if any(u.quantity and {figure.unit, _figure(u).unit} & {"ml"} and _figure(u).unit != figure.unit and is_amount(u) for u in partner):
                return True  # "250 mg / 5 ml"
    if figure.unit not in STRENGTH_UNITS:
        return False
    named = index > 0 and units[index - 1].is_term and not units[index - 1].is_verb
    ordered = any(map(_is_dosing_verb, units[:index]))
    if not ordered and not _timetable(units) and not any(u.lemma in ("dose", "dosage") for u in units[:index]):
        return not names_a_group(units)
    counted = any(u.quantity and u.among("dose_forms") for u in units)
    return named and (bool(doses) or counted or not ordered) and units[index - 1].lemma != "dose"


def _keep_as_words(amount: Unit, *, numbers: bool) -> None:
    assert amount.quantity
    amount.stays_words = amount.essential = True
    amount.reasons.append("a strength or pack size, not a dose")
    if not numbers:
        amount.quantity = replace(amount.quantity, numbers=())


def _check(units: list[Unit], doses: list[Unit]) -> None:
    texts = [unit.text for unit in units]
    if len(doses) > 1 and names_a_group(units) > 1:
        raise Doubt(DOSE_TABLE)
    for index, text in enumerate(texts):
        if text in ("/", "per") and text_at(units, index + 1) in ("kg", "kilogram", "kilo", "lb", "m2"):
            raise Doubt(DOSE_TABLE)
        dangling = text in ("every", "times") and not any(u.is_content for u in units[index + 1 :])
        if text in UNCLEAR_SHORT_FORMS or dangling or (text[0].isdigit() and not units[index].quantity and text[-1].isdigit()):
            raise Doubt(UNCLEAR_DOSE)
    for dose in doses:
        assert dose.quantity
        index, values = units.index(dose), dose.quantity.numbers
        if min(values) <= 0 or (_figure(dose).kind == "count" and max(values) > LARGEST_COUNT):
            raise Doubt(UNCLEAR_DOSE)
        beside = units[max(index - 2, 0) : index]
        if beside and beside[-1].text in ("-", ".", ",", "x", "/"):
            beside.pop()
        bare = beside and beside[-1].role == "quantity" and _figure(beside[-1]).kind == "count"
        if bare and not _figure(beside[-1]).unit:
            raise Doubt(UNCLEAR_DOSE)  # "2 5 ml" may have lost its decimal point


def _picture(amount: Unit) -> None:
    """A number beside a drug's name says nothing of its form, so no copies are drawn."""
    if amount.is_term and not amount.among("dose_forms") and not amount.stays_words:
        amount.sense = Sense(amount.lemma, "noun", None, traits=frozenset({"medicine"}))


def describe(amount: Unit, units: Sequence[Unit], sentence: Sequence[Unit], tapering: bool) -> Dose:
    """The dose that `amount` gives, from the `units` of its card."""
    timetable = _timetable(units)
    parts = tuple(dict.fromkeys(part for figure in timetable for part in figure.parts_of_day))
    frequencies = [u.quantity.numbers for u in units if u.quantity and _figure(u).kind == "frequency" and _figure(u).unit == "day" and not _figure(u).bound]
    exact = len(frequencies) == 1 and len(frequencies[0]) == 1
    drug = _the_one(units, sentence, lambda u: bool(u.sense and u.sense.broader and u.has("medicine")))
    strength = _the_one(units, sentence, lambda u: u.role == "quantity" and u.stays_words)
    route = next((u for u in units if u.has("body") or u.among("routes")), None)
    return Dose(
        amount=" ".join([_figure(amount).label, _form(amount)]).strip(),
        medicine=drug.text if drug else "",
        strength=_figure(strength).label if strength else "",
        route=route.text if route else "",
        schedule="tapering" if tapering else _schedule(units, timetable),
        parts_of_day=parts,
        times_a_day=int(frequencies[0][0]) if exact else len(parts) or None,
    )


def _the_one(units: Sequence[Unit], sentence: Sequence[Unit], test: Callable[[Unit], bool]) -> Unit | None:
    """The card's own, or else the sentence's if it has only one."""
    shared = list(filter(test, sentence))
    return next(filter(test, units), shared[0] if len(shared) == 1 else None)


def _form(amount: Unit) -> str:
    if amount.is_term:
        return amount.words[-1].text
    plural = amount.quantity and amount.quantity.numbers[-1] > 1
    return f"{amount.lemma}{'s' * bool(plural)}" if amount.sense else ""


def _schedule(units: Sequence[Unit], timetable: list[Figure]) -> Schedule:
    if any(unit.role == "as-needed" or unit.relation == "if" for unit in units):
        return "as-needed"
    if any(figure.unit == "week" or figure.weekdays for figure in timetable):
        return "weekly"
    for unit in units:
        if unit.quantity and _figure(unit).kind in ("frequency", "interval"):
            figure, numbers = _figure(unit), unit.quantity.numbers
            spaced = figure.kind == "interval" and max(numbers, default=1) > (24 if figure.unit == "hour" else 1)
            if spaced or figure.unit not in ("day", "hour"):
                return "other"
    return "daily" if timetable and not any(u.among("single_days") for u in units) else "other"


def is_tapering(units: Sequence[Unit], doses: Sequence[Unit]) -> bool:
    """Whether the dose changes with time: "2 a day for a week, then 1 a day"."""
    if any(unit.among("tapering") for unit in units):
        return True
    sequenced = any(unit.role == "then" for unit in units)
    lasting = any(u.quantity and _figure(u).kind == "duration" for u in units)
    return sequenced and (len(doses) > 1 or (lasting and bool(doses)))


def draw_amount_once(units: Sequence[Unit], amounts: Sequence[Unit]) -> None:
    """A tablet on each of three tiles adds up to an overdose."""
    medicines = [unit for unit in units if unit.is_noun and unit.has("medicine") and not unit.hidden]
    for unit in units:
        routeless = unit.is_verb and unit.lemma in word_set("routeless_verbs")
        if routeless:
            measured = medicines or any(_figure(amount).kind == "measure" for amount in amounts)
            if measured and not unit.mark and not unit.relation:
                unit.hidden = True
            elif unit.lemma == "take" and not any(other.has("food", "drink") and other is not unit for other in units[units.index(unit) :][:2]):
                unit.sense = Sense("take", "verb", "take medicine", traits=frozenset({"medicine"}))
    for unit in medicines if amounts else ():
        if unit not in amounts and not unit.mark:
            named = bool(unit.sense and unit.sense.broader)
            unit.stays_words, unit.essential, unit.hidden = True, named, not named
            earlier = units[max(units.index(unit) - 2, 0) : units.index(unit)]
            if named and len(earlier) == 2 and earlier[0] in amounts and earlier[1].text == "of":
                earlier[0].absorb(earlier[1], unit)
    for unit in units if amounts else ():
        if unit.concept in word_set("drawn_with_a_tablet") and unit.sense and not unit.mark:
            swallows = unit.lemma.startswith("swallow")
            unit.sense = replace(unit.sense, concept="swallow" if swallows else None)
