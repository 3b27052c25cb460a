"""One zip file that holds everything: the database and the installed packs."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from datetime import datetime
from pathlib import Path, PurePosixPath
from tempfile import gettempdir
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from clipart_db import packs
from clipart_db.drafts import draft_folder
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.files import replacing
from ttp_assist.store.database import DATABASE_NAME, Store
from ttp_assist.store.faults import Damaged, StorageError, disk_faults
from ttp_assist.store.soundness import is_sound

PACKINGS = (ZIP_STORED, ZIP_DEFLATED)  # others unpack without a bound
NOT_A_BACKUP = "That file is damaged or is not a backup, so nothing was changed: choose another."
BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def write_backup(store: Store, target: IO[bytes]) -> None:
    # The copy is not made in the data folder, which may be full or read-only.
    with disk_faults(store.home), draft_folder(Path(gettempdir())) as folder:
        copy = folder / DATABASE_NAME
        with store.reading() as db:
            _copy(db, copy)
        if not is_sound(copy):
            raise StorageError("The saved work is damaged, so restore an earlier backup instead.")
        with ZipFile(
            target, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.write(copy, DATABASE_NAME)
            for pack in packs.files(store.home):
                archive.write(pack, pack.relative_to(store.home), ZIP_STORED)


def save_backup(store: Store, path: Path) -> None:
    if path.resolve() == store.path.resolve():
        raise TtpError("That file is the saved work itself: give the backup another name.")
    if path.exists() and not store.exists() and not packs.files(store.home):
        # Run as the wrong user, this would put an empty backup in the place of a good one.
        raise TtpError(f"Nothing is saved in {store.home}, so {path} was kept: check the folder.")
    with replacing(path, private=True) as target:
        write_backup(store, target)


def restore(store: Store, source: IO[bytes]) -> Path | None:
    """Replace the saved work, and say where the old database was put.

    Everything is unpacked and checked first. Packs are then moved in, and the database last,
    in one transaction, so the work is always wholly the old or wholly the new.
    """
    with disk_faults(store.home), draft_folder(store.home) as folder:
        staged = Store(folder)
        _unpack(source, folder)
        if not is_sound(staged.path):
            raise TtpError(NOT_A_BACKUP)
        _outdate_open_pages(staged)
        earlier = _keep_earlier(store, folder) if store.exists() else None
        for pack in packs.files(folder):
            place = store.home / pack.relative_to(folder)
            place.parent.mkdir(exist_ok=True)
            pack.replace(place)
        with staged.reading() as db:
            _copy(db, store.path)
    return earlier


def _copy(db: sqlite3.Connection, target: Path) -> None:
    """Unlike a copy or a rename of the file, this waits for whoever else is writing."""
    with closing(sqlite3.connect(target)) as copy:
        db.backup(copy)


def _unpack(source: IO[bytes], folder: Path) -> None:
    try:
        with ZipFile(source) as archive:
            members = _members(archive)
            if sum(each.file_size for each in members.values()) > shutil.disk_usage(folder).free:
                raise TooLarge("The disk has no room for that backup: free some space first.")
            for name, member in members.items():
                if member.header_offset < 0 or member.compress_type not in PACKINGS:
                    raise BadZipFile
                (folder / name).parent.mkdir(exist_ok=True)
                with archive.open(member) as packed, (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except BROKEN_ZIP as error:
        raise TtpError(NOT_A_BACKUP) from error


def _members(archive: ZipFile) -> dict[Path, ZipInfo]:
    """By their place in a data folder. A backup that was zipped again has gained a folder."""
    entries = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
    databases = [path for path in entries if path.name == DATABASE_NAME]
    if len(databases) != 1:
        raise BadZipFile
    members = {Path(DATABASE_NAME): entries[databases[0]]}
    for path, entry in entries.items():
        if path.parent == databases[0].parent / packs.FOLDER and packs.is_pack_file(path):
            members[Path(packs.FOLDER, path.name)] = entry
    return members


def _outdate_open_pages(staged: Store) -> None:
    """An open page must not save over a restored board, nor a lost tablet be paired again."""
    with staged.writing() as db:
        db.execute("UPDATE boards SET revision = abs(random() % 1000000000000)")
        db.execute("DELETE FROM devices")


def _keep_earlier(store: Store, drafts: Path) -> Path:
    earlier = store.home / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.db"
    try:
        with disk_faults(store.home), closing(sqlite3.connect(store.path)) as db:
            _copy(db, drafts / earlier.name)
    except Damaged:
        store.path.replace(earlier)
    else:
        (drafts / earlier.name).replace(earlier)
    return earlier
