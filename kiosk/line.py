"""A queue for slow work."""

from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from threading import BoundedSemaphore

from werkzeug.exceptions import ServiceUnavailable


class Line:
    """One job at a time, so that their memory does not add up. When it is full, it answers 503."""

    def __init__(self, places: int, after_each: Callable[[], None] = lambda: None) -> None:
        self._places = BoundedSemaphore(places)
        self._worker = ThreadPoolExecutor(1)
        self._after_each = after_each

    def join[T](self, job: Callable[[], T]) -> Future[T]:
        if not self._places.acquire(blocking=False):
            raise ServiceUnavailable
        outcome = self._worker.submit(self._run, job)
        self._worker.submit(self._after_each)  # apart, so that nobody's answer waits for it
        return outcome

    def join_apart[T](self, job: Callable[[], T]) -> Future[T]:
        """In a process that then ends, for a job whose libraries would stay in memory for good."""
        return self.join(lambda: _in_a_process(job))

    def _run[T](self, job: Callable[[], T]) -> T:
        try:
            return job()
        finally:
            self._places.release()


def _in_a_process[T](job: Callable[[], T]) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(job).result()
