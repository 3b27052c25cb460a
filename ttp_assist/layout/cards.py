"""Layouts that set cards side by side, with words over pictures."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ttp_assist.board import Board, Card
from ttp_assist.layout.card import GAP, PADDING, TEXT_SIZE, card_row, heading, square
from ttp_assist.layout.fonts import text_width
from ttp_assist.layout.notes import step_numbers
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import ACCENT, Block, Icon, beside, stack
from ttp_assist.layout.text import paragraph, size_to_fit

_TILE = 150
_LONE_TILE = 240
_CUT_OUT_TILE = 120
_SIGN_TILES = {1: 520, 2: 280, 3: 200, 4: 280}  # by the number of rules
_ARROW = 44


def _sections(board: Board, width: float) -> Iterator[tuple[list[Block], list[Card]]]:
    """Headings, and runs of the cards between them."""
    for is_heading, group in groupby(board.cards, key=lambda card: card.role == "heading"):
        run = list(group)
        yield ([heading(card, width) for card in run], []) if is_heading else ([], run)


def _natural_width(card: Card, tile_size: float) -> float:
    """Room for its tiles, and for its words on about two lines."""
    line = text_width(card.text, TEXT_SIZE, True) + 1
    pictures = len(card.tiles) * (tile_size + GAP + 4) - GAP
    checks = 300 if card.doubt or card.crop else 0
    return max(pictures, min(line, max(180, line * 0.6)), checks, 120) + 2 * PADDING


def _filled(row: Sequence[Card], width: float, options: ExportOptions) -> Block:
    natural = [_natural_width(card, _TILE) for card in row]
    spare = (width - sum(natural) - GAP * (len(row) - 1)) / len(row)
    return card_row(row, [each + spare for each in natural], options, _TILE)


def flow(cards: Sequence[Card], width: float, options: ExportOptions) -> Iterator[Block]:
    """As many cards in each row as fit."""
    row: list[Card] = []
    for card in cards:
        if row and sum(_natural_width(c, _TILE) + GAP for c in (*row, card)) - GAP > width:
            yield _filled(row, width, options)
            row = []
        row.append(card)
    if row:
        yield _filled(row, width, options)


def cards(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    if len(board.cards) == 1:
        natural = min(width, _natural_width(board.cards[0], _LONE_TILE))
        yield card_row(board.cards, [natural], options, _LONE_TILE)
        return
    for headings, section in _sections(board, width):
        yield from headings
        yield from flow(section, width, options)


def _in_rows(cards: Sequence[Card], across: int) -> list[Sequence[Card]]:
    return [cards[start : start + across] for start in range(0, len(cards), across)]


def _share(width: float, across: int) -> float:
    return (width + GAP) / across - GAP


def choice(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    """Every choice gets the same room, so that none is favoured."""
    for headings, section in _sections(board, width):
        yield from headings
        roomy = len(section) in (1, 2, 4) or any(len(card.tiles) > 1 for card in section)
        across = 2 if roomy or options.large_print else 3
        for row in _in_rows(section, across):
            widths = [_share(width, across)] * len(row)
            yield card_row(row, widths, options, _LONE_TILE, 22, centred=True)


def cut_outs(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    """Cards of one size and with no numbers, as they will be moved about on a strip."""
    roomy = options.large_print or any(len(card.tiles) > 1 for card in board.cards)
    across = 2 if roomy else 3

    def laid(row: Sequence[Card], height: float = 0) -> Block:
        widths = [_share(width, across)] * len(row)
        return card_row(row, widths, options, _CUT_OUT_TILE, centred=True, least_height=height)

    rows = _in_rows(board.cards, across)
    tallest = max((laid(row).height for row in rows), default=0)
    return (laid(row, tallest) for row in rows)


def first_then(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    each = (width - _ARROW) / 2
    for headings, section in _sections(board, width):
        yield from headings
        labels = [{None: "", 1: "First"}.get(number, "Then") for number in step_numbers(section)]
        for start in range(0, len(section), 2):
            pair, names = section[start : start + 2], labels[start : start + 2]
            row = card_row(pair, [each] * len(pair), options, 280, 22, centred=True, gap=_ARROW)
            if names[1:] == ["Then"] and not pair[1].continues:
                row.put(square(Icon("arrow", _ARROW - 8)), each + 4, (row.height - _ARROW) / 2)
            titles = (
                Block(each, 46).put(
                    paragraph(name, each, 36, bold=True, colour=ACCENT, centred=True)
                )
                for name in names
            )
            yield stack([beside(titles, _ARROW), row], 4)


def sign(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    """To be read from across a room. Four rules or more go in pairs, to stay on one page."""
    count = len(board.cards)
    paired = count > 3 and not options.large_print
    tile_size = _SIGN_TILES.get(count, 280 if options.large_print else 170)
    for fits_a_pair, run in groupby(board.cards, lambda card: paired and len(card.tiles) <= 2):
        for row in _in_rows(list(run), 2 if fits_a_pair else 1):
            each, text = _share(width, len(row)), " ".join(card.text for card in row)
            largest = 30 if paired or len(text) >= 50 else 52
            size = size_to_fit(text, each - 2 * PADDING, largest, 24)
            yield card_row(row, [each] * len(row), options, tile_size, size, centred=True)
