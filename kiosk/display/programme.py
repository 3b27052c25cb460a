"""The slides that a screen shows at one minute."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from kiosk.display import timetable
from kiosk.display.paging import pages_of
from kiosk.display.timetable import Instant, Moment
from kiosk.ideas import Idea, ideas_of
from ttp_assist.board import Board
from ttp_assist.store import Store, boards, catalogue, screens
from ttp_assist.store.catalogue import Entry
from ttp_assist.store.screens import Screen, Showing


@dataclass(frozen=True, slots=True)
class Slide:
    board: Board
    title: str = ""
    form: str = "cards"
    snapshot: Mapping[str, str] | None = None
    ideas: Sequence[Idea] = ()
    page: tuple[int, int] = (1, 1)
    moment: Moment | None = None  # now and next, in place of a page
    until: Instant | None = None  # when it stops being true
    standby: bool = False  # shown only when no other slide can be


@dataclass(frozen=True, slots=True)
class Programme:
    slides: list[Slide] = field(default_factory=list)
    coming: tuple[Instant, Entry] | None = None
    needs_clock: bool = False


def listed_on(store: Store, screen: Screen) -> tuple[tuple[Showing, Entry], ...]:
    """A screen's showings with their boards, less any that it may no longer show."""
    allowed = {entry.id: entry for entry in catalogue.for_screen(store, screen.person)}
    listed = screens.showings(store, screen.id)
    return tuple((each, allowed[each.board]) for each in listed if each.board in allowed)


def programme(
    store: Store, showings: Sequence[tuple[Showing, Entry]], now: Instant | None
) -> Programme:
    """Boards whose time it is take the screen; otherwise the untimed ones take turns."""
    timed = [(showing, entry) for showing, entry in showings if showing.timed]
    untimed = dict.fromkeys(entry for showing, entry in showings if not showing.timed)
    due: dict[Entry, Instant] = {}
    later: list[tuple[Instant, Entry]] = []
    if now:
        for showing, entry in timed:
            for start, end in timetable.runs(showing, now):
                if start > now:
                    later.append((start, entry))
                elif now < end:
                    due[entry] = max(end, due.get(entry, end))
    slides = [slide for entry, end in due.items() for slide in _slides(store, entry, now, end)]
    turns = [slide for entry in untimed if entry not in due for slide in _slides(store, entry, now)]
    if due:
        turns = [replace(slide, standby=True) for slide in turns if not slide.moment]
    needs_clock = bool(timed) or any(entry.form == "schedule" for entry in untimed)
    return Programme(slides + turns, min(later, key=lambda run: run[0], default=None), needs_clock)


def pages(whole: Slide) -> list[Slide]:
    parts = pages_of(whole.board)
    return [replace(whole, ideas=part, page=(n, len(parts))) for n, part in enumerate(parts, 1)]


def _slides(
    store: Store, entry: Entry, now: Instant | None, until: Instant | None = None
) -> Iterator[Slide]:
    saved = boards.get(store, entry.id)
    if saved.revision != entry.revision:
        return  # It has just been changed, and may no longer be fit for this screen.
    whole = Slide(saved.board, saved.sheet.title, saved.sheet.form, saved.snapshot, until=until)
    is_schedule = whole.form == "schedule"
    moment = timetable.moment(ideas_of(whole.board), now) if now and is_schedule else None
    if moment:
        yield replace(whole, moment=moment, until=min(moment.until, until or moment.until))
    yield from pages(replace(whole, standby=moment is not None))
