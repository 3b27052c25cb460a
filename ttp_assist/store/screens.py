"""Named screens, and which boards each shows when."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import time
from sqlite3 import Connection

from ttp_assist.errors import TtpError
from ttp_assist.store import catalogue, people
from ttp_assist.store.database import NotFound, Store, insert, update
from ttp_assist.store.names import free_name, same_name

DAY = 24 * 60
EVERY_DAY = "0123456"
USUAL_SECONDS = 20
SECONDS = range(5, 601)


@dataclass(frozen=True, slots=True)
class Screen:
    id: int
    name: str
    person: int | None  # None for a communal screen
    seconds: int  # how long each page stays


@dataclass(frozen=True, slots=True)
class Showing:
    id: int
    screen: int
    board: int
    days: str  # the days on which it starts, as digits; Monday is 0
    start: int  # minutes after midnight
    minutes: int  # it may run past midnight

    @property
    def timed(self) -> bool:
        return self.days != EVERY_DAY or self.minutes < DAY


def listed(store: Store) -> list[Screen]:
    with store.reading() as db:
        return [Screen(*row) for row in db.execute("SELECT * FROM screens ORDER BY id")]


def named(store: Store, name: str) -> Screen:
    for screen in listed(store):
        if same_name(screen.name, name):
            return screen
    raise NotFound(f"No screen is called {name}: add it under Screens in the studio.")


def require(db: Connection, screen: int) -> Screen:
    for row in db.execute("SELECT * FROM screens WHERE id = ?", [screen]):
        return Screen(*row)
    raise NotFound("That screen has been removed: choose another.")


def get(store: Store, screen: int) -> Screen:
    with store.reading() as db:
        return require(db, screen)


def add(store: Store, name: str, person: int | None = None) -> Screen:
    with store.writing() as db:
        people.require(db, person)
        row = {"name": free_name(db, "screens", name), "person": person, "seconds": USUAL_SECONDS}
        return require(db, insert(db, "screens", row))


def set_pace(store: Store, screen: int, seconds: int) -> None:
    if seconds not in SECONDS:
        raise TtpError(f"Give each page {SECONDS[0]} to {SECONDS[-1]} seconds.")
    with store.writing() as db:
        update(db, "screens", require(db, screen).id, {"seconds": seconds})


def remove(store: Store, screen: int) -> None:
    """Devices that showed it are unpaired."""
    with store.writing() as db:
        db.execute("DELETE FROM screens WHERE id = ?", [screen])


def showings(store: Store, screen: int) -> list[Showing]:
    with store.reading() as db:
        rows = db.execute("SELECT * FROM showings WHERE screen = ? ORDER BY start, id", [screen])
        return [Showing(*row) for row in rows]


def assign(
    store: Store,
    screen: int,
    board: int,
    days: Collection[str] = EVERY_DAY,
    hours: tuple[time, time] | None = None,
) -> None:
    chosen = "".join(day for day in EVERY_DAY if day in days)
    if not chosen:
        raise TtpError("Tick at least one day.")
    start, end = (each.hour * 60 + each.minute for each in hours or (time(), time()))
    if hours and start == end:
        raise TtpError("Give an end that differs from the start, or leave both empty.")
    if board not in (each.id for each in catalogue.for_screen(store, get(store, screen).person)):
        raise TtpError(
            "This screen cannot show that board: it is someone else's, or has doses that are "
            "unchecked or not this screen's person's."
        )
    with store.writing() as db:
        row = {"screen": require(db, screen).id, "board": board, "days": chosen, "start": start}
        insert(db, "showings", row | {"minutes": (end - start) % DAY or DAY})


def unassign(store: Store, showing: int) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM showings WHERE id = ?", [showing])
