"""What every export adds to the cards: whose they are, who checked them, numbers, credits."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from ttp_assist.board import Board, Card, PartOfDay
from ttp_assist.layout.fonts import printable
from ttp_assist.layout.options import ExportOptions
from ttp_assist.unchecked import UNCHECKED

BLANK = "_" * 12  # on a medicine chart, to fill in by hand
_NAME_LENGTH = 60


def is_unchecked(board: Board, options: ExportOptions) -> bool:
    return not options.confirmed_by.strip() and any(card.dose for card in board.cards)


def name_of(board: Board, options: ExportOptions) -> str:
    """What a file calls itself."""
    return printable(options.title or board.text[:_NAME_LENGTH]) or "Pictures"


def description(board: Board, options: ExportOptions) -> str:
    """The board in words, for those who cannot see the picture."""
    warning = UNCHECKED if is_unchecked(board, options) else ""
    notice = board.notice.text if board.notice else ""
    return printable(" ".join((options.title, warning, notice, board.text, credit_line(board))))


def particulars(options: ExportOptions) -> list[str]:
    fields = {
        "For": options.person,
        "Confirmed by": options.confirmed_by,
        "Review on": options.review_on,
    }
    blank = BLANK if options.layout == "medicine-chart" else ""
    return [
        f"{label}: {shown}" for label, value in fields.items() if (shown := value.strip() or blank)
    ]


def step_numbers(cards: Iterable[Card]) -> Iterator[int | None]:
    """A card that continues shares its step's number. Headings and asides have none."""
    number = 0
    for card in cards:
        if card.role == "idea" and not (card.continues and number):
            number += 1
        yield number if card.role == "idea" else None


def day_columns(named: Collection[PartOfDay]) -> list[PartOfDay]:
    """Morning, midday and night are always shown; afternoon and evening when they are named."""
    return [p for p in get_args(PartOfDay) if p in named or p not in ("afternoon", "evening")]


def credit_line(board: Board) -> str:
    pictures = [tile.picture for tile in board.tiles()]
    if board.notice:
        pictures.append(board.notice.picture)
    credits = dict.fromkeys(
        part for picture in pictures if picture for part in picture.credit.split("; ") if part
    )
    return f"Pictures: {'; '.join(credits)}" if credits else ""
