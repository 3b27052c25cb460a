"""The slides that a screen shows at one minute."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta

from kiosk.display import timetable
from kiosk.display.timetable import Slot
from kiosk.ideas import Idea, ideas_of
from ttp_assist.board import Board
from ttp_assist.store import Store, boards, catalogue
from ttp_assist.store.catalogue import Entry
from ttp_assist.store.screens import Screen, Showing

# A screen cannot scroll, so a long board is cut into pages of about this many pictures.
ROOM_ON_A_PAGE = 10
CHARACTERS_FOR_A_PICTURE = 40


@dataclass(frozen=True, slots=True)
class Slide:
    board: Board
    title: str = ""
    form: str = "cards"
    snapshot: Mapping[str, str] | None = None
    ideas: Sequence[Idea] = ()
    page: tuple[int, int] = (1, 1)
    now: Slot | None = None
    next: Slot | None = None
    until: datetime | None = None  # when it stops being true
    standby: bool = False  # shown only when no other slide can be


@dataclass(frozen=True, slots=True)
class Programme:
    slides: list[Slide] = field(default_factory=list)
    coming: tuple[datetime, Entry] | None = None
    waits_for_clock: bool = False


def programme(
    store: Store, screen: Screen, showings: Sequence[Showing], now: datetime | None
) -> Programme:
    """Boards whose time it is take the screen; otherwise the untimed ones take turns."""
    allowed = {entry.id: entry for entry in catalogue.for_reader(store, screen.person)}
    showings = [showing for showing in showings if showing.board in allowed]
    timed = [showing for showing in showings if showing.timed]
    runs = [(*run, each.board) for each in timed if now for run in timetable.runs(each, now)]
    due = {board: end for start, end, board in runs if now and start <= now < end}
    untimed = dict.fromkeys(showing.board for showing in showings if not showing.timed)
    slides = [slide for board, end in due.items() for slide in _slides(store, board, now, end)]
    for board in (board for board in untimed if board not in due):
        slides += (
            replace(slide, standby=True) if due else slide
            for slide in _slides(store, board, now, None)
            if not (due and (slide.now or slide.next))
        )
    later = min(((start, board) for start, _, board in runs if now and start > now), default=None)
    needs_clock = bool(timed) or any(allowed[board].form == "schedule" for board in untimed)
    return Programme(slides, later and (later[0], allowed[later[1]]), needs_clock and not now)


def pages(whole: Slide) -> list[Slide]:
    """Advice, such as to ask about allergies, is on every page, and a heading never ends one."""
    ideas = [idea for idea in ideas_of(whole.board) if idea.card.role != "small-print"]
    advice = [idea for idea in ideas if idea.card.role == "advice"]
    parts: list[list[Idea]] = [[]]
    for idea in (idea for idea in ideas if idea.card.role != "advice"):
        if parts[-1] and sum(map(_room_for, [*parts[-1], idea])) > ROOM_ON_A_PAGE:
            ends_in_heading = len(parts[-1]) > 1 and parts[-1][-1].card.role == "heading"
            parts.append([parts[-1].pop()] if ends_in_heading else [])
        parts[-1].append(idea)
    return [
        replace(whole, ideas=part + advice, page=(number, len(parts)))
        for number, part in enumerate(parts, 1)
        if part or advice
    ]


def _room_for(idea: Idea) -> float:
    return max(1, len(idea.card.tiles), len(idea.card.text) / CHARACTERS_FOR_A_PICTURE)


def _slides(
    store: Store, board: int, now: datetime | None, until: datetime | None
) -> Iterator[Slide]:
    saved = boards.get(store, board)
    if saved.draft:
        return
    whole = Slide(saved.board, saved.sheet.title, saved.sheet.form, saved.snapshot, until=until)
    moment = _moment(whole, now) if now and whole.form == "schedule" else None
    if moment:
        yield moment
    yield from pages(replace(whole, standby=moment is not None))


def _moment(whole: Slide, now: datetime) -> Slide | None:
    minute = now.hour * 60 + now.minute
    slots = timetable.slots(ideas_of(whole.board), now.weekday())
    current = next((slot for slot in slots if slot.start <= minute < slot.end), None)
    following = next((slot for slot in slots if slot.start > minute), None)
    change = current.end if current else following.start if following else None
    if change is None:
        return None
    until = datetime.combine(now.date(), time()) + timedelta(minutes=change)
    return replace(whole, now=current, next=following, until=min(until, whole.until or until))
