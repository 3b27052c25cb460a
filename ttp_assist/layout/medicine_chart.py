"""Medicines by time of day. Cards keep their order, so a warning stays with its medicine."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from ttp_assist.board import Board, Card, Dose, PartOfDay, Tile
from ttp_assist.layout.card import (
    GAP,
    PADDING,
    SMALLEST_TILE,
    TEXT_SIZE,
    evidence,
    framed,
    heading,
    square,
    tile_rows,
    words,
)
from ttp_assist.layout.cards import flow
from ttp_assist.layout.notes import BLANK, day_columns
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import (
    ACCENT,
    EDGE,
    INK,
    SOFT_INK,
    WHITE,
    Block,
    Box,
    Icon,
    beside,
    centre,
    stack,
)
from ttp_assist.layout.text import paragraph, size_to_fit

_TICKED = "#dff3e4"
_COLUMN = 76
_ANY_MEDICINE = "medicine"  # the picture for a name that the lexicon has no other for
_OUTSIDE_THE_GRID = {
    "daily": "Every day",
    "as-needed": "Only when needed",
    "weekly": "Weekly: not every day",
    "tapering": "The dose changes: follow the words",
    "other": "Follow the words",
}


def _is_amount(tile: Tile, kinds: Sequence[str] = ("count", "measure")) -> bool:
    return tile.figure is not None and tile.figure.kind in kinds and not tile.figure.bound


def _is_strip(tile: Tile) -> bool:
    return tile.figure is not None and tile.figure.kind == "day-strip"


def in_daily_grid(card: Card) -> bool:
    """Only a sure, daily dose whose text names every one of its times."""
    dose = card.dose
    if dose is None or card.unsure or dose.schedule != "daily" or not dose.parts_of_day:
        return False
    every_time_named = dose.times_a_day in (None, len(set(dose.parts_of_day)))
    one_amount = sum(_is_amount(tile, ["count"]) for tile in card.tiles) < 2
    forbidden = any(_is_amount(tile) and tile.mark == "no" for tile in card.tiles)
    # Ticks cannot say "not at night", "except at night" or "morning or night".
    strips = [tile for tile in card.tiles if _is_strip(tile)]
    plain_times = len(strips) < 2 and not any(tile.mark == "no" or tile.relation for tile in strips)
    return every_time_named and one_amount and plain_times and not forbidden


def _belongs_to_the_dose_before(card: Card) -> bool:
    """The rest of its sentence, or its limit. Any other card may be about the next medicine."""
    is_limit = any(tile.figure and tile.figure.bound for tile in card.tiles)
    return not (_stands_alone(card) or card.unsure) and (card.continues or is_limit)


def _whole_doses(cards: Sequence[Card]) -> list[Card]:
    """One card for each dose, as a second box would look like a second dose."""
    groups: list[list[Card]] = []
    for card in cards:
        if groups and groups[-1][0].dose and _belongs_to_the_dose_before(card):
            groups[-1].append(card)
        else:
            groups.append([card])
    return [
        replace(
            group[0],
            text=" ".join(dict.fromkeys(card.text for card in group)),
            tiles=tuple(tile for card in group for tile in card.tiles),
        )
        for group in groups
    ]


def _repeats_the_label(tile: Tile, dose: Dose) -> bool:
    """The medicine's name or strength, with no picture of its own, would crowd out the amount."""
    if tile.figure or tile.mark or tile.relation:
        return False
    if tile.picture and tile.picture.name != _ANY_MEDICINE:
        return False
    label = ("".join(fact.casefold().split()) for fact in (dose.medicine, dose.strength) if fact)
    return "".join(tile.words.casefold().split()) in label


def _label(dose: Dose, width: float) -> Block:
    name = paragraph(dose.medicine or f"Medicine: {BLANK}", width, 24, bold=True)
    facts = {"Strength": dose.strength, "Dose": dose.amount, "Route": dose.route}
    line = " · ".join(f"{fact}: {value or BLANK}" for fact, value in facts.items())
    return stack([name, paragraph(line, width, TEXT_SIZE, colour=SOFT_INK)])


def _column(part: PartOfDay, ticked: bool, width: float) -> Block:
    size = size_to_fit("afternoon", width - 6, 17, 9)
    name = paragraph(part, width, size, bold=ticked, centred=True)
    answer = square(Icon("tick", 44)) if ticked else Block(44, 44)
    content = stack([centre(square(Icon(part, 56)), width), name, centre(answer, width)], 2)
    height = content.height + 10
    frame = Box(width, height, _TICKED, INK, 6, 2) if ticked else Box(width, height, WHITE, EDGE, 6)
    return Block(width, height).put(frame).put(content, 0, 5)


def _dose_row(
    card: Card, dose: Dose, columns: Sequence[PartOfDay], width: float, options: ExportOptions
) -> Block:
    """The amount is drawn once and its times are ticked: copies in each column would add up."""
    inner = width - 2 * PADDING
    tiles = [tile for tile in card.tiles if not _repeats_the_label(tile, dose)]
    if in_daily_grid(card):
        each = min(_COLUMN, inner * 0.62 / len(columns))
        grid = beside((_column(part, part in dose.parts_of_day, each) for part in columns), 4)
        room = inner - grid.width - GAP
        pictures = tile_rows([t for t in tiles if not _is_strip(t)], room, SMALLEST_TILE)
        pictures.width = room
        body = beside([pictures, grid], GAP)
    else:
        when = paragraph(_OUTSIDE_THE_GRID[dose.schedule], inner, 22, bold=True, colour=ACCENT)
        body = stack([when, tile_rows(tiles, inner, SMALLEST_TILE)], 6)
    content = stack([_label(dose, inner), body, words(card, inner), evidence(card, inner)], 8)
    return framed(content, width, options, unsure=card.unsure)


def _stands_alone(card: Card) -> bool:
    return card.dose is not None or card.role == "heading"


def medicine_chart(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    cards = _whole_doses(board.cards)
    doses = [card.dose for card in cards if card.dose and in_daily_grid(card)]
    columns = day_columns({part for dose in doses for part in dose.parts_of_day})
    others: list[Card] = []
    for card, following in zip_longest(cards, cards[1:]):
        if not _stands_alone(card):
            others.append(card)
            continue
        yield from flow(others, width, options)
        others = []
        if card.dose:
            row = _dose_row(card, card.dose, columns, width, options)
            # What follows a dose is often its warning, which must not go to another page.
            row.keep_with_next = following is not None and not _stands_alone(following)
            yield row
        else:
            yield heading(card, width)
    yield from flow(others, width, options)
