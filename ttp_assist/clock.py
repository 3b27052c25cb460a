"""The local time, when it can be trusted.

A Raspberry Pi has no battery for its clock. After a power cut it carries on from the last time
that it saved, which looks right and is not.
"""

import json
import time
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from ttp_assist.files import write_bytes
from ttp_assist.store.database import Store

SINGLE_BOARD = Path("/sys/firmware/devicetree")
HARDWARE_CLOCK = Path("/sys/class/rtc/rtc0/since_epoch")
SYNCHRONISED = Path("/run/systemd/timesync/synchronized")
BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
FILE_NAME = "clock.json"
TOLERANCE = 120  # seconds


def trusted_time(store: Store) -> datetime | None:
    if SYNCHRONISED.exists():
        return datetime.now()
    if (correction := _correction(store)) is not None:
        return datetime.now() + timedelta(seconds=correction)
    if _behind_saved_work(store) or (SINGLE_BOARD.exists() and not _hardware_clock_agrees()):
        return None
    return datetime.now()


def confirm(store: Store, local_time: datetime) -> None:
    """Take a caregiver's word for the time, until the box reboots or its clock jumps."""
    correction = (local_time - datetime.now()).total_seconds()
    store.create_folder()
    write_bytes(store.home / FILE_NAME, json.dumps([boot_id(), _origin(), correction]).encode())


def boot_id() -> str:
    with suppress(OSError):
        return BOOT_ID.read_text()
    return ""


def _origin() -> float:
    """This stays the same for as long as the clock runs without a jump."""
    return time.time() - time.monotonic()


def _correction(store: Store) -> float | None:
    with suppress(OSError, ValueError):
        boot, origin, correction = json.loads((store.home / FILE_NAME).read_bytes())
        if boot == boot_id() and abs(origin - _origin()) < TOLERANCE:
            return correction
    return None


def _behind_saved_work(store: Store) -> bool:
    with suppress(OSError):
        return store.path.stat().st_mtime > time.time() + TOLERANCE
    return False


def _hardware_clock_agrees() -> bool:
    """One that has lost power starts again from 1970."""
    with suppress(OSError, ValueError):
        return abs(int(HARDWARE_CLOCK.read_text()) - time.time()) < TOLERANCE
    return False
