"""A message that takes over screens for a while."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ttp_assist import clock
from ttp_assist.board import Board
from ttp_assist.errors import TtpError
from ttp_assist.store import screens
from ttp_assist.store.database import Store
from ttp_assist.store.documents import from_json, to_json

MINUTES = range(1, 24 * 60 + 1)
LONGEST_TEXT = 300


@dataclass(frozen=True, slots=True)
class Announcement:
    board: Board
    seconds_left: float


def check(board: Board) -> None:
    if len(board.text) > LONGEST_TEXT:
        raise TtpError(f"Keep an announcement to {LONGEST_TEXT} characters, or make it a board.")
    if any(card.dose for card in board.cards):
        raise TtpError("An announcement cannot give a dose: make a board, and check its doses.")


def send(store: Store, board: Board, to: Iterable[int], minutes: int) -> None:
    check(board)
    if minutes not in MINUTES:
        raise TtpError("Show an announcement for between a minute and a day.")
    sent = clock.stopwatch()
    values = [to_json(board), clock.boot_id(), sent, sent + minutes * 60]
    with store.writing() as db:
        for screen in to:
            row = [screens.require(db, screen).id, *values]
            db.execute("REPLACE INTO announcements VALUES (?, ?, ?, ?, ?)", row)


def current(store: Store, screen: int) -> Announcement | None:
    """None after a reboot, as nobody can say how long the power was off."""
    now = clock.stopwatch()
    query = """SELECT board, ends FROM announcements
               WHERE screen = ? AND boot = ? AND ? BETWEEN sent AND ends"""
    with store.reading() as db:
        row = db.execute(query, [screen, clock.boot_id(), now]).fetchone()
    return Announcement(from_json(Board, row[0]), row[1] - now) if row else None


def change_all(store: Store, changed: Callable[[Board], Board]) -> None:
    with store.writing() as db:
        for screen, document in db.execute("SELECT screen, board FROM announcements").fetchall():
            board = to_json(changed(from_json(Board, document)))
            db.execute("UPDATE announcements SET board = ? WHERE screen = ?", [board, screen])


def end(store: Store, screen: int) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM announcements WHERE screen = ?", [screen])
