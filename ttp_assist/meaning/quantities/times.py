"""Clock times, days of the week and parts of the day."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from ttp_assist.board import Figure, PartOfDay
from ttp_assist.meaning.english import listed, table, word_set
from ttp_assist.meaning.english.phrases import Phrases
from ttp_assist.meaning.quantities.numbers import at, quantity_words, read_number
from ttp_assist.meaning.quantities.quantity import Quantity

_DATA = table("quantities")
_RANGE_WORDS = quantity_words("range_words") - {"or"}
_PARTS = Phrases(_DATA["parts_of_day"])
_DAY_NAMES = listed(_DATA["weekdays"]["names"])
_SHORT_DAYS = {
    name: day
    for day, names in enumerate(listed(_DATA["weekdays"]["short"]))
    for name in names.split()
}
_CLOCK = re.compile(r"([0-9]{1,2})([:.])([0-5][0-9])")
_BETWEEN_PARTS = quantity_words("between_parts_of_day") | {","}


@dataclass(frozen=True, slots=True)
class _Time:
    end: int
    hour: int
    minute: int = 0
    half: str = ""  # am or pm
    certain: bool = False  # it could not be any other kind of number
    name: str = ""

    @property
    def label(self) -> str:
        minutes = f":{self.minute:02}" if self.minute or not self.half else ""
        return self.name or f"{self.hour}{minutes} {self.half}".strip()

    @property
    def on_a_24_hour_clock(self) -> tuple[int, int]:
        hour = self.hour % 12 + 12 * (self.half == "pm") if self.half else self.hour
        return hour % 24, self.minute


def read_clock(words: Sequence[str], start: int) -> Quantity | None:
    first = _time(words, start)
    if not first:
        return None
    link = at(words, first.end)
    ranged = link in _RANGE_WORDS and (link != "and" or at(words, start - 1) == "between")
    second = _time(words, first.end + ranged) if ranged or first.half else None
    if second and not ranged and not second.name:
        second = None
    times = [first, second] if second else [first]
    end = times[-1].end
    led = at(words, start - 1) in quantity_words("clock_leads")
    closes = at(words, end) in {"", ",", *quantity_words("clock_tails")}
    likely = led and closes and len(times) == 1 and 0 < first.hour <= 12
    # "Open 8.30-4.30."
    likely |= len(times) == 2 and not quantity_words("opening_words").isdisjoint(words[:start])
    if not (likely or any(time.certain for time in times)):
        return None
    figure = Figure(
        "clock",
        "–".join(time.label for time in times),
        times=tuple(time.on_a_24_hour_clock for time in times),
    )
    return Quantity(end, figure, tuple(float(time.hour) for time in times if not time.name))


def _time(words: Sequence[str], start: int) -> _Time | None:
    word = at(words, start)
    if word in _DATA["clock_words"]:
        return _Time(start + 1, _DATA["clock_words"][word], certain=True, name=word)
    if word in _DATA["clock_minutes"] and (spoken := _spoken_time(words, start)):
        return spoken
    if clock := _CLOCK.fullmatch(word):
        hour, minute, end = int(clock[1]), int(clock[3]), start + 1
    elif (number := read_number(words, start)) and number[0].is_integer():
        hour, minute, end = int(number[0]), 0, number[1]
    else:
        return None
    suffix = at(words, end)
    half = suffix if suffix in ("am", "pm") and hour <= 12 else ""
    marked = suffix in quantity_words("clock_suffixes")
    if hour > 24:
        return None
    return _Time(end + marked, hour, minute, half, marked or bool(clock and clock[2] == ":"))


def _spoken_time(words: Sequence[str], start: int) -> _Time | None:
    """Such as "half past six", and after "at" also "ten to nine" and "half six"."""
    minutes, link = _DATA["clock_minutes"][words[start]], at(words, start + 1)
    linked = link in ("past", "to")
    plain = linked and (link == "past" or words[start] == "quarter")
    led = at(words, start - 1) == "at" and linked != (words[start] == "half")
    hour = _time(words, start + 1 + linked) if plain or led else None
    if not hour or hour.minute:
        return None
    if link != "to":
        return _Time(hour.end, hour.hour, minutes, hour.half, True)
    earlier = (hour.hour - 1) or 12
    half = "" if hour.hour == 12 else hour.half
    name = f"{earlier}:{60 - minutes} {half}".strip()
    return _Time(hour.end, earlier, 60 - minutes, half, True, name)


def read_parts_of_day(words: Sequence[str], start: int) -> Quantity | None:
    parts: list[str] = []
    index = end = start
    while found := _PARTS.match(words, index):
        parts.append(found[0])
        index = end = found[1]
        while at(words, index) in _BETWEEN_PARTS:
            index += 1
    if not parts:
        return None
    ticked = cast(tuple[PartOfDay, ...], tuple(p for p in _DATA["parts_of_day"] if p in parts))
    return Quantity(end, Figure("day-strip", ", ".join(ticked), parts_of_day=ticked))


def read_weekdays(words: Sequence[str], start: int, hyphenated: Sequence[bool]) -> Quantity | None:
    days: list[int] = []
    index = end = start
    spelt_out = ranged = False
    while named := _days(at(words, index)):
        spelt_out |= words[index] not in _SHORT_DAYS
        if days and (ranged or hyphenated[index]):
            days += [(days[-1] + step) % 7 for step in range(1, (named[0] - days[-1]) % 7)]
        days += named
        index = end = index + 1
        index += at(words, index) == "."
        ranged = at(words, index) in _RANGE_WORDS - {"and"}
        while at(words, index) in _RANGE_WORDS | {",", "/"}:
            index += 1
    if not days or not (spelt_out or len(days) > 1 or _is_short_day(words, start)):
        return None
    label = ", ".join(_DAY_NAMES[day][:3].title() for day in dict.fromkeys(days))
    return Quantity(end, Figure("weekdays", label, weekdays=tuple(sorted(set(days)))))


def _is_short_day(words: Sequence[str], index: int) -> bool:
    """Whether a lone short form is a day: "sat" and "sun" are also words."""
    timed = at(words, index + 1)[:1].isdigit() and at(words, index - 1) not in word_set("subjects")
    led = at(words, index - 1) in quantity_words("day_leads")
    return timed or led or words[index] not in quantity_words("days_that_are_words")


def _days(word: str) -> list[int]:
    if word in _SHORT_DAYS:
        return [_SHORT_DAYS[word]]
    singular = word.removesuffix("s")
    if singular in _DAY_NAMES:
        return [_DAY_NAMES.index(singular)]
    return _DATA["weekdays"]["groups"].get(singular, [])
