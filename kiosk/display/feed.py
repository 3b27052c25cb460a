"""What a display is told each time it asks."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from threading import Lock

from flask import Response, jsonify, render_template, request

from kiosk.context import store
from kiosk.display.programme import Slide, listed_on, pages, programme
from kiosk.display.timetable import Instant
from ttp_assist import clock
from ttp_assist.board import Board
from ttp_assist.store import Store, announcements
from ttp_assist.store.catalogue import Entry
from ttp_assist.store.screens import USUAL_SECONDS, Screen, Showing

SCREENS_KEPT_READY = 32

_rendering = Lock()  # so that displays of one screen do not all work out the same slides


@dataclass(frozen=True, slots=True)
class Cause:
    """Everything that a screen's slides depend on."""

    store: Store
    screen: Screen | None
    minute: Instant | None
    doubt: str
    showings: tuple[tuple[Showing, Entry], ...]
    announcement: Board | None


def feed_of(screen: Screen | None) -> Response:
    """Slides are sent only when they differ from those that the display says it has."""
    reading = clock.read(store())
    now = reading.now
    minute = now.replace(second=0, microsecond=0).timestamp() if now else None
    showings = listed_on(store(), screen) if screen else ()
    announced = announcements.current(store(), screen.id) if screen else None
    announcement = announced.board if announced else None
    with _rendering:
        html, version, ends = _rendered(
            Cause(store(), screen, minute, reading.doubt, showings, announcement)
        )
    return jsonify(
        version=version,
        html=None if request.args.get("has") == version else html,
        announcement=announced and announced.seconds_left,
        lives=[end - now.timestamp() if end and now else None for end in ends],
        seconds=screen.seconds if screen else USUAL_SECONDS,
        time=now and _spoken_time(now.timestamp()),
        day=now and f"{now:%A} {now.day} {now:%B}",
    )


@lru_cache(SCREENS_KEPT_READY)
def _rendered(cause: Cause) -> tuple[str, str, list[Instant | None]]:
    shown = programme(cause.store, cause.showings, cause.minute)
    html = render_template(
        "display/slides.html",
        screen=cause.screen,
        programme=shown,
        announced=pages(Slide(cause.announcement)) if cause.announcement else [],
        doubt=cause.doubt,
        spoken_time=_spoken_time,
    )
    return html, sha256(html.encode()).hexdigest()[:16], [slide.until for slide in shown.slides]


def _spoken_time(instant: Instant) -> str:
    local = datetime.fromtimestamp(instant)
    return f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'}"
