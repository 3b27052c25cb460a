"""The warning on every copy of a board whose doses nobody has confirmed."""

from dataclasses import replace

from ttp_assist.board import Board, Notice

UNCHECKED = "Draft: doses are unchecked. Check each one against the label."


def with_warning(board: Board) -> Board:
    """For JSON, which has no page to stamp."""
    return replace(board, notice=Notice("unchecked", UNCHECKED))
