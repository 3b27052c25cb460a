"""Checking each dose against the label."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.context import assistant, store
from kiosk.studio import fields
from ttp_assist.editing.doses import DoseCheck, confirmed, is_chart
from ttp_assist.errors import TtpError
from ttp_assist.store import boards

blueprint = Blueprint("doses", __name__, url_prefix="/boards/<int:board>/doses")


@blueprint.get("")
def page(board: int, problem: str = "") -> str:
    saved = boards.get(store(), board)
    chart = is_chart(saved.sheet)
    return render_template("studio/doses.html", saved=saved, chart=chart, problem=problem)


@blueprint.post("")
def confirm(board: int) -> ResponseReturnValue:
    saved, form = fields.seen(board), request.form
    checks = [
        DoseCheck(
            f"matches-{number}" in form,
            *(form.get(f"{name}-{number}", "") for name in ("medicine", "strength", "route")),
        )
        for number, _ in enumerate(saved.sheet.doses())
    ]
    particulars = {name: form.get(name, "") for name in ("by", "review_on", "person")}
    try:
        sheet, confirmation = confirmed(saved.sheet, checks, **particulars)
    except TtpError as error:
        return page(board, str(error)), 400
    boards.save(store(), saved, sheet, assistant().artwork, confirmation=confirmation)
    flash("The doses are confirmed. Go through the board with the person who will use it.")
    return redirect(url_for("studio.printing.page", board=board), 303)
