"""A card's dose: how much, of what, how often, and drawn only once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from clipart_db.lexicon import Sense
from ttp_assist.board import Dose, Figure, Schedule
from ttp_assist.meaning.amounts import figure_of, timetable_of
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units import Unit


def describe(amount: Unit, units: Sequence[Unit], sentence: Sequence[Unit], tapering: bool) -> Dose:
    """The dose that `amount` gives, from the `units` of its card."""
    timetable = timetable_of(units)
    parts = tuple(dict.fromkeys(part for figure in timetable for part in figure.parts_of_day))
    frequencies = [u.quantity.numbers for u in units if u.quantity and figure_of(u).kind == "frequency" and figure_of(u).unit == "day" and not figure_of(u).bound]
    exact = len(frequencies) == 1 and len(frequencies[0]) == 1
    drug = _the_one(units, sentence, lambda u: bool(u.sense and u.sense.broader and u.has("medicine")))
    strength = _the_one(units, sentence, lambda u: u.role == "quantity" and u.stays_words)
    route = next((u for u in units if u.has("body") or u.among("routes")), None)
    return Dose(
        amount=" ".join([figure_of(amount).label, _form(amount)]).strip(),
        medicine=drug.text if drug else "",
        strength=figure_of(strength).label if strength else "",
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
        if unit.quantity and figure_of(unit).kind in ("frequency", "interval"):
            figure, numbers = figure_of(unit), unit.quantity.numbers
            spaced = figure.kind == "interval" and max(numbers, default=1) > (24 if figure.unit == "hour" else 1)
            if spaced or figure.unit not in ("day", "hour"):
                return "other"
    return "daily" if timetable and not any(u.among("single_days") for u in units) else "other"


def is_tapering(units: Sequence[Unit], doses: Sequence[Unit]) -> bool:
    """Whether the dose changes with time: "2 a day for a week, then 1 a day"."""
    if any(unit.among("tapering") for unit in units):
        return True
    sequenced = any(unit.role == "then" for unit in units)
    lasting = any(u.quantity and figure_of(u).kind == "duration" for u in units)
    return sequenced and (len(doses) > 1 or (lasting and bool(doses)))


def draw_amount_once(units: Sequence[Unit], amounts: Sequence[Unit]) -> None:
    """A tablet on each of three tiles adds up to an overdose."""
    medicines = [unit for unit in units if unit.is_noun and unit.has("medicine") and not unit.hidden]
    for unit in units:
        routeless = unit.is_verb and unit.lemma in word_set("routeless_verbs")
        if routeless:
            measured = medicines or any(figure_of(amount).kind == "measure" for amount in amounts)
            if measured and not unit.mark and not unit.relation:
                unit.hidden = True
            elif unit.lemma == "take" and not any(other.has("food", "drink") and other is not unit for other in units[units.index(unit) :][:2]):
                unit.sense = Sense("take", "verb", "take medicine", traits=frozenset({"medicine"}))
    for unit in medicines if amounts else ():
        if unit.sense and unit not in amounts and not unit.mark:
            named = unit.essential = unit.sense.broader
            unit.hidden = unit.among("this_medicine") or unit.among("dose_forms")
            if unit.concept in word_set("drawn_with_an_amount"):
                unit.sense = replace(unit.sense, concept="medicine")
            earlier = units[max(units.index(unit) - 2, 0) : units.index(unit)]
            if named and len(earlier) == 2 and earlier[0] in amounts and earlier[1].text == "of":
                earlier[0].absorb(earlier[1], unit)
    for unit in units if amounts else ():
        if unit.concept in word_set("drawn_with_an_amount") and unit.is_verb and unit.sense and not unit.mark:
            swallows = unit.lemma.startswith("swallow")
            unit.sense = replace(unit.sense, concept="swallow" if swallows else None)
