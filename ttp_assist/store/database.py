"""Connections and transactions, and what to tell a caregiver when the disk lets them down."""

import errno
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from json import JSONDecodeError
from pathlib import Path
from typing import Any, cast

from sqlite_utils import Database

from ttp_assist.errors import TtpError
from ttp_assist.home import data_folder
from ttp_assist.store.migrations import FORMAT, format_of, migrate

DATABASE_NAME = "ttp-assist.db"
SECONDS_TO_WAIT_FOR_A_LOCK = 10
COARSEST_FILE_TIME = 2  # seconds, on FAT

FULL = "The disk is full, so nothing was changed: free some space and try again."
READ_ONLY = "{path} cannot be written, so nothing was changed: check the folder's permissions."
DAMAGED = "The saved work in {path} is damaged: bring back a backup with `ttp-assist restore FILE`."
FAULTS = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: "The disk is full or failing, so nothing was changed: check {path}.",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program is using {path}: wait for it, then try again.",
}
# SQLite has no checksums, so a changed byte in a value or in the schema shows only as one of these.
GARBLED = ("Could not decode", "no such column", "no such table", "unsupported file format")


class StorageError(TtpError):
    """The data folder cannot be read or written."""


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

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """A consistent view. A folder that does not exist reads as empty, and is not created."""
        place = self.path if self.exists() else ":memory:"
        with disk_faults(self.home), closing(self._connect(place)) as db:
            if format_of(db) < FORMAT:
                with transaction(db):
                    migrate(db)
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """A transaction: all of it reaches the disk, or none of it."""
        with disk_faults(self.home):
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(self._connect(self.path)) as db, transaction(db):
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

    def _connect(self, path: Path | str) -> Database:
        # The default rollback journal, unlike WAL, lets a read-only folder be read.
        connection = sqlite3.connect(path, timeout=SECONDS_TO_WAIT_FOR_A_LOCK)
        db = Database(connection, execute_plugins=False)
        try:
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA secure_delete = ON")
            if format_of(db) > FORMAT:
                raise StorageError("A newer ttp-assist saved this work: upgrade to open it.")
        except Exception:
            db.close()
            raise
        return db


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    # Locking before the first read means that a check and its write cannot be split.
    db.execute("BEGIN IMMEDIATE")
    with db.conn:
        yield


@contextmanager
def disk_faults(path: Path) -> Iterator[None]:
    """Turn a full, read-only or damaged disk into a sentence that says what to do."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        message = FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if str(error).startswith(GARBLED):
            message = DAMAGED
        if message is None:
            raise
        raise StorageError(message.format(path=path)) from error
    except (UnicodeDecodeError, JSONDecodeError) as error:
        raise StorageError(DAMAGED.format(path=path)) from error
    except UnicodeEncodeError as error:
        raise TtpError("Those words hold a broken character: type them again.") from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise StorageError(FULL) from error
        raise StorageError(
            f"{path} cannot be used ({error.strerror}): check the place and its permissions."
        ) from error


def insert(db: Database, table: str, row: dict[str, Any]) -> int:
    """The new row's id."""
    return cast(int, db.table(table).insert(row).last_pk)


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
