"""Paired tablets and screens.

A device holds a secret token, and shows a code made from it. A caregiver enters that code, and
the first device to come back with a token for it is paired. Nothing is stored for a stranger.
"""

import re
import time
from dataclasses import dataclass
from hashlib import sha256

from ttp_assist.errors import TtpError
from ttp_assist.store import people, screens
from ttp_assist.store.database import NotFound, Store, insert, update
from ttp_assist.store.names import free_name, same_name

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY34679"  # none that can be taken for another
CODE_LENGTH = 6
SECONDS_TO_COME_BACK = 600

_COLUMNS = "id, name, person, screen, token_digest IS NULL"


@dataclass(frozen=True, slots=True)
class Device:
    id: int
    name: str
    person: int | None
    screen: int | None  # None for a reader
    awaited: bool


def pair(
    store: Store, code: str, name: str, person: int | None = None, screen: int | None = None
) -> None:
    """A device that shows a screen belongs to that screen's person."""
    code = re.sub(r"[\s-]", "", code).upper()
    if len(code) != CODE_LENGTH or set(code) - set(CODE_LETTERS):
        raise TtpError(f"Enter the {CODE_LENGTH} letters and digits that the device shows.")
    with store.writing() as db:
        people.require(db, person)
        if screen is not None:
            person = screens.require(db, screen).person
        db.execute(
            "DELETE FROM devices WHERE token_digest IS NULL AND (code = ? OR name = ?)",
            [code, name],
        )
        row = {"name": free_name(db, "devices", name), "person": person, "screen": screen}
        insert(db, "devices", row | {"code": code, "added": time.time()})


def recognise(store: Store, token: str, code: str) -> Device | None:
    """The device that holds this token, completing its pairing if a caregiver entered its code."""
    values = {"digest": sha256(token.encode()).hexdigest(), "code": code, "now": time.time()}
    awaited = f"code = :code AND abs(:now - added) < {SECONDS_TO_COME_BACK}"
    claims = f"SELECT id FROM devices WHERE {awaited}"
    holder = f"SELECT {_COLUMNS} FROM devices WHERE token_digest = :digest"
    with store.reading() as db:
        claimed = db.execute(claims, values).fetchone()
        row = db.execute(holder, values).fetchone()
    if claimed:
        with store.writing() as db:
            for (device,) in db.execute(claims, values).fetchall():  # unless another was quicker
                db.execute("DELETE FROM devices WHERE token_digest = :digest", values)
                update(db, "devices", device, {"token_digest": values["digest"], "code": None})
            row = db.execute(holder, values).fetchone()
    return Device(*row) if row else None


def listed(store: Store) -> list[Device]:
    with store.reading() as db:
        rows = db.execute(f"SELECT {_COLUMNS} FROM devices ORDER BY lower(name)")
        return [Device(*row) for row in rows]


def named(store: Store, name: str) -> Device:
    for device in listed(store):
        if same_name(device.name, name):
            return device
    raise NotFound(f"No device is called {name}: see `ttp-assist devices list`.")


def unpair(store: Store, device: int) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM devices WHERE id = ?", [device])
