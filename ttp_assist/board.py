"""Board > Card > Tile: the one document that every part shares."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args

from clipart_db.picture import Picture

FORMAT = 1
MOST_TILES_ON_A_CARD = 5

Kind = Literal["sign", "medicine", "menu", "steps", "story"]
KINDS: tuple[Kind, ...] = get_args(Kind)

Mark = Literal["no", "warning", "must", "safe", "allowed", "contains", "may-contain"]
Relation = Literal["before", "after", "until", "if", "unless", "except", "only", "or", "away-from"]
Bound = Literal["at-most", "at-least", "under", "over"]
PartOfDay = Literal["morning", "midday", "afternoon", "evening", "night"]
Schedule = Literal["daily", "as-needed", "weekly", "tapering", "other"]

FigureKind = Literal[
    "count",  # so many of the tile's picture, or the bare numeral where it has none
    "measure",  # an amount in `unit` (ml, mg, g, teaspoon, mph, m), of the tile's picture if any
    "clock",  # `numbers` are hours as written; `times` are the full times
    "duration",  # for so many `unit`s (second, minute, hour, day, week, month, year)
    "interval",  # once every so many `unit`s
    "frequency",  # so many times in one `unit`, with no time of day implied
    "day-strip",  # ticks `parts_of_day`, and no others
    "weekdays",  # ticks `weekdays`
    "price",  # `unit` is the currency as written
    "temperature",  # `unit` is °C, °F, ° or gas mark
    "age",  # `unit` is year or month
]

# Left, top, right and bottom, as shares of the upright photo.
Region = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Figure:
    """How a tile draws its numbers. Two numbers are a range."""

    kind: FigureKind
    label: str = ""  # the numerals to draw, with their unit: "2–3", "½", "5 ml", "8:30 am"
    unit: str = ""
    bound: Bound | None = None
    times: tuple[tuple[int, int], ...] = ()  # hour and minute
    parts_of_day: tuple[PartOfDay, ...] = ()
    weekdays: tuple[int, ...] = ()  # Monday is 0


@dataclass(frozen=True, slots=True)
class Tile:
    """One picture with its caption. A figure that needs no artwork has the source `figure`."""

    words: str
    lemma: str
    caption: str
    picture: Picture | None = None
    mark: Mark | None = None
    numbers: tuple[float, ...] = ()
    absent: bool = False  # with the mark "no": not there or not needed, rather than forbidden
    relation: Relation | None = None
    figure: Figure | None = None
    rank: float = 0.0  # importance within the board, from 0 to 1
    why: str = ""  # for people to read; no code decides by it
    stays_words: bool = False  # a name, or a word that a picture would misstate here
    chosen: bool = False  # a caregiver picked its picture, or took it away


@dataclass(frozen=True, slots=True)
class Dose:
    """What a card says about taking a medicine. A field that the text does not give is empty."""

    amount: str
    medicine: str = ""
    strength: str = ""
    route: str = ""
    schedule: Schedule = "other"
    parts_of_day: tuple[PartOfDay, ...] = ()
    times_a_day: int | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """One idea: a sentence, a step, a dish."""

    text: str
    tiles: tuple[Tile, ...] = ()
    unsure: bool = False
    doubt: str = ""  # why an unsure card withholds its pictures
    role: Literal["idea", "heading", "advice", "small-print"] = "idea"
    continues: bool = False  # the rest of the previous card's idea, which had too many tiles
    dose: Dose | None = None
    region: Region | None = None
    crop: str | None = None  # a data URI of the photographed line that a dose came from


@dataclass(frozen=True, slots=True)
class Notice:
    """A message to the reader, which is itself a picture with a few words."""

    code: str
    text: str
    picture: Picture | None = None


@dataclass(frozen=True, slots=True)
class Board:
    kind: Kind
    text: str
    cards: tuple[Card, ...] = ()
    notice: Notice | None = None
    format: int = FORMAT

    def tiles(self) -> Iterator[Tile]:
        for card in self.cards:
            yield from card.tiles

    def to_json(self) -> str:
        return json.dumps(self, default=_fields)


def _fields(value: Any) -> dict[str, object]:
    """Quicker than `dataclasses.asdict`, which copies every value."""
    return {name: getattr(value, name) for name in value.__slots__}
