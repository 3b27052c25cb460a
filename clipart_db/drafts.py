"""Folders for work in progress, which do not outlast a process that is killed.

Each holds a lock that the system lets go when its process ends. Its age would be no guide, as a
box's clock can jump. The lock is SQLite's, which works alike on every system.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

PREFIX = ".ttp-assist-draft-"
_LOCK = ".lock"


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A private folder, from which finished files can be moved into `parent` in one step."""
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    clear_abandoned(parent)
    with (
        TemporaryDirectory(prefix=PREFIX, dir=parent, ignore_cleanup_errors=True) as folder,
        _locked(Path(folder)),
    ):
        yield Path(folder)


def clear_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{PREFIX}*"):
        with suppress(OSError, sqlite3.Error):  # in use, or another user's
            # One that holds no work may be about to take its lock.
            if not folder.is_symlink() and any(file.name != _LOCK for file in folder.iterdir()):
                with _locked(folder):
                    pass
                shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with closing(sqlite3.connect(folder / _LOCK, timeout=0)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
