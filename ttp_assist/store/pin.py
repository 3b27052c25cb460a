"""The caregiver's PIN.

It has its own file, so that neither a restore nor a damaged database can unlock the studio.
"""

import hashlib
import hmac
import re
import secrets

from ttp_assist.errors import TtpError
from ttp_assist.files import replacing
from ttp_assist.store.database import Store
from ttp_assist.store.faults import disk_faults

FILE_NAME = "pin"
SALT_BYTES = 16
SHAPE = "[0-9]{6,12}"


def stored(store: Store) -> bytes | None:
    """The salt and hash, which differ each time a PIN is set. None when there is no PIN."""
    with disk_faults(store.home):
        try:
            return (store.home / FILE_NAME).read_bytes()
        except FileNotFoundError, NotADirectoryError:
            return None


def is_set(store: Store) -> bool:
    return stored(store) is not None


def change(store: Store, pin: str) -> None:
    if not re.fullmatch(SHAPE, pin):
        raise TtpError("Choose a PIN of 6 to 12 digits.")
    store.create_folder()
    with replacing(store.home / FILE_NAME, private=True) as file:
        file.write(_hashed(pin, secrets.token_bytes(SALT_BYTES)))


def remove(store: Store) -> None:
    with disk_faults(store.home):
        (store.home / FILE_NAME).unlink(missing_ok=True)


def matches(store: Store, pin: str) -> bool:
    known = stored(store)
    return known is not None and hmac.compare_digest(known, _hashed(pin, known[:SALT_BYTES]))


def _hashed(pin: str, salt: bytes) -> bytes:
    return salt + hashlib.scrypt(pin.encode(), salt=salt, n=2**13, r=8, p=10)
