"""A card's dose: how much, of what, how often, and drawn only once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from clipart_db.lexicon import Sense
from ttp_assist.board import Dose, Figure, PartOfDay, Schedule
from ttp_assist.meaning.doses.measures import figure_of, is_amount, timetable_of
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.quantities.quantity import bounded
from ttp_assist.meaning.units.unit import Unit

TAKING = Sense("take", "verb", "take medicine", traits=frozenset({"medicine"}))


def gives_timetable(units: Sequence[Unit]) -> bool:
    """True of "take warfarin at night": no amount, but still something to check."""
    commanded = any(unit.is_base_verb and unit.among("dosing_verbs") for unit in units)
    return (
        commanded and bool(timetable_of(units)) and not any(u.mark or is_amount(u) for u in units)
    )


def describe(amount: Unit | None, units: Sequence[Unit], sentence: Sequence[Unit]) -> Dose:
    """The dose that `amount` gives, from the `units` of its card."""
    parts = tuple(dict.fromkeys(p for figure in timetable_of(units) for p in figure.parts_of_day))
    drug = _the_one(units, sentence, lambda unit: unit.is_drug)
    strength = _the_one(units, sentence, lambda unit: unit.role == "quantity" and unit.stays_words)
    route = next((unit for unit in units if unit.has("body") or unit.among("routes")), None)
    return Dose(
        amount=_in_words(amount) if amount else "",
        medicine=drug.text if drug else "",
        strength=figure_of(strength).label if strength else "",
        route=route.text if route else "",
        schedule="as-needed" if amount and figure_of(amount).bound else schedule(units),
        parts_of_day=parts,
        times_a_day=_times_a_day(units, parts),
    )


def _times_a_day(units: Sequence[Unit], parts: Sequence[PartOfDay]) -> int | None:
    stated = [
        number
        for unit in units
        if unit.quantity and _is_times_a_day(unit.quantity.figure)
        for number in unit.quantity.numbers
    ]
    if len(stated) == 1:
        return int(stated[0])
    return None if _offers_times(units) or not parts else len(parts)


def _is_times_a_day(figure: Figure) -> bool:
    return figure.kind == "frequency" and figure.unit == "day" and not figure.bound


def _the_one(
    units: Sequence[Unit], sentence: Sequence[Unit], test: Callable[[Unit], bool]
) -> Unit | None:
    """The card's own, or else the sentence's if it has only one."""
    shared = list(filter(test, sentence))
    return next(filter(test, units), shared[0] if len(shared) == 1 else None)


def _in_words(amount: Unit) -> str:
    return bounded(figure_of(amount), f"{figure_of(amount).label} {_form(amount)}".strip())


def _form(amount: Unit) -> str:
    if amount.is_term:
        return amount.words[-1].text
    plural = amount.quantity and amount.quantity.numbers[-1] > 1
    return f"{amount.lemma}{'s' * bool(plural)}" if amount.sense else ""


def schedule(units: Sequence[Unit]) -> Schedule:
    """Daily only where the words say so and nothing qualifies it."""
    timetable = timetable_of(units)
    if any(unit.role == "as-needed" or unit.relation == "if" for unit in units):
        return "as-needed"
    if any(figure.unit == "week" or figure.weekdays for figure in timetable):
        return "weekly"
    qualified = _offers_times(units) or any(map(_skips_days, units))
    return "daily" if timetable and not qualified else "other"


def _offers_times(units: Sequence[Unit]) -> bool:
    """True of "in the morning or at night"."""
    return bool(timetable_of([unit for unit in units if unit.relation == "or"]))


def _skips_days(unit: Unit) -> bool:
    if not unit.quantity:
        return unit.among("single_days")
    figure = unit.quantity.figure
    if figure.kind == "interval":
        gap = max(unit.quantity.numbers, default=1)
        return gap > {"hour": 24, "day": 1}.get(figure.unit, 0)
    return bool(figure.weekdays) or (figure.kind == "frequency" and figure.unit != "day")


def is_tapering(units: Sequence[Unit], doses: Sequence[Unit]) -> bool:
    """Whether the dose changes with time: "2 a day for a week, then 1 a day"."""
    if any(unit.among("tapering") for unit in units):
        return True
    sequenced = any(unit.role == "then" or unit.among("single_days") for unit in units)
    lasting = any(unit.figure and unit.figure.kind == "duration" for unit in units)
    return sequenced and (len(doses) > 1 or lasting)


def draw_amount_once(units: Sequence[Unit]) -> None:
    """A tablet on each of three tiles adds up to an overdose."""
    amounts = [unit for unit in units if is_amount(unit) and not unit.stays_words]
    medicines = [
        unit for unit in units if unit.is_noun and unit.has("medicine") and not unit.hidden
    ]
    named = bool(medicines) or any(figure_of(amount).kind == "measure" for amount in amounts)
    for index, unit in enumerate(units):
        if unit.is_verb and unit.among("routeless_verbs"):
            eats = any(other.has("food", "drink") for other in units[index + 1 : index + 2])
            if named and not unit.mark and not unit.relation:
                unit.hidden = True
            elif unit.lemma == "take" and not eats:
                unit.sense = TAKING
        elif amounts and unit.sense and not unit.mark and unit not in amounts:
            if unit.concept in word_set("drawn_with_an_amount"):
                instead = "swallow" if unit.lemma.startswith("swallow") else None
                unit.sense = replace(unit.sense, concept=instead if unit.is_verb else "medicine")
            if unit in medicines:
                unit.essential = unit.is_drug
                unit.hidden = unit.among("this_medicine") or unit.among("dose_forms")
                if index > 1 and units[index - 2] in amounts and units[index - 1].text == "of":
                    units[index - 2].absorb(units[index - 1], unit)
