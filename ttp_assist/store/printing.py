"""A saved board as a file. Whether it was checked comes from the store, never from the caller."""

from dataclasses import replace
from datetime import date
from typing import Any

from ttp_assist.export import ExportOptions, export
from ttp_assist.store import boards, people, settings
from ttp_assist.store.boards import SavedBoard
from ttp_assist.store.database import Store


def export_saved(store: Store, saved: SavedBoard, format: str, wishes: dict[str, Any]) -> bytes:
    """`wishes` are the `ExportOptions` that differ from the board's own."""
    sheet, checked = saved.sheet, saved.confirmation
    owner = "" if sheet.person is None else people.names(store)[sheet.person]
    options = ExportOptions(layout=sheet.form, title=sheet.title, paper=settings.load(store).paper)
    options = replace(
        replace(options, **wishes),
        person=owner or (checked.person if checked else ""),
        confirmed_by=f"{checked.by}, {_spelt_out(checked.on)}" if checked else "",
        review_on=_spelt_out(checked.review_on) if checked and checked.review_on else "",
    )
    return export(saved.board, format, boards.kept_svgs(store, saved).__getitem__, options)


def _spelt_out(iso_date: str) -> str:
    """Day and month cannot be mistaken for each other: "2 March 2027"."""
    day = date.fromisoformat(iso_date)
    return f"{day.day} {day:%B %Y}"
