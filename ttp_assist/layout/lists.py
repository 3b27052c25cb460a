"""Layouts with one card in each row: pictures left, words right."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ttp_assist.board import Board, Card, Tile
from ttp_assist.layout.card import (
    CAPTION_OVERHANG,
    GAP,
    PADDING,
    SMALLEST_TILE,
    captioned,
    evidence,
    framed,
    heading,
    square,
    tile_rows,
    words,
)
from ttp_assist.layout.notes import step_numbers
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import ACCENT, INK, WHITE, Block, Box, TileImage, beside, stack
from ttp_assist.layout.text import paragraph, size_to_fit

_BADGE = 46
_NARROWEST_TEXT = 165
_CELL = SMALLEST_TILE + CAPTION_OVERHANG
_NOTHING = Block(0)

# A card, with what stands to its left and to its right.
Entry = tuple[Card, Block, Block]


def _row(
    entry: Entry, width: float, options: ExportOptions, usual: int, size: float, text_size: float
) -> Block:
    """Words start after `usual` tiles, so that they line up; with no room, they go on top."""
    card, left, right = entry
    inner = width - 2 * PADDING - sum(side.width + GAP for side in (left, right) if side.width)
    room = inner - _NARROWEST_TEXT - GAP
    if len(card.tiles) * (SMALLEST_TILE + GAP + 4) - GAP <= room:
        pictures = tile_rows(card.tiles, room, size)
        pictures.width = min(
            room, max(pictures.width, usual * (size + CAPTION_OVERHANG + GAP) - GAP)
        )
        rest = inner - pictures.width - GAP
        text = stack([words(card, rest, text_size), evidence(card, rest)], 6)
        body = beside([pictures, text], GAP, centred=True)
    else:
        parts = (
            words(card, inner, text_size),
            tile_rows(card.tiles, inner, size),
            evidence(card, inner),
        )
        body = stack(parts, 6)
    body.width = inner
    content = beside([left, body, right], GAP, centred=True)
    return framed(content, width, options, unsure=card.unsure, height=content.height + 18)


def _list(
    entries: list[Entry],
    width: float,
    options: ExportOptions,
    size: float = SMALLEST_TILE,
    text_size: float = 22,
) -> Iterator[Block]:
    counts = [len(card.tiles) for card, _, _ in entries if card.role != "heading"]
    usual = min(2, max(counts, default=0))
    for entry in entries:
        if entry[0].role == "heading":
            yield heading(entry[0], width)
        else:
            yield _row(entry, width, options, usual, size, text_size)


def _badge(number: int | None, continues: bool) -> Block:
    """A step that continues repeats its number, hollow."""
    badge = Block(_BADGE, _BADGE)
    if number is None:
        return badge
    fill, ink = (WHITE, ACCENT) if continues else (ACCENT, WHITE)
    size = size_to_fit(str(number), _BADGE - 8, 28, 8)
    digits = paragraph(str(number), _BADGE, size, bold=True, colour=ink, centred=True)
    disc = Box(_BADGE, _BADGE, fill, ACCENT, _BADGE / 2, 2)
    return badge.put(disc).put(digits, 0, (_BADGE - digits.height) / 2)


def steps(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    numbered = zip(board.cards, step_numbers(board.cards), strict=True)
    return _list(
        [(card, _badge(n, card.continues), _NOTHING) for card, n in numbered], width, options
    )


def checklist(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    box = Block(_BADGE, _BADGE).put(Box(_BADGE, _BADGE, WHITE, INK, 6, 3))
    entries = [
        (card, _NOTHING, box if card.role == "idea" and not card.continues else _NOTHING)
        for card in board.cards
    ]
    return _list(entries, width, options)


def easy_read(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    return _list([(card, _NOTHING, _NOTHING) for card in board.cards], width, options, 130, 24)


def _set_apart(card: Card, wanted: Callable[[Tile], bool]) -> tuple[Card, Tile | None]:
    """Takes out the one wanted tile. Of two, neither speaks for the whole card."""
    found = [tile for tile in card.tiles if wanted(tile)]
    if len(found) != 1 or card.role == "heading" or found[0].mark or found[0].relation:
        return card, None
    return replace(card, tiles=tuple(tile for tile in card.tiles if not wanted(tile))), found[0]


def _shows(*kinds: str) -> Callable[[Tile], bool]:
    return lambda tile: tile.figure is not None and tile.figure.kind in kinds


def schedule(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    """The clocks make a column, with a gap where the text gives no time."""
    parted = [_set_apart(card, _shows("clock", "day-strip")) for card in board.cards]
    gap = Block(_CELL if any(time for _, time in parted) else 0)
    entries = [
        (card, captioned(time, SMALLEST_TILE, _CELL) if time else gap, _NOTHING)
        for card, time in parted
    ]
    return _list(entries, width, options)


def menu(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    """The prices make a column."""
    entries = []
    for dish in board.cards:
        card, price = _set_apart(dish, _shows("price"))
        tag = square(TileImage(price, SMALLEST_TILE)) if price else _NOTHING
        entries.append((card, _NOTHING, tag))
    return _list(entries, width, options)
