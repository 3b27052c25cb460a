"""What a caregiver calls a person, a screen or a device."""

import unicodedata
from sqlite3 import Connection

from ttp_assist.errors import TtpError

LONGEST_NAME = 80
TAKEN = "The name {name} is taken: choose another."


def same_name(one: str, other: str) -> bool:
    return _tidy(one).casefold() == _tidy(other).casefold()


def free_name(
    db: Connection, table: str, name: str, *, renaming: int | None = None, taken: str = TAKEN
) -> str:
    name = _tidy(name)
    if not 0 < len(name) <= LONGEST_NAME:
        raise TtpError(f"Give a name of 1 to {LONGEST_NAME} characters.")
    others = db.execute(f"SELECT name FROM {table} WHERE id IS NOT ?", [renaming]).fetchall()
    if any(same_name(other, name) for (other,) in others):
        raise TtpError(taken.format(name=name))
    return name


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())
