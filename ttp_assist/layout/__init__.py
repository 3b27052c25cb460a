"""Boards to positions. A layout turns a board into rows, which go on a sheet or on pages."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from textwrap import wrap

from ttp_assist.board import Board, Card
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.layout import cards, collage, lists, medicine_chart
from ttp_assist.layout.options import PAPERS, ExportOptions
from ttp_assist.layout.paper import on_one_sheet, on_pages, row_width
from ttp_assist.layout.scene import Block

LONGEST_TITLE = 300
_LONGEST_CARD_TEXT = 600

LAYOUTS: dict[str, Callable[[Board, float, ExportOptions], Iterator[Block]]] = {
    "cards": cards.cards,
    "steps": lists.steps,
    "menu": lists.menu,
    "collage": collage.collage,
    "first-then": cards.first_then,
    "schedule": lists.schedule,
    "checklist": lists.checklist,
    "choice": cards.choice,
    "sign": cards.sign,
    "easy-read": lists.easy_read,
    "medicine-chart": medicine_chart.medicine_chart,
}
_CUT_INTO_EQUAL_CARDS = ("cards", "steps", "menu", "schedule", "choice")


def default_layout(board: Board) -> str:
    """A lone card is no list."""
    return board.kind if board.kind in ("steps", "menu") and len(board.cards) > 1 else "cards"


def check(options: ExportOptions) -> None:
    if options.layout not in LAYOUTS:
        raise TtpError(f"Choose one of these layouts: {', '.join(LAYOUTS)}.")
    if options.paper not in PAPERS:
        raise TtpError(f"Choose one of these paper sizes: {', '.join(PAPERS)}.")
    if len(options.title) > LONGEST_TITLE:
        raise TooLarge(f"Keep the title to {LONGEST_TITLE} characters: it is on every page.")


def sheet(board: Board, options: ExportOptions) -> Block:
    return on_one_sheet(board, _rows(board, options), options)


def pages(board: Board, options: ExportOptions) -> Iterator[Block]:
    return on_pages(board, _rows(board, options), options)


def _page_sized(card: Card) -> Iterator[Card]:
    """A card with more words than a page can hold runs on in further cards."""
    if len(card.text) <= _LONGEST_CARD_TEXT:
        yield card
        return
    first, *rest = wrap(card.text, _LONGEST_CARD_TEXT) or [""]
    yield replace(card, text=first)
    yield from (Card(text, role=card.role, continues=True) for text in rest)


def _rows(board: Board, options: ExportOptions) -> Iterator[Block]:
    fitted = tuple(part for card in board.cards for part in _page_sized(card))
    arrange = LAYOUTS[options.layout]
    if options.cut_out and options.layout in _CUT_INTO_EQUAL_CARDS:
        arrange = cards.cut_outs
    return arrange(replace(board, cards=fitted), row_width(options), options)
