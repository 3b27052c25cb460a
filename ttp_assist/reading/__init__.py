"""Photo -> lines -> passages of text in reading order."""

import ctypes
import platform
import threading
from typing import TYPE_CHECKING, Literal, get_args

from ttp_assist.errors import TtpError

if TYPE_CHECKING:
    from ttp_assist.reading.lines import Engine

EngineName = Literal["rapidocr", "tesseract"]
ENGINES: tuple[EngineName, ...] = get_args(EngineName)
LARGE = 6_000_000  # pixels


class PhotoReader:
    """Holds one engine, which is loaded on first use. Safe to share between threads."""

    def __init__(self, engine: EngineName = "rapidocr") -> None:
        if engine not in ENGINES:
            raise TtpError(f"There is no such reader; choose {' or '.join(ENGINES)}.")
        self.engine = engine
        # Photos take turns: one already fills the cores, and two would double the memory.
        self.turn = threading.RLock()
        self._loaded: Engine | None = None

    def load(self) -> "Engine":
        with self.turn:
            if self._loaded is None:
                self._loaded = _new_engine(self.engine)
            return self._loaded

    def make_room(self, pixels: int) -> None:
        """Gives memory back before a large picture is decoded, so that the peaks do not add up."""
        if pixels <= LARGE:
            return
        with self.turn:
            if self._loaded:
                self._loaded.rest()
        if platform.libc_ver()[0] == "glibc":  # it keeps freed memory until it is asked
            ctypes.CDLL(None).malloc_trim(0)


def _new_engine(name: EngineName) -> "Engine":
    if name == "tesseract":
        from ttp_assist.reading.tesseract import TesseractEngine

        return TesseractEngine()
    from ttp_assist.reading.rapid import RapidEngine

    return RapidEngine()
