"""“Always use this picture”, and all else that makes one person's pictures their own."""

from dataclasses import dataclass
from sqlite3 import Connection

from clipart_db import own
from clipart_db.picture import Picture
from ttp_assist.errors import TtpError
from ttp_assist.store import people, pictures
from ttp_assist.store.database import Store


@dataclass(frozen=True, slots=True)
class Preference:
    """`replaces` names the sense that is meant; without it, that is the words' usual sense."""

    phrase: str
    picture: Picture
    replaces: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    id: int
    person: int | None
    preference: Preference


def choose(store: Store, preference: Preference, person: int | None = None) -> None:
    picture = preference.picture
    key = [person, preference.phrase.lower(), preference.replaces]
    with store.writing() as db:
        people.require(db, person)
        owner = pictures.find(db, picture.id).person if picture.source == own.SOURCE else None
        if owner not in (None, person):
            raise TtpError("That photo is someone else's: choose another.")
        db.execute("DELETE FROM choices WHERE person IS ? AND phrase = ? AND replaces = ?", key)
        row = [*key, picture.id, picture.name, picture.credit]
        db.execute("INSERT INTO choices VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)


def forget(store: Store, choice: int) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM choices WHERE id = ?", [choice])


def listed(store: Store) -> list[Choice]:
    with store.reading() as db:
        return _select(db, "true")


def preferences(store: Store, person: int | None) -> tuple[Preference, ...]:
    """Weakest first: everyone's, then the person's; within each, photos' words, then choices."""
    if not store.exists():
        return ()
    found: list[Preference] = []
    with store.reading() as db:
        for owner in dict.fromkeys([None, person]):
            for photo in pictures.select(db, "person IS ?", owner):
                found += (Preference(phrase, photo.picture) for phrase in photo.words)
            found += (choice.preference for choice in _select(db, "person IS ?", owner))
    return tuple(found)


def _select(db: Connection, condition: str, *values: object) -> list[Choice]:
    rows = db.execute(f"SELECT * FROM choices WHERE {condition} ORDER BY id", values)
    return [
        Choice(id_, person, Preference(phrase, Picture(*picture), replaces))
        for id_, person, phrase, replaces, *picture in rows
    ]
