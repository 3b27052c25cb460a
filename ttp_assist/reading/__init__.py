"""Photo -> lines -> blocks of text in reading order."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Literal, get_args

if TYPE_CHECKING:
    from ttp_assist.reading.lines import Engine

EngineName = Literal["rapidocr", "tesseract"]
ENGINES: tuple[EngineName, ...] = get_args(EngineName)


class PhotoReader:
    """Holds one engine, which is loaded on first use."""

    def __init__(self, engine: EngineName = "rapidocr") -> None:
        self.engine = engine
        self._loaded: Engine | None = None
        self._lock = threading.RLock()

    def load(self) -> Engine:
        from ttp_assist.reading.rapid import RapidEngine

        with self._lock:
            self._loaded = self._loaded or RapidEngine()
            return self._loaded
