"""A caregiver's own photos, and the words that call them up."""

import json
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath
from sqlite3 import Connection
from typing import TYPE_CHECKING

from clipart_db import own
from clipart_db.picture import Picture
from ttp_assist.errors import TtpError
from ttp_assist.store import people
from ttp_assist.store.database import NotFound, Store, timestamp, update

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_WORDS = 20
LONGEST_PHRASE = 80
# Cameras and chat apps name files with a serial number or a date, or with no more than this.
UNNAMED = re.compile(r"\d{3}|^(img|image|photo|picture|scan|screenshot|untitled|download)\b", re.I)


class Duplicate(TtpError):
    def __init__(self, original: OwnPicture) -> None:
        super().__init__(f"This photo is already here as “{original.picture.name}”.")
        self.original = original


@dataclass(frozen=True, slots=True)
class OwnPicture:
    """With no words, a photo waits to be labelled and is never chosen."""

    id: str
    person: int | None
    words: tuple[str, ...]

    @property
    def picture(self) -> Picture:
        return Picture(self.id, self.words[0] if self.words else "photo")


def add(store: Store, data: bytes, words: Iterable[str], person: int | None = None) -> OwnPicture:
    from ttp_assist.reading.files import open_photo

    # Decoding may stop short of the size asked for, so ask for more and reduce afterwards.
    photo = open_photo(data, 2 * own.LONGEST_SIDE)
    added = OwnPicture(f"{own.SOURCE}:{secrets.token_hex(6)}", person, _tidy(words))
    likeness, jpeg = own.likeness(photo), own.bare_jpeg(photo)
    with store.writing() as db:
        people.require(db, person)
        others = db.execute("SELECT id, likeness FROM own_pictures WHERE person IS ?", [person])
        for other, other_likeness in others.fetchall():
            if own.alike(likeness, other_likeness):
                raise Duplicate(find(db, other))
        row = [added.id, person, json.dumps(added.words), None, likeness, timestamp(), jpeg]
        db.execute("INSERT INTO own_pictures VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        _outrank_choices(db, added)
    return added


def words_in_name(file_name: str) -> tuple[str, ...]:
    """`my_blue-cup (2).jpg` is called "my blue cup", and `IMG_0042.jpg` nothing."""
    name = re.sub(r"[_-]+|\(\d+\)", " ", PurePath(file_name).stem)
    return () if UNNAMED.search(name) else _tidy([name[:LONGEST_PHRASE]])


def label(store: Store, picture: str, words: Iterable[str]) -> OwnPicture:
    with store.writing() as db:
        find(db, picture)
        update(db, "own_pictures", picture, {"words": json.dumps(_tidy(words))})
        labelled = find(db, picture)
        _outrank_choices(db, labelled)
    return labelled


def remove(store: Store, picture: str) -> None:
    """Saved boards keep their own copies."""
    with store.writing() as db:
        find(db, picture)
        db.execute("DELETE FROM own_pictures WHERE id = ?", [picture])
        db.execute("DELETE FROM choices WHERE picture = ?", [picture])


def listed(store: Store) -> list[OwnPicture]:
    """Everybody's, newest first."""
    with store.reading() as db:
        return select(db, "true")[::-1]


def visible_to(store: Store, person: int | None) -> list[OwnPicture]:
    """Everyone's and this person's, newest first."""
    return [photo for photo in listed(store) if photo.person in (None, person)]


def fingerprints(store: Store, photos: Iterable[OwnPicture]) -> dict[str, bytes]:
    """What keyword suggestion knows each photo by. It is worked out on first need, and kept."""
    from ttp_assist.keywords import fingerprint

    with store.reading() as db:
        known = dict(db.execute("SELECT id, fingerprint FROM own_pictures"))
    new = {each.id: fingerprint(image(store, each.id)) for each in photos if not known.get(each.id)}
    if new:
        with store.writing() as db:
            query = "UPDATE own_pictures SET fingerprint = ? WHERE id = ?"
            db.executemany(query, zip(new.values(), new, strict=True))
    return known | new


def image(store: Store, picture: str) -> Image:
    from ttp_assist.reading.files import open_photo

    return open_photo(jpeg(store, picture), own.LONGEST_SIDE)


def jpeg(store: Store, picture: str) -> bytes:
    with store.reading() as db:
        find(db, picture)
        return db.execute("SELECT jpeg FROM own_pictures WHERE id = ?", [picture]).fetchone()[0]


def find(db: Connection, picture: str) -> OwnPicture:
    for found in select(db, "id = ?", picture):
        return found
    raise NotFound("That photo is not here: it may have been removed.")


def select(db: Connection, condition: str, *values: object) -> list[OwnPicture]:
    query = f"SELECT id, person, words FROM own_pictures WHERE {condition} ORDER BY rowid"
    rows = db.execute(query, values)
    return [OwnPicture(id_, person, tuple(json.loads(words))) for id_, person, words in rows]


def _tidy(words: Iterable[str]) -> tuple[str, ...]:
    """Each item may itself be a list with commas, as people type it."""
    phrases = (" ".join(phrase.split()) for item in words for phrase in item.split(","))
    tidy = tuple(dict.fromkeys(filter(None, phrases)))
    if len(tidy) > MOST_WORDS or any(len(phrase) > LONGEST_PHRASE for phrase in tidy):
        raise TtpError(f"Give up to {MOST_WORDS} short words or phrases, with commas between them.")
    return tidy


def _outrank_choices(db: Connection, labelled: OwnPicture) -> None:
    for phrase in labelled.words:
        where = [labelled.person, phrase.lower()]
        db.execute("DELETE FROM choices WHERE person IS ? AND phrase = ?", where)
