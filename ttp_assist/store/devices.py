"""Paired tablets and screens.

A device holds a secret token, and shows a code made from it. A caregiver enters that code, and
the first device to come back with a token for it is paired. Nothing is stored for a stranger.
"""

import re
from dataclasses import dataclass
from hashlib import sha256

from ttp_assist import clock
from ttp_assist.errors import TtpError
from ttp_assist.store import people, screens
from ttp_assist.store.database import NotFound, Store, insert, update
from ttp_assist.store.names import free_name, same_name

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY34679"  # none that can be taken for another
CODE_LENGTH = 6
SECONDS_TO_COME_BACK = 600

_IN_TIME = f"boot = :boot AND :now - added BETWEEN 0 AND {SECONDS_TO_COME_BACK}"
_COLUMNS = f"""id, name, person, screen,
    CASE WHEN token_digest IS NOT NULL THEN 'paired' WHEN {_IN_TIME} THEN 'not seen yet'
    ELSE 'not seen in time: pair it again' END"""


@dataclass(frozen=True, slots=True)
class Device:
    id: int
    name: str
    person: int | None
    screen: int | None  # None for a reader
    state: str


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
        when = {"boot": clock.boot_id(), "added": clock.stopwatch()}
        insert(db, "devices", {"code": code, **row, **when})


def recognise(store: Store, token: str, code: str) -> Device | None:
    """The device that holds this token, completing its pairing if a caregiver entered its code."""
    values = {"digest": sha256(token.encode()).hexdigest(), "code": code} | _now()
    claims = f"SELECT id FROM devices WHERE code = :code AND {_IN_TIME}"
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
        rows = db.execute(f"SELECT {_COLUMNS} FROM devices ORDER BY lower(name)", _now())
        return [Device(*row) for row in rows]


def named(store: Store, name: str) -> Device:
    for device in listed(store):
        if same_name(device.name, name):
            return device
    raise NotFound(f"No device is called {name}: see `ttp-assist devices list`.")


def unpair(store: Store, device: int) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM devices WHERE id = ?", [device])


def _now() -> dict[str, object]:
    return {"boot": clock.boot_id(), "now": clock.stopwatch()}
