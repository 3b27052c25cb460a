"""An installed pack."""

import re
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from clipart_db.errors import LibraryError, UnknownPicture
from clipart_db.picture import Picture

BUILT_IN = "built-in"
FOLDER = "packs"
SUFFIX = ".sqlite"
NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")


class Label(NamedTuple):
    """What a picture's file name, folder and index say about it."""

    key: str
    phrase: str
    word_class: str = "any"
    hints: str = ""  # words that tell one sense from another: "animal" for animal/bat.svg
    automatic: bool = True  # otherwise it is only offered in searches
    adds_word: bool = True  # whether it may be chosen when the lexicon does not have its phrase


class Pack:
    """One that is damaged, or is removed while in use, has no pictures; the rest still work."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.stem
        about = self._query("select credit, phrases from about")
        self.damaged = not about
        credit, phrases = about[0] if about else ("", "")
        self.credit: str = credit
        self.phrases = frozenset(phrases.splitlines())  # those that may be chosen automatically

    def size(self) -> int:
        return sum(count for (count,) in self._query("select count(*) from labels"))

    def labels(self) -> list[Label]:
        return [Label(*row) for row in self._query("select * from labels order by rowid")]

    def labelled(self, phrase: str) -> list[Label]:
        rows = self._query("select * from labels where phrase = ? order by rowid", phrase)
        return [label for row in rows if (label := Label(*row)).automatic]

    def picture(self, key: str, name: str) -> Picture:
        return Picture(f"pack:{self.name}:{key}", name, self.credit)

    def by_key(self, key: str) -> Picture | None:
        found = self._query("select phrase from labels where key = ?", key)
        return self.picture(key, found[0][0]) if found else None

    def svg(self, key: str) -> str:
        found = self._query("select svg from artwork where key = ?", key)
        try:
            return zlib.decompress(found[0][0]).decode()
        except (IndexError, TypeError, zlib.error) as error:
            raise UnknownPicture(key) from error

    def _query(self, sql: str, *values: str) -> list[Any]:
        """The file is not held open, so that it can be replaced while the kiosk runs."""
        address = f"{self.path.absolute().as_uri()}?mode=ro&immutable=1"
        try:
            with closing(sqlite3.connect(address, uri=True)) as connection:
                return connection.execute(sql, values).fetchall()
        except sqlite3.DatabaseError, UnicodeDecodeError:
            return []


def pack_path(home: Path, name: str) -> Path:
    if not NAME.fullmatch(name) or name == BUILT_IN:
        raise LibraryError(
            "Give the pack a name of up to 40 lower-case letters, digits and hyphens, "
            f"other than {BUILT_IN}."
        )
    return home / FOLDER / f"{name}{SUFFIX}"


def is_pack_file(path: PurePath) -> bool:
    return path.suffix == SUFFIX and NAME.fullmatch(path.stem) is not None


def files(home: Path) -> list[Path]:
    return sorted(filter(is_pack_file, (home / FOLDER).glob("*")))


def installed(home: Path) -> list[Pack]:
    """None in a folder that may not be read, so that the built-in pictures still work."""
    try:
        return [Pack(path) for path in files(home)]
    except PermissionError:
        return []


def in_order(names: Sequence[str], preferred: Sequence[str]) -> list[str]:
    """The preferred sources, then other packs, then the built-in set if it was not named."""
    known = [*names, BUILT_IN]
    return list(dict.fromkeys(name for name in [*preferred, *known] if name in known))


def remove(home: Path, name: str) -> None:
    try:
        pack_path(home, name).unlink()
    except FileNotFoundError as error:
        raise LibraryError(f"No pack is called {name}: see `ttp-assist packs list`.") from error
    except OSError as error:
        raise LibraryError(
            f"{name} could not be removed ({error.strerror}): check the permissions of {home}."
        ) from error
