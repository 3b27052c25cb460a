"""A queue for slow work."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import TypeVar

from werkzeug.exceptions import ServiceUnavailable

T = TypeVar("T")


class Line:
    """One job at a time, always on the same thread, so that its memory is used again."""

    def __init__(self, places: int) -> None:
        self._places = BoundedSemaphore(places)
        self._worker = ThreadPoolExecutor(1)

    def join(self, job: Callable[[], T]) -> Future[T]:
        if not self._places.acquire(blocking=False):
            raise ServiceUnavailable
        return self._worker.submit(self._run, job)

    def _run(self, job: Callable[[], T]) -> T:
        try:
            return job()
        finally:
            self._places.release()
