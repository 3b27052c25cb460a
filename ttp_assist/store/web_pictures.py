"""The cache of web pictures, and a caregiver's verdict on each."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from hashlib import blake2b
from sqlite3 import Connection
from typing import Literal

from clipart_db.picture import Picture
from ttp_assist.choosing.web.services import SERVICES
from ttp_assist.choosing.web.terms import Hit, Term
from ttp_assist.store.database import NotFound, Store, timestamp

SOURCE = "web"
MOST_BYTES = 50_000_000
# After so many rejections, a word stays a word.
MOST_REJECTIONS = 3
GONE = "That web picture is not here: it may have been rejected."

# A new picture may be shown where little is at stake; a held one nowhere until it is approved.
Status = Literal["new", "held", "approved", "rejected"]


@dataclass(frozen=True, slots=True)
class WebPicture:
    id: str
    term: Term
    origin: str
    status: Status
    non_commercial: bool
    credit: str

    @property
    def picture(self) -> Picture:
        return Picture(self.id, self.term.phrase, self.credit)

    @property
    def service(self) -> str:
        return SERVICES[self.origin.partition(":")[0]].name

    @property
    def why(self) -> str:
        verdict = "approved" if self.status == "approved" else "not yet approved"
        return f"found on {self.service} for “{self.term.phrase}”, and {verdict}"


def add(store: Store, term: Term, hit: Hit, jpeg: bytes, likeness: bytes) -> bool:
    """Keeps a picture if there is room, and says whether it may be shown without approval."""
    digest = blake2b(f"{term.key} {hit.origin}".encode() + jpeg, digest_size=8).hexdigest()
    with store.writing() as db:
        rejections = len(_select(db, "term = ? AND status = 'rejected'", term.key))
        known = _select(
            db, "origin = ? AND (term = ? OR status = 'rejected')", hit.origin, term.key
        )
        if known or rejections >= MOST_REJECTIONS or not _make_room(db, len(jpeg)):
            return False
        status = "held" if hit.held or rejections else "new"
        db.execute(
            "INSERT INTO web_pictures VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                *(f"{SOURCE}:{digest}", term.key, hit.origin, status, hit.non_commercial),
                *(hit.credit, timestamp(), likeness, jpeg),
            ],
        )
    return status == "new"


def usable(store: Store, terms: Collection[Term], non_commercial: bool) -> dict[Term, WebPicture]:
    """Each term's approved picture, or else a new one."""
    condition = """term IN (SELECT value FROM json_each(?))
        AND status IN ('new', 'approved') AND non_commercial <= ?"""
    with store.reading() as db:
        found = _select(db, condition, json.dumps([term.key for term in terms]), non_commercial)
    return {each.term: each for each in sorted(found, key=lambda each: each.status == "approved")}


def last_words(store: Store) -> set[tuple[str, Status]]:
    """The last word of each picture's phrase, with its status: a quick test of a board's words."""
    if not store.exists():
        return set()
    with store.reading() as db:
        rows = db.execute("SELECT term, status FROM web_pictures")
        return {(Term.of(term).phrase.rpartition(" ")[2], status) for term, status in rows}


def listed(store: Store) -> list[WebPicture]:
    """Those that wait for a verdict first; then the newest first."""
    with store.reading() as db:
        found = _select(db, "status != 'rejected'")
    found.reverse()
    return sorted(found, key=lambda each: each.status == "approved")


def jpeg(store: Store, picture: str) -> bytes:
    with store.reading() as db:
        _find(db, picture)
        return db.execute("SELECT jpeg FROM web_pictures WHERE id = ?", [picture]).fetchone()[0]


def approve(store: Store, picture: str) -> WebPicture:
    """It takes the place of its word's unapproved pictures."""
    with store.writing() as db:
        found = _find(db, picture)
        db.execute(
            "DELETE FROM web_pictures WHERE term = ? AND id != ? AND status IN ('new', 'held')",
            [found.term.key, picture],
        )
        db.execute("UPDATE web_pictures SET status = 'approved' WHERE id = ?", [picture])
        db.execute("DELETE FROM web_queue WHERE term = ?", [found.term.key])
    return found


def reject(store: Store, picture: str) -> WebPicture:
    """The picture goes, under every word that has not approved it. Enough is kept to know it again.

    Its word has shown that it can mislead, so that word's other pictures now wait for approval.
    """
    with store.writing() as db:
        found = _find(db, picture)
        key = [found.term.key]
        db.execute(
            """UPDATE web_pictures SET status = 'rejected', jpeg = x'', credit = ''
               WHERE id = ? OR (origin = ? AND status != 'approved')""",
            [picture, found.origin],
        )
        db.execute("UPDATE web_pictures SET status = 'held' WHERE term = ? AND status = 'new'", key)
        db.execute("DELETE FROM web_queue WHERE term = ?", key)
    return found


def boards_with(store: Store, picture: str) -> list[int]:
    with store.reading() as db:
        query = "SELECT board FROM snapshots WHERE picture = ?"
        return [board for (board,) in db.execute(query, [picture])]


def rejected(store: Store) -> dict[str, bytes]:
    """The likeness of each rejected picture, by its origin."""
    with store.reading() as db:
        return dict(
            db.execute("SELECT origin, likeness FROM web_pictures WHERE status = 'rejected'")
        )


def is_given_up(db: Connection, term: Term) -> bool:
    return len(_select(db, "term = ? AND status = 'rejected'", term.key)) >= MOST_REJECTIONS


def clear(store: Store) -> None:
    """Forgets the queue and every picture that has had no verdict."""
    with store.writing() as db:
        db.execute("DELETE FROM web_pictures WHERE status IN ('new', 'held')")
        db.execute("DELETE FROM web_queue")


def _make_room(db: Connection, size: int) -> bool:
    """The oldest unapproved pictures go first. An approved one is never dropped."""
    sizes = "SELECT id, term, length(jpeg) FROM web_pictures WHERE status IN ('new', 'held')"
    spare = db.execute(f"{sizes} ORDER BY rowid").fetchall()
    excess = db.execute("SELECT total(length(jpeg)) FROM web_pictures").fetchone()[0]
    excess += size - MOST_BYTES
    if excess > sum(freed for *_, freed in spare):
        return False
    for picture, term, freed in spare:
        if excess > 0:
            db.execute("DELETE FROM web_pictures WHERE id = ?", [picture])
            db.execute("DELETE FROM web_queue WHERE term = ?", [term])
            excess -= freed
    return True


def _find(db: Connection, picture: str) -> WebPicture:
    for found in _select(db, "id = ? AND status != 'rejected'", picture):
        return found
    raise NotFound(GONE)


def _select(db: Connection, condition: str, *values: object) -> list[WebPicture]:
    columns = "id, term, origin, status, non_commercial, credit"
    rows = db.execute(
        f"SELECT {columns} FROM web_pictures WHERE {condition} ORDER BY rowid", values
    )
    return [WebPicture(id_, Term.of(term), *rest) for id_, term, *rest in rows]
