"""What a caregiver calls a screen or a device."""

from sqlite_utils import Database

from ttp_assist.errors import TtpError

LONGEST_NAME = 80


def free_name(db: Database, table: str, name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise TtpError(f"Give a name of 1 to {LONGEST_NAME} characters.")
    if any(row["name"].casefold() == name.casefold() for row in db.table(table).rows):
        raise TtpError(f"The name {name} is taken: choose another.")
    return name
