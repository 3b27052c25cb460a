"""What to tell a caregiver when the disk lets them down."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path

from ttp_assist.errors import TtpError

FULL = "The disk is full, so nothing was changed: free some space and try again."
READ_ONLY = "{path} cannot be written, so nothing was changed: check the folder's permissions."
FAULTS = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: "The disk is full or failing, so nothing was changed: check {path}.",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_BUSY: "Another program is using {path}: wait for it, then try again.",
}
BROKEN = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# SQLite has no checksums, so a changed byte in a value or in the schema shows only as one of these.
GARBLED = ("Could not decode", "no such column", "no such table", "unsupported file format")


class StorageError(TtpError):
    """The data folder cannot be read or written."""


class Damaged(StorageError):
    def __init__(self, place: Path | str = "the data folder") -> None:
        super().__init__(
            f"The saved work in {place} is damaged: "
            "bring back a backup with `ttp-assist restore FILE`."
        )


@contextmanager
def disk_faults(path: Path) -> Iterator[None]:
    """Turn a full, read-only or damaged disk into a sentence that says what to do."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # without its extended part
        if code in BROKEN or str(error).startswith(GARBLED):
            raise Damaged(path) from error
        if code not in FAULTS:
            raise
        raise StorageError(FAULTS[code].format(path=path)) from error
    except (UnicodeDecodeError, JSONDecodeError) as error:
        raise Damaged(path) from error
    except UnicodeEncodeError as error:
        raise TtpError("Those words hold a broken character: type them again.") from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise StorageError(FULL) from error
        raise StorageError(
            f"{path} cannot be used ({error.strerror}): check the place and its permissions."
        ) from error
