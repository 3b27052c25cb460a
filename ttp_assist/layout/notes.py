"""What every export says besides its cards: whose it is, who checked it, and its credits."""

from ttp_assist.board import Board
from ttp_assist.layout.options import ExportOptions

UNCHECKED = "This is an unchecked draft. Check each dose against the label before use."


def is_unchecked(board: Board, options: ExportOptions) -> bool:
    return not options.confirmed_by.strip() and any(card.dose for card in board.cards)


def particulars(options: ExportOptions) -> list[str]:
    fields = {
        "For": options.person,
        "Confirmed by": options.confirmed_by,
        "Review on": options.review_on,
    }
    return [f"{label}: {value}" for label, value in fields.items() if value.strip()]


def credit_line(board: Board) -> str:
    pictures = [tile.picture for tile in board.tiles()]
    if board.notice:
        pictures.append(board.notice.picture)
    credits = dict.fromkeys(
        part for picture in pictures if picture for part in picture.credit.split("; ") if part
    )
    return f"Pictures: {'; '.join(credits)}" if credits else ""
