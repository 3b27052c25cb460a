"""Confirming a board's doses, which is what makes it fit for a reader."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from ttp_assist.editing.sheet import Sheet
from ttp_assist.errors import TtpError
from ttp_assist.store.boards import Confirmation

LONGEST_DETAIL = 80


@dataclass(frozen=True, slots=True)
class DoseCheck:
    matches: bool
    medicine: str = ""
    strength: str = ""
    route: str = ""


def is_chart(sheet: Sheet) -> bool:
    return sheet.form == "medicine-chart"


def confirmed(
    sheet: Sheet, checks: Sequence[DoseCheck], *, by: str, review_on: str = "", person: str = ""
) -> tuple[Sheet, Confirmation]:
    """`checks` has one entry for each of `sheet.doses()`. A chart needs every particular."""
    doses = list(sheet.doses())
    if not doses:
        raise TtpError("This board has no doses to confirm.")
    if len(checks) != len(doses) or not all(check.matches for check in checks):
        raise TtpError("Tick each dose that matches the label, or go back and correct the words.")
    chart = is_chart(sheet)
    confirmation = Confirmation(
        _detail(by, "your name", required=True),
        date.today().isoformat(),
        _review_date(review_on) if review_on or chart else "",
        _detail(person, "who the chart is for", required=chart and sheet.person is None),
    )
    for (index, at, card), check in zip(doses, checks, strict=True):
        if chart and card.dose:
            dose = replace(
                card.dose,
                medicine=_detail(check.medicine, "each medicine's name", required=True),
                strength=_detail(check.strength, "each medicine's strength", required=True),
                route=_detail(check.route, "how each medicine is taken", required=True),
            )
            sheet = sheet.with_card(index, at, replace(card, dose=dose))
    return sheet, confirmation


def _detail(text: str, what: str, *, required: bool) -> str:
    text = " ".join(text.split())
    if (required and not text) or len(text) > LONGEST_DETAIL:
        raise TtpError(f"Give {what}, in up to {LONGEST_DETAIL} characters.")
    return text


def _review_date(text: str) -> str:
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        raise TtpError("Give the date for reviewing these doses, as year-month-day.") from error
    if day < date.today():
        raise TtpError("The review date has passed: choose a later one.")
    return day.isoformat()
