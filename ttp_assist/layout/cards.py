"""Layouts that set cards side by side."""

from collections.abc import Iterator
from itertools import groupby

from ttp_assist.board import Board, Card
from ttp_assist.layout.card import GAP, PADDING, TEXT_SIZE, card_row, heading
from ttp_assist.layout.fonts import text_width
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import Block

_TILE = 150
_LONE_TILE = 240


def _natural_width(card: Card, tile_size: float) -> float:
    """Room for its tiles, and for its words on about two lines."""
    line = text_width(card.text, TEXT_SIZE, True) + 1
    pictures = len(card.tiles) * (tile_size + GAP) - GAP
    checks = 300 if card.doubt or card.crop else 0
    return max(pictures, min(line, max(180, line * 0.6)), checks, 120) + 2 * PADDING


def cards(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    """As many cards in each row as fit."""
    if len(board.cards) == 1:
        natural = min(width, _natural_width(board.cards[0], _LONE_TILE))
        yield card_row(board.cards, [natural], options, _LONE_TILE)
        return
    for is_heading, group in groupby(board.cards, key=lambda card: card.role == "heading"):
        if is_heading:
            yield from (heading(card, width) for card in group)
            continue
        row: list[Card] = []
        for card in group:
            if row and sum(_natural_width(c, _TILE) + GAP for c in (*row, card)) - GAP > width:
                yield _filled(row, width, options)
                row = []
            row.append(card)
        yield _filled(row, width, options)


def _filled(row: list[Card], width: float, options: ExportOptions) -> Block:
    natural = [_natural_width(card, _TILE) for card in row]
    spare = (width - sum(natural) - GAP * (len(row) - 1)) / len(row)
    return card_row(row, [each + spare for each in natural], options, _TILE)
