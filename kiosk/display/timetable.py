"""What is now and what is next: among a screen's showings, and within a day schedule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import zip_longest

from kiosk.ideas import Idea, is_figure
from ttp_assist.board import Figure
from ttp_assist.store.screens import DAY, Showing

# How many minutes an entry stays "now" when its text gives no end and nothing follows sooner.
LONGEST_ENTRY = 120
LONGEST_DOSE = 30
# Written with no am or pm, an earlier hour than this could as well be in the afternoon.
EARLIEST_PLAIN_HOUR = 6
NOON = DAY // 2

# Seconds since 1970. Unlike a time of day, none is skipped or repeated when the clocks change.
Instant = float


@dataclass(frozen=True, slots=True)
class Slot:
    ideas: tuple[Idea, ...]
    start: int  # minutes after midnight
    end: int

    @property
    def has_dose(self) -> bool:
        return any(idea.card.dose for idea in self.ideas)


@dataclass(frozen=True, slots=True)
class Moment:
    now: Slot | None
    next: Slot | None
    until: Instant


def runs(showing: Showing, now: Instant) -> Iterator[tuple[Instant, Instant]]:
    """Its start and end yesterday and today."""
    today = date.fromtimestamp(now)
    for day in (today - timedelta(1), today):
        if str(day.weekday()) in showing.days:
            yield _instant(day, showing.start), _instant(day, showing.start + showing.minutes)


def moment(ideas: Sequence[Idea], now: Instant) -> Moment | None:
    """None once the day's entries are over, or if their times are unclear."""
    today = date.fromtimestamp(now)
    spans = [(*_span_on(today, slot), slot) for slot in _slots(ideas, today.weekday())]
    spans.sort(key=lambda span: span[0])
    begun = [(end, slot) for start, end, slot in spans if start <= now < end]
    coming = [(start, slot) for start, _, slot in spans if start > now]
    changes = [instant for instant, _ in begun[-1:] + coming[:1]]
    if not changes:
        return None
    return Moment(begun[-1][1] if begun else None, coming[0][1] if coming else None, min(changes))


def _instant(day: date, minutes: int) -> Instant:
    """A time that comes twice is the first, and one that is skipped comes an hour late."""
    return (datetime.combine(day, time()) + timedelta(minutes=minutes)).timestamp()


def _span_on(day: date, slot: Slot) -> tuple[Instant, Instant]:
    start = _instant(day, slot.start)
    if slot.has_dose:
        return start, start + 60 * min(slot.end - slot.start, LONGEST_DOSE)
    return start, _instant(day, slot.end)


def _slots(ideas: Sequence[Idea], weekday: int) -> list[Slot]:
    """A day's entries. There are none if any time is unclear, since "now" would be a guess."""
    found: list[Slot] = []
    for idea in _on_day(ideas, weekday):
        clock = idea.only("clock")
        if clock is None or clock.figure is None or clock.figure.bound:
            if found and idea.card.role != "heading":
                found[-1] = replace(found[-1], ideas=(*found[-1].ideas, idea))
            continue
        span = _span(clock.figure, found[-1].start if found else 0)
        if span is None:
            return []
        if found and span[0] == found[-1].start:
            found[-1] = replace(found[-1], ideas=(*found[-1].ideas, idea))
        else:
            found.append(Slot((idea,), *span))
    return [_ended(slot, following) for slot, following in zip_longest(found, found[1:])]


def _on_day(ideas: Sequence[Idea], weekday: int) -> Iterator[Idea]:
    """A line that names its days holds only on those; a line of days alone heads what follows."""
    section_holds = True
    for idea in ideas:
        named = [t for t in idea.card.tiles if is_figure(t, "weekdays")]
        holds = all(
            (weekday in t.figure.weekdays) != (t.mark == "no" or t.relation == "except")
            for t in named
            if t.figure
        )
        if named and (idea.card.role == "heading" or len(named) == len(idea.card.tiles)):
            section_holds = holds
        elif holds and section_holds:
            yield idea


def _span(clock: Figure, earliest: int) -> tuple[int, int] | None:
    """The start and end. A bare "1:00" after "11:30" is in the afternoon."""
    minutes = [hour * 60 + minute for hour, minute in clock.times]
    labels = clock.label.split("–")
    if not minutes:
        return None
    start, plain = minutes[0], not any(letter.isalpha() for letter in labels[0])
    if plain and start < NOON:
        if start < earliest or (labels[-1].endswith("pm") and start + NOON < minutes[-1]):
            start += NOON
        elif start < EARLIEST_PLAIN_HOUR * 60:
            return None
    if start < earliest:
        return None
    ends = (end for last in minutes[1:] for end in (last, last + NOON, DAY) if end > start)
    return start, next(ends, start + LONGEST_ENTRY)


def _ended(slot: Slot, following: Slot | None) -> Slot:
    return replace(slot, end=min(slot.end, following.start if following else DAY))
