"""Connections and transactions."""

import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import cast

from clipart_db.drafts import clear_abandoned
from ttp_assist.errors import TtpError
from ttp_assist.home import data_folder
from ttp_assist.store.faults import StorageError, disk_faults
from ttp_assist.store.migrations import FORMAT, format_of, migrate

DATABASE_NAME = "ttp-assist.db"
SECONDS_TO_WAIT_FOR_A_LOCK = 10
COARSEST_FILE_TIME = 2  # seconds, on FAT


class NotFound(TtpError):
    """No such board, person or picture is saved."""


class Conflict(TtpError):
    """What was to be saved has been changed elsewhere."""


class Store:
    """One data folder. Each use has its own connection, so threads and processes can share it."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or data_folder()
        self.path = self.home / DATABASE_NAME

    def exists(self) -> bool:
        with disk_faults(self.home):
            return self.path.exists()

    def create_folder(self) -> None:
        with disk_faults(self.home):
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A consistent view. A folder that does not exist reads as empty, and is not created."""
        place = self.path if self.exists() else ":memory:"
        with disk_faults(self.home), _connected(place) as db:
            if format_of(db) < FORMAT:
                with _transaction(db):
                    migrate(db)
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction: all of it reaches the disk, or none of it."""
        self.create_folder()
        clear_abandoned(self.home)
        with disk_faults(self.home), _connected(self.path) as db, _transaction(db):
            migrate(db)
            yield db

    def stamp(self) -> object:
        """A key for caches, which differs after any write by any process."""
        try:
            file = self.path.stat()
        except OSError:
            return None
        if abs(time.time() - file.st_mtime) < COARSEST_FILE_TIME:
            return object()  # A second write might not move the file's time.
        return file.st_ino, file.st_mtime_ns, file.st_size


@contextmanager
def _connected(path: Path | str) -> Iterator[Connection]:
    # The default rollback journal, unlike WAL, lets a read-only folder be read.
    with closing(sqlite3.connect(path, timeout=SECONDS_TO_WAIT_FOR_A_LOCK)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        if format_of(db) > FORMAT:
            raise StorageError("A newer ttp-assist saved this work: upgrade to open it.")
        yield db


@contextmanager
def _transaction(db: Connection) -> Iterator[None]:
    # Locking before the first read means that a check and its write cannot be split.
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def insert(db: Connection, table: str, row: Mapping[str, object]) -> int:
    """The new row's id."""
    places = ", ".join(f":{column}" for column in row)
    added = db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({places})", dict(row))
    return cast(int, added.lastrowid)


def update(db: Connection, table: str, id_: int | str, changes: Mapping[str, object]) -> None:
    settings = ", ".join(f"{column} = ?" for column in changes)
    db.execute(f"UPDATE {table} SET {settings} WHERE id = ?", [*changes.values(), id_])


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
