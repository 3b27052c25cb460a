"""The thread that works through the queue, so that no reader waits for the network or the disk."""

import logging
from collections.abc import Callable, Iterable
from threading import Event, Lock, Thread

from ttp_assist.choosing.web.terms import Term
from ttp_assist.store import StorageError

# Permission can end, and other programs can add to the queue, while the worker sleeps.
LONGEST_SLEEP = 60

log = logging.getLogger(__name__)


class Worker:
    """Runs only while there is work, now or later.

    `step` is given the newly wanted terms. It does one piece of work, and says in how many seconds
    the next is due, or None if there is none.
    """

    def __init__(self, step: Callable[[list[Term]], float | None]) -> None:
        self._step = step
        self._wanted: dict[Term, None] = {}
        self._lock = Lock()
        self._woken = Event()
        self._running = False

    def wake(self, terms: Iterable[Term] = ()) -> None:
        with self._lock:
            self._wanted |= dict.fromkeys(terms)
            self._woken.set()
            if not self._running:
                self._running = True
                Thread(target=self._run, name="web pictures", daemon=True).start()

    def _run(self) -> None:
        while True:
            with self._lock:
                terms, self._wanted = list(self._wanted), {}
                self._woken.clear()
            seconds = self._safely(terms)
            with self._lock:
                if seconds is None and not self._woken.is_set():
                    self._running = False
                    return
            self._woken.wait(min(seconds or 0, LONGEST_SLEEP))

    def _safely(self, terms: list[Term]) -> float | None:
        try:
            return self._step(terms)
        except StorageError as error:
            log.warning("Web pictures have stopped. %s", error)
            return None
        except Exception:
            log.exception("Looking for a web picture failed.")
            return LONGEST_SLEEP
