"""One zip file that holds everything: the database and the installed packs."""

import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.store.database import DATABASE_NAME, StorageError, Store, disk_faults
from ttp_assist.store.soundness import is_sound

PACKS = "packs"
MOST_FILES = 200_000
PACKINGS = (ZIP_STORED, ZIP_DEFLATED)
NOT_A_BACKUP = "That file is damaged or is not a backup, so nothing was changed: choose another."
BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def write_backup(store: Store, target: IO[bytes]) -> None:
    with disk_faults(store.home), TemporaryDirectory() as folder:
        copy = Path(folder) / DATABASE_NAME
        with store.reading() as db, closing(sqlite3.connect(copy)) as connection:
            db.conn.backup(connection)
        if not is_sound(copy):
            raise StorageError("The saved work is damaged, so restore an earlier backup instead.")
        with ZipFile(
            target, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.write(copy, DATABASE_NAME)
            for pack in _packs_in(store.home):
                archive.write(pack, f"{PACKS}/{pack.name}")


def save_backup(store: Store, path: Path) -> None:
    """An earlier backup at `path` is replaced only once the new one is whole."""
    if path.resolve() == store.path.resolve():
        raise TtpError("That file is the saved work itself: give the backup another name.")
    with disk_faults(path), TemporaryDirectory(dir=path.parent) as folder:
        partial = Path(folder) / "backup"
        with partial.open("wb") as target:
            write_backup(store, target)
        partial.replace(path)


def restore(store: Store, source: IO[bytes]) -> Path | None:
    """Replace the saved work, and say where the old database was put.

    Everything is unpacked and checked first. Packs are then moved in, and the database last,
    in one rename, so the work is always wholly the old or wholly the new.
    """
    with disk_faults(store.home):
        store.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=store.home, prefix=".restoring-") as folder:
            staged = Path(folder)
            _unpack(source, staged)
            if not is_sound(staged / DATABASE_NAME):
                raise TtpError(NOT_A_BACKUP)
            _outdate_open_pages(Store(staged))
            earlier = _keep_earlier(store)
            for pack in _packs_in(staged):
                (store.home / PACKS).mkdir(exist_ok=True)
                pack.replace(store.home / PACKS / pack.name)
            (staged / DATABASE_NAME).replace(store.path)
    return earlier


def _unpack(source: IO[bytes], folder: Path) -> None:
    try:
        with ZipFile(source) as archive:
            members = archive.infolist()
            if DATABASE_NAME not in archive.namelist() or len(members) > MOST_FILES:
                raise TtpError(NOT_A_BACKUP)
            if any(m.header_offset < 0 or m.compress_type not in PACKINGS for m in members):
                raise TtpError(NOT_A_BACKUP)
            if sum(member.file_size for member in members) > shutil.disk_usage(folder).free:
                raise TooLarge("The disk has no room for that backup: free some space first.")
            archive.extractall(folder)
    except BROKEN_ZIP as error:
        raise TtpError(NOT_A_BACKUP) from error


def _outdate_open_pages(staged: Store) -> None:
    """An open page must not save over a restored board, nor a lost tablet be paired again."""
    with staged.writing() as db:
        db.execute("UPDATE boards SET revision = abs(random() % 1000000000000)")
        db.execute("DELETE FROM devices")


def _keep_earlier(store: Store) -> Path | None:
    # A journal left by a crash would corrupt the new database. Opening the old one replays it.
    with suppress(StorageError), store.reading():
        pass
    Path(f"{store.path}-journal").unlink(missing_ok=True)
    if not store.exists():
        return None
    earlier = store.home / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.db"
    shutil.copy(store.path, earlier)
    return earlier


def _packs_in(home: Path) -> list[Path]:
    return sorted(path for path in (home / PACKS).glob("*") if path.is_file())
