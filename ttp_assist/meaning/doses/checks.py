"""Reasons not to trust a dose that has been read."""

from collections.abc import Iterable
from itertools import pairwise

from ttp_assist.meaning.doses.measures import figure_of, is_bare, is_few, names_a_group
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Doubt
from ttp_assist.meaning.units.unit import Unit, has_role, role_at, text_at

UNCLEAR_DOSE = "The dose is not clear."
DOSE_TABLE = "The dose depends on age or weight."


def check_doses(units: list[Unit], doses: list[Unit]) -> None:
    by_weight = any(
        unit.text in ("/", "per") and text_at(units, index + 1) in word_set("per_body")
        for index, unit in enumerate(units)
    )
    if by_weight or (len(doses) > 1 and names_a_group(units) > 1):
        raise Doubt(DOSE_TABLE)
    if any(map(_is_unread, units)) or _breaks_off(units) or _is_no_order(units):
        raise Doubt(UNCLEAR_DOSE)
    for dose in doses:
        if _is_crowded(dose, units) or _is_implausible(dose) or _is_forbidden(dose, units):
            raise Doubt(UNCLEAR_DOSE)


def _is_unread(unit: Unit) -> bool:
    numeric = unit.text[0].isdigit() and unit.text[-1].isdigit()
    unexplained = numeric and not (unit.quantity or unit.is_name)
    return unexplained or unit.text in word_set("unclear_short_forms")


def check_not_already_taken(units: list[Unit]) -> None:
    """Whatever stands beside it, a tablet says "take a tablet"."""
    if has_role(units, "done") and not has_role(units, "if", "not", "unless"):
        raise Doubt("It says that a medicine has been taken, and a picture would say to take it.")


def check_for_changes(units: list[Unit], amounts: Iterable[int]) -> None:
    """Nobody is to take the tablet of "cut down by 1 tablet". `amounts` are places in `units`."""
    changes = any(unit.words[0].lemma in word_set("changing_verbs") for unit in units)
    for index in amounts:
        measures_change = changes and text_at(units, index - 1) in ("by", "from")
        if measures_change or text_at(units, index + 1) == "less":
            raise Doubt(UNCLEAR_DOSE)


def _is_no_order(units: list[Unit]) -> bool:
    """Whether the amounts are totals, mishaps or things of the past."""
    texts = [word.text for unit in units if not unit.has("body") for word in unit.words]
    pairs = map(" ".join, pairwise(texts))
    return not word_set("not_a_dose_to_take").isdisjoint((*texts, *pairs))


def _breaks_off(units: list[Unit]) -> bool:
    """True of "take one every"."""
    for unit in reversed(units):
        if unit.text in word_set("unfinished_rates"):
            return True
        if unit.is_content:
            break
    return False


def _is_crowded(dose: Unit, units: list[Unit]) -> bool:
    """A dose such as "2 5 ml" may have lost its point, and "1-0-1" is a code for times of day."""
    index = units.index(dose)
    near = [u for u in units[max(index - 2, 0) : index + 3] if u.text not in ("-", ".", "x", "/")]
    place = near.index(dose)
    before, after = near[:place][-1:], near[place + 1 : place + 2]
    return any(map(is_bare, before + after if is_bare(dose) else before))


def _is_forbidden(dose: Unit, units: list[Unit]) -> bool:
    """True in "never take 2 tablets on a plane", whichever word took the ring."""
    return role_at(units, units.index(dose) - 2) == "not" and not figure_of(dose).bound


def _is_implausible(dose: Unit) -> bool:
    assert dose.quantity
    too_many = figure_of(dose).kind == "count" and not is_few(dose)
    return too_many or min(dose.quantity.numbers) <= 0
