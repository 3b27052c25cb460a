"""Copies of the pictures on saved boards, so that they outlast packs, photos and the lexicon."""

from hashlib import blake2b
from sqlite3 import Connection

from ttp_assist.store.database import Store


def digest_of(svg: str) -> str:
    return blake2b(svg.encode(), digest_size=12).hexdigest()


def kept(store: Store, digest: str) -> str | None:
    if not store.exists():
        return None
    with store.reading() as db:
        row = db.execute("SELECT svg FROM artwork WHERE digest = ?", [digest]).fetchone()
    return row[0] if row else None


def snapshot(db: Connection, board: int) -> dict[str, str]:
    """The digest of each picture that a board has used, by picture id."""
    return dict(db.execute("SELECT picture, digest FROM snapshots WHERE board = ?", [board]))


def keep(db: Connection, board: int, svgs: dict[str, str]) -> None:
    for picture, svg in svgs.items():
        digest = digest_of(svg)
        db.execute("INSERT OR IGNORE INTO artwork VALUES (?, ?)", [digest, svg])
        db.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", [board, picture, digest])


def drop_unused(db: Connection) -> None:
    db.execute("DELETE FROM artwork WHERE digest NOT IN (SELECT digest FROM snapshots)")
