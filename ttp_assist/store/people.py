"""The readers that boards, own pictures and choices can belong to. `None` is everyone."""

from dataclasses import dataclass
from sqlite3 import Connection

from ttp_assist.errors import TtpError
from ttp_assist.store.database import NotFound, Store, insert, update
from ttp_assist.store.names import free_name, same_name

EVERYONE = "Everyone"


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str


def listed(store: Store) -> list[Person]:
    with store.reading() as db:
        return [
            Person(*row) for row in db.execute("SELECT id, name FROM people ORDER BY lower(name)")
        ]


def names(store: Store) -> dict[int | None, str]:
    return {None: EVERYONE} | {person.id: person.name for person in listed(store)}


def named(store: Store, name: str) -> Person:
    for person in listed(store):
        if same_name(person.name, name):
            return person
    raise NotFound(f"Nobody here is called {name}: add them with `ttp-assist people add`.")


def require(db: Connection, person: int | None) -> None:
    query = "SELECT id FROM people WHERE id = ?"
    if person is not None and not db.execute(query, [person]).fetchone():
        raise NotFound("That person has been removed: choose someone else.")


def add(store: Store, name: str) -> Person:
    with store.writing() as db:
        name = _free_name(db, name)
        return Person(insert(db, "people", {"name": name}), name)


def rename(store: Store, person: int, name: str) -> None:
    with store.writing() as db:
        require(db, person)
        update(db, "people", person, {"name": _free_name(db, name, person)})
        # A medicine chart was confirmed under the old name.
        db.execute(
            "UPDATE boards SET confirmation = NULL, revision = revision + 1 WHERE person = ?",
            [person],
        )


def remove(store: Store, person: int) -> None:
    """Their own pictures and choices go with them; nothing of theirs ever becomes everyone's."""
    with store.writing() as db:
        require(db, person)
        if db.execute("SELECT id FROM boards WHERE person = ?", [person]).fetchone():
            raise TtpError("This person still has boards: delete them and empty the bin first.")
        db.execute("DELETE FROM people WHERE id = ?", [person])


def _free_name(db: Connection, name: str, person: int | None = None) -> str:
    if same_name(name, EVERYONE):
        raise TtpError(f"“{EVERYONE}” stands for what all people share: give a person's own name.")
    taken = "Someone is already called {name}: add a surname or an initial."
    return free_name(db, "people", name, renaming=person, taken=taken)
