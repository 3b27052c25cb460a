"""Caregivers who have given the PIN, and the limit on guessing it. A restart logs everyone out."""

import secrets
from math import ceil
from threading import Lock
from time import monotonic

from werkzeug.exceptions import Forbidden, TooManyRequests

from ttp_assist.store import Store, pin

IDLE_SECONDS = 30 * 60
FREE_TRIES = 5
FIRST_WAIT = 30
LONGEST_WAIT = 60 * 60


class Logins:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = Lock()
        self._guessing = Lock()
        self._pin: bytes | None = None
        self._last_seen: dict[str, float] = {}
        # All of the network shares one count, since a device can change its address.
        # The box has its own, so that nobody can lock it out from afar.
        self._misses: dict[bool, tuple[int, float]] = {}

    def log_in(self, guess: str, *, on_the_box: bool) -> str:
        with self._guessing:
            self._follow_the_pin()
            misses, not_before = self._misses.get(on_the_box, (0, 0.0))
            if (wait := ceil(not_before - monotonic())) > 0:
                sentence = f"Too many wrong PINs: try again in {ceil(wait / 60)} min."
                raise TooManyRequests(sentence, retry_after=wait)
            if not pin.matches(self._store, guess):
                self._misses[on_the_box] = misses + 1, monotonic() + _wait_after(misses + 1)
                raise Forbidden("That is not the PIN: try again.")
            self._misses.pop(on_the_box, None)
        return self.admit()

    def admit(self) -> str:
        self._follow_the_pin()
        ticket = secrets.token_urlsafe()
        with self._lock:
            self._last_seen[ticket] = monotonic()
        return ticket

    def is_valid(self, ticket: str) -> bool:
        self._follow_the_pin()
        with self._lock:
            oldest = monotonic() - IDLE_SECONDS
            self._last_seen = {each: at for each, at in self._last_seen.items() if at > oldest}
            return ticket in self._last_seen

    def keep_alive(self, ticket: str) -> None:
        with self._lock:
            if ticket in self._last_seen:
                self._last_seen[ticket] = monotonic()

    def log_out(self, ticket: str) -> None:
        with self._lock:
            self._last_seen.pop(ticket, None)

    def _follow_the_pin(self) -> None:
        """A new PIN, even one from the command line, ends every login and every wait."""
        with self._lock:
            if (current := pin.stored(self._store)) != self._pin:
                self._pin, self._last_seen, self._misses = current, {}, {}


def _wait_after(misses: int) -> int:
    return 0 if misses < FREE_TRIES else min(LONGEST_WAIT, FIRST_WAIT << (misses - FREE_TRIES))
