"""What each screen shows, announcements, and the clock."""

from calendar import day_abbr
from datetime import datetime, time

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.care.done import done
from kiosk.context import assistant, store
from kiosk.display.feed import feed_of
from kiosk.studio import fields
from ttp_assist import clock
from ttp_assist.errors import TtpError
from ttp_assist.store import announcements, catalogue, people, screens
from ttp_assist.store.screens import DAY, EVERY_DAY, Showing

blueprint = Blueprint("screens", __name__, url_prefix="/screens")


@blueprint.get("")
def page() -> str:
    listed = screens.listed(store())
    return render_template(
        "care/screens.html",
        screens=listed,
        showings={each.id: screens.showings(store(), each.id) for each in listed},
        offered={each.id: catalogue.for_screen(store(), each.person) for each in listed},
        announced={each.id: announcements.current(store(), each.id) for each in listed},
        boards={entry.id: entry for entry in catalogue.listed(store())},
        names=people.names(store()),
        clock=clock.read(store()),
        days=list(day_abbr),
        when=_when,
        longest=announcements.LONGEST_TEXT,
    )


@blueprint.post("/add")
def add() -> ResponseReturnValue:
    screens.add(store(), request.form["name"], fields.person())
    return done("The screen is added. Now choose its boards.")


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    screens.remove(store(), fields.number("screen"))
    return done("The screen is removed, and its devices are unpaired.")


@blueprint.post("/pace")
def set_pace() -> ResponseReturnValue:
    screens.set_pace(store(), fields.number("screen"), fields.number("seconds"))
    return done("The pace is saved.")


@blueprint.post("/assign")
def assign() -> ResponseReturnValue:
    start, end = request.form.get("start", ""), request.form.get("end", "")
    try:
        hours = (time.fromisoformat(start), time.fromisoformat(end)) if start or end else None
    except ValueError:
        raise TtpError("Give both a start and an end, such as 09:30, or neither.") from None
    days = request.form.getlist("day")
    screens.assign(store(), fields.number("screen"), fields.number("board"), days, hours)
    return done("The board is on the screen's list.")


@blueprint.post("/unassign")
def unassign() -> ResponseReturnValue:
    screens.unassign(store(), fields.number("showing"))
    return done("The board is off the screen's list.")


@blueprint.get("/preview")
def preview() -> str:
    feed_url = url_for(".feed", screen=fields.number("screen"))
    return render_template("display/page.html", feed_url=feed_url, leave=url_for(".page"))


@blueprint.get("/feed")
def feed() -> Response:
    return feed_of(screens.get(store(), fields.number("screen")))


@blueprint.post("/announce")
def announce() -> ResponseReturnValue:
    """The caregiver sees the pictures first. They are nobody's own, as any screen may get them."""
    board = assistant().show_text(request.form["text"])
    announcements.check(board)
    listed = screens.listed(store())
    if "send" not in request.form:
        return render_template("care/announce.html", board=board, screens=listed)
    chosen = [screen.id for screen in listed if str(screen.id) in request.form.getlist("screen")]
    if not chosen:
        raise TtpError("Tick at least one screen.")
    announcements.send(store(), board, chosen, fields.number("minutes"))
    return done("The announcement is showing.")


@blueprint.post("/end-announcement")
def end_announcement() -> ResponseReturnValue:
    announcements.end(store(), fields.number("screen"))
    return done("The announcement has ended.")


@blueprint.post("/clock")
def set_clock() -> ResponseReturnValue:
    try:
        given = datetime.fromisoformat(request.form["time"]).replace(tzinfo=None)
    except ValueError:
        raise TtpError("Give today's date and the time.") from None
    clock.confirm(store(), given)
    return done("The time is set.")


def _when(showing: Showing) -> str:
    if not showing.timed:
        return "In rotation"
    days = ", ".join(day_abbr[int(day)] for day in showing.days)
    span = f"{_time_of(showing.start)} to {_time_of(showing.start + showing.minutes)}"
    hours = "all day" if showing.minutes == DAY else span
    return f"{'Every day' if showing.days == EVERY_DAY else days}, {hours}"


def _time_of(minutes: int) -> str:
    return f"{time(*divmod(minutes % DAY, 60)):%H:%M}"
