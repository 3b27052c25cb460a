"""What is now and what is next: among a screen's showings, and within a day schedule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from itertools import zip_longest

from kiosk.ideas import Idea, is_figure
from ttp_assist.board import Figure
from ttp_assist.store.screens import DAY, Showing

# How many minutes an entry stays "now" when its text gives no end and nothing follows sooner.
LONGEST_ENTRY = 120
LONGEST_DOSE = 30
# Written with no am or pm, an earlier hour than this could as well be in the afternoon.
EARLIEST_PLAIN_HOUR = 6


@dataclass(frozen=True, slots=True)
class Slot:
    ideas: tuple[Idea, ...]
    start: int  # minutes after midnight
    end: int


def runs(showing: Showing, now: datetime) -> Iterator[tuple[datetime, datetime]]:
    """Its start and end yesterday and today."""
    for day in (now.date() - timedelta(1), now.date()):
        if str(day.weekday()) in showing.days:
            start = datetime.combine(day, time()) + timedelta(minutes=showing.start)
            yield start, start + timedelta(minutes=showing.minutes)


def slots(ideas: Sequence[Idea], weekday: int) -> list[Slot]:
    """A day's entries. There are none if any time is unclear, since "now" would be a guess."""
    found: list[Slot] = []
    for idea in _on_day(ideas, weekday):
        clock = idea.parted("clock")[1]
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
    if plain and start < DAY // 2:
        if start < earliest or (labels[-1].endswith("pm") and start + DAY // 2 < minutes[-1]):
            start += DAY // 2
        elif start < EARLIEST_PLAIN_HOUR * 60:
            return None
    if start < earliest:
        return None
    ends = (end for last in minutes[1:] for end in (last, last + DAY // 2, DAY) if end > start)
    return start, next(ends, start + LONGEST_ENTRY)


def _ended(slot: Slot, following: Slot | None) -> Slot:
    end = min(slot.end, following.start if following else DAY)
    if any(idea.card.dose for idea in slot.ideas):
        end = min(end, slot.start + LONGEST_DOSE)
    return replace(slot, end=end)
