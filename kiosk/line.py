"""A queue for slow work."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import TypeVar

from werkzeug.exceptions import ServiceUnavailable

T = TypeVar("T")


class Line:
    """One job at a time, so that their memory does not add up. When it is full, it answers 503."""

    def __init__(self, places: int, after_each: Callable[[], None] = lambda: None) -> None:
        self._places = BoundedSemaphore(places)
        self._worker = ThreadPoolExecutor(1)
        self._after_each = after_each

    def join(self, job: Callable[[], T]) -> Future[T]:
        if not self._places.acquire(blocking=False):
            raise ServiceUnavailable
        outcome = self._worker.submit(self._run, job)
        self._worker.submit(self._after_each)  # apart, so that nobody's answer waits for it
        return outcome

    def _run(self, job: Callable[[], T]) -> T:
        try:
            return job()
        finally:
            self._places.release()
