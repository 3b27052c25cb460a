"""Whether a database is fit to keep as a backup, or to restore."""

import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from ttp_assist.errors import TtpError
from ttp_assist.store.artwork import digest_of
from ttp_assist.store.catalogue import Cover
from ttp_assist.store.documents import from_json
from ttp_assist.store.faults import Damaged
from ttp_assist.store.migrations import FORMAT, format_of, migrate


def is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as db:
            if format_of(db) < 1 or db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                return False
            if format_of(db) > FORMAT:
                raise TtpError("A newer ttp-assist made that backup: upgrade to restore it.")
            migrate(db)
            return _has_every_column(db) and _values_are_whole(db)
    except sqlite3.DatabaseError, Damaged, zlib.error, ValueError, TypeError:
        return False


def _columns(db: Connection) -> set[tuple[str, ...]]:
    query = """SELECT t.name, c.* FROM sqlite_master AS t, pragma_table_info(t.name) AS c
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
    return set(db.execute(query))


def _has_every_column(db: Connection) -> bool:
    with closing(sqlite3.connect(":memory:")) as expected:
        migrate(expected)
        return _columns(db) == _columns(expected)


def _values_are_whole(db: Connection) -> bool:
    """SQLite checks its structure, but not what it holds. Reading a garbled value raises."""
    for table in {table for table, *_ in _columns(db)}:
        for _ in db.execute(f"SELECT * FROM {table}"):
            pass
    for (sheet,) in db.execute("SELECT sheet FROM versions"):
        zlib.decompress(sheet)
    for (cover,) in db.execute("SELECT cover FROM boards"):
        from_json(Cover, cover)
    for (value,) in db.execute(
        """SELECT value FROM settings UNION SELECT words FROM own_pictures
           UNION SELECT confirmation FROM boards WHERE confirmation IS NOT NULL"""
    ):
        json.loads(value)
    artwork = db.execute("SELECT digest, CAST(svg AS TEXT) FROM artwork")
    return all(digest == digest_of(svg or "") for digest, svg in artwork)
