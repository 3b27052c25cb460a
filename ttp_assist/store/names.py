"""What a caregiver calls a person, a screen or a device."""

from sqlite_utils import Database

from ttp_assist.errors import TtpError

LONGEST_NAME = 80
TAKEN = "The name {name} is taken: choose another."


def free_name(
    db: Database, table: str, name: str, *, renaming: int | None = None, taken: str = TAKEN
) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise TtpError(f"Give a name of 1 to {LONGEST_NAME} characters.")
    others = db.table(table).rows_where("id IS NOT ?", [renaming])
    if any(row["name"].casefold() == name.casefold() for row in others):
        raise TtpError(taken.format(name=name))
    return name
