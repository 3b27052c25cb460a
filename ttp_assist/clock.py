"""The local time, when it can be trusted; and a stopwatch that setting the clock does not move.

A Raspberry Pi has no battery for its clock. After a power cut it carries on from the last time
that it saved, which looks right and is not.
"""

import json
import sys
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import Literal

from ttp_assist.errors import TtpError
from ttp_assist.files import write_bytes
from ttp_assist.store.database import Store

SINGLE_BOARD = Path("/sys/firmware/devicetree")
HARDWARE_CLOCK = Path("/sys/class/rtc/rtc0/since_epoch")
SYNCHRONISED = Path("/run/systemd/timesync/synchronized")  # touched at each synchronisation
BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
FILE_NAME = "clock.json"
TOLERANCE = 120  # seconds
LONGEST_BETWEEN_SYNCS = 2048 + TOLERANCE
YEARS = range(2025, 2200)

_noting = Lock()


@dataclass(frozen=True, slots=True)
class Reading:
    now: datetime | None
    doubt: str = ""  # why there is no `now`


@dataclass(frozen=True, slots=True)
class _Note:
    """What has been found out about the time since this boot."""

    verdict: Literal["right", "behind", "given"]
    origin: float  # the time when the stopwatch read zero, which changes only if the clock jumps

    @property
    def jump(self) -> float:
        """Seconds by which the clock has been moved since."""
        seconds = _origin() - self.origin
        return seconds if abs(seconds) > TOLERANCE else 0


def read(store: Store) -> Reading:
    note = _noted(store)
    if not _just_synchronised():
        if note and note.verdict == "given":
            return Reading(datetime.fromtimestamp(note.origin + stopwatch()))
        if doubt := _doubt(store, note):
            return Reading(None, doubt)
    if not note or note.jump or note.verdict != "right":
        _note_if_possible(store, _Note("right", _origin()))
    return Reading(datetime.fromtimestamp(time.time()))


def confirm(store: Store, local_time: datetime) -> None:
    """Take a caregiver's word for the time, until the box reboots or the internet tells it."""
    if local_time.year not in YEARS:
        raise TtpError("Check the year, and try again.")
    if _just_synchronised() and abs(local_time.timestamp() - time.time()) > 2 * TOLERANCE:
        zone = time.localtime(time.time()).tm_zone
        raise TtpError(f"The box has its time from the internet: check its time zone ({zone}).")
    store.create_folder()
    _note(store, _Note("given", local_time.timestamp() - stopwatch()))


def stopwatch() -> float:
    """Seconds, which any process can compare for as long as `boot_id` stays the same."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.time()  # With no boot id, only the clock itself means the same after a reboot.


def boot_id() -> str:
    with suppress(OSError):
        return BOOT_ID.read_text()
    return ""


def _doubt(store: Store, note: _Note | None) -> str:
    if (year := time.gmtime(time.time()).tm_year) not in YEARS:
        return f"The clock says that it is {year}."
    if note and note.verdict == "right":
        way = "forward" if note.jump > 0 else "back"
        return f"The clock has jumped {way}." if note.jump else ""
    still_behind = note is not None and not note.jump
    if still_behind or _age(store.path) < -TOLERANCE:
        if not still_behind:  # The next save would hide it.
            _note_if_possible(store, _Note("behind", _origin()))
        return "The clock is behind the last saved change."
    if SINGLE_BOARD.exists() and not (SYNCHRONISED.exists() or _hardware_clock_agrees()):
        return "The clock may have stopped while the power was off."
    return ""


def _origin() -> float:
    return time.time() - stopwatch()


def _age(file: Path) -> float:
    with suppress(OSError):
        return time.time() - file.stat().st_mtime
    return float("inf")


def _just_synchronised() -> bool:
    return -TOLERANCE < _age(SYNCHRONISED) < LONGEST_BETWEEN_SYNCS


def _hardware_clock_agrees() -> bool:
    """One that has lost power starts again from 1970."""
    with suppress(OSError, ValueError):
        return abs(int(HARDWARE_CLOCK.read_text()) - time.time()) < TOLERANCE
    return False


def _noted(store: Store) -> _Note | None:
    with suppress(OSError, ValueError, TypeError):
        boot, verdict, origin = json.loads((store.home / FILE_NAME).read_bytes())
        return _Note(verdict, origin) if boot == boot_id() else None
    return None


def _note(store: Store, note: _Note) -> None:
    with _noting:
        write_bytes(store.home / FILE_NAME, json.dumps([boot_id(), *astuple(note)]).encode())


def _note_if_possible(store: Store, note: _Note) -> None:
    """A folder that is missing or read-only must not stop a display."""
    if boot_id():
        with suppress(TtpError):
            _note(store, note)
