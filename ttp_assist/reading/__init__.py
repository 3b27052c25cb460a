"""Photo -> lines -> passages of text in reading order."""

import ctypes
import platform
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal, get_args

from ttp_assist.errors import TtpError

if TYPE_CHECKING:
    from ttp_assist.reading.lines import Engine

EngineName = Literal["rapidocr", "tesseract"]
ENGINES: tuple[EngineName, ...] = get_args(EngineName)
# Bytes that can be spared for decoding while the engine is ready to work, and while it rests.
ROOM_WHEN_READY, ROOM_AT_REST = 45_000_000, 115_000_000


class PhotoReader:
    """Holds one engine, which is loaded on first use. Safe to share between threads."""

    def __init__(self, engine: EngineName = "rapidocr") -> None:
        if engine not in ENGINES:
            raise TtpError(f"There is no such reader; choose {' or '.join(ENGINES)}.")
        self.engine = engine
        # Photos take turns: one already fills the cores, and two would double the memory.
        self.turn = threading.RLock()
        self._loaded: Engine | None = None

    def load(self) -> Engine:
        with self.turn:
            if self._loaded is None:
                self._loaded = _new_engine(self.engine)
            return self._loaded

    @contextmanager
    def room_for(self, needed: float) -> Iterator[None]:
        """Gives memory back around the decoding of a large picture, so that no peaks add up."""
        if needed <= ROOM_WHEN_READY:
            yield
            return
        with self.turn:
            self.rest()
            if needed > ROOM_AT_REST:
                self._loaded = None
                _release_freed_memory()
            yield
            _release_freed_memory()

    def rest(self) -> None:
        """Gives back the working memory that is kept between photos."""
        with self.turn:
            if self._loaded:
                self._loaded.rest()
        _release_freed_memory()


def _release_freed_memory() -> None:
    if platform.libc_ver()[0] == "glibc":  # it keeps freed memory until it is asked
        ctypes.CDLL(None).malloc_trim(0)


def _new_engine(name: EngineName) -> Engine:
    if name == "tesseract":
        from ttp_assist.reading.tesseract import TesseractEngine

        return TesseractEngine()
    from ttp_assist.reading.rapid import RapidEngine

    return RapidEngine()
