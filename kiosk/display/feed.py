"""What a display is told each time it asks."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from threading import Lock

from flask import Response, jsonify, render_template, request

from kiosk.context import store
from kiosk.display.programme import Programme, Slide, pages, programme
from ttp_assist import clock
from ttp_assist.board import Board
from ttp_assist.store import Store, announcements, catalogue, screens
from ttp_assist.store.screens import USUAL_SECONDS, Screen, Showing

SCREENS_KEPT_READY = 32

_rendering = Lock()  # so that displays of one screen do not all work out the same slides


@dataclass(frozen=True, slots=True)
class Cause:
    """Everything that a screen's slides depend on."""

    store: Store
    screen: Screen | None
    minute: datetime | None
    showings: tuple[Showing, ...] = ()
    revisions: tuple[tuple[int, int], ...] = ()
    announcement: Board | None = None


def feed_of(screen: Screen | None) -> Response:
    """Slides are sent only when they differ from those that the display says it has."""
    now = clock.trusted_time(store())
    minute = now and now.replace(second=0, microsecond=0)
    cause, announced = Cause(store(), screen, minute), None
    if screen:
        announced = announcements.current(store(), screen.id)
        cause = Cause(
            store(),
            screen,
            minute,
            tuple(screens.showings(store(), screen.id)),
            tuple(
                (each.id, each.revision) for each in catalogue.for_reader(store(), screen.person)
            ),
            announced.board if announced else None,
        )
    with _rendering:
        html, version, ends = _rendered(cause)
    lives = [(end - now).total_seconds() if end and now else None for end in ends]
    return jsonify(
        version=version,
        html=None if request.args.get("has") == version else html,
        announcement=announced and announced.seconds_left,
        lives=lives,
        seconds=screen.seconds if screen else USUAL_SECONDS,
        time=now and _spoken_time(now),
        day=now and f"{now:%A} {now.day} {now:%B}",
    )


@lru_cache(SCREENS_KEPT_READY)
def _rendered(cause: Cause) -> tuple[str, str, list[datetime | None]]:
    shown = Programme()
    if cause.screen:
        shown = programme(cause.store, cause.screen, cause.showings, cause.minute)
    announced = pages(Slide(cause.announcement)) if cause.announcement else []
    html = render_template(
        "display/slides.html", programme=shown, announced=announced, spoken_time=_spoken_time
    )
    return html, sha256(html.encode()).hexdigest()[:16], [slide.until for slide in shown.slides]


def _spoken_time(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"
