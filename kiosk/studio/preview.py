"""What the editor shows of a sheet. Only the steps that the page does not yet hold are drawn."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b

from flask import Response, get_template_attribute, jsonify, render_template, request

from ttp_assist.board import Card
from ttp_assist.editing.gaps import gaps
from ttp_assist.editing.sheet import Sheet
from ttp_assist.store.boards import SavedBoard
from ttp_assist.store.documents import to_json


@dataclass(frozen=True, slots=True)
class Row:
    """All that a step's markup depends on. Its position is left to the page."""

    text: str
    cards: tuple[Card, ...]
    movable: bool
    can_rise: bool
    can_fall: bool
    can_join: bool
    joined: bool


def rows(sheet: Sheet) -> dict[str, Row]:
    """In order, each under a key that stays the same for as long as its markup would."""
    movable = {index for index, step in enumerate(sheet.steps) if step.sentence is not None}
    keyed: dict[str, Row] = {}
    repeats: Counter[str] = Counter()
    for index, step in enumerate(sheet.steps):
        row = Row(
            step.text,
            step.cards,
            movable=index in movable,
            can_rise=index - 1 in movable,
            can_fall=index + 1 in movable,
            can_join=sheet.can_join(index),
            joined=sheet.is_joined(index),
        )
        digest = blake2b(to_json(row).encode(), digest_size=6).hexdigest()
        repeats[digest] += 1
        keyed[f"{digest}-{repeats[digest]}"] = row
    return keyed


def checks(saved: SavedBoard) -> str:
    return render_template("studio/checks.html", saved=saved, gaps=gaps(saved.sheet))


def answer(saved: SavedBoard, unsaved: Sheet | None = None) -> Response:
    sheet = unsaved or saved.sheet
    keyed, held = rows(sheet), set(request.form.get("held", "").split())
    step = get_template_attribute("studio/step.html", "step")
    return jsonify(
        revision=saved.revision,
        words={"title": sheet.title, "text": sheet.text},
        form=sheet.form,
        person=sheet.person,
        undo=saved.can_undo,
        redo=saved.can_redo,
        order=list(keyed),
        drawn={
            key: step(key, row, saved.snapshot) for key, row in keyed.items() if key not in held
        },
        # Not at each key, when half a word would always be worth a look.
        checks=None if unsaved else checks(saved),
    )
