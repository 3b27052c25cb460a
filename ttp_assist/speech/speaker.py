"""Text to sound, in a process of its own that gives its memory back when nobody is listening."""

import io
import multiprocessing
import signal
import wave
from functools import lru_cache
from multiprocessing.pool import Pool
from pathlib import Path
from threading import RLock, Timer
from typing import Any

from ttp_assist.errors import TooLarge, TtpError

LONGEST_TEXT = 600
IDLE_SECONDS = 60
SECONDS_TO_SPEAK = 90
SLOWER = 1.15
FAILED = "The box's voice did not work: add it again, or choose another."


class Speaker:
    def __init__(self) -> None:
        self._lock = RLock()
        self._process: Pool | None = None
        self._idle: Timer | None = None

    def wav(self, model: Path, text: str) -> bytes:
        if len(text) > LONGEST_TEXT:
            raise TooLarge(f"Send at most {LONGEST_TEXT} characters to be spoken at a time.")
        if not any(character.isalnum() for character in text):
            raise TtpError("There are no words to speak: send some text.")
        with self._lock:
            if self._idle:
                self._idle.cancel()
            self._process = self._process or multiprocessing.get_context("spawn").Pool(
                1, signal.signal, (signal.SIGINT, signal.SIG_IGN)
            )
            try:
                sound = self._process.apply_async(_spoken, (model, text)).get(SECONDS_TO_SPEAK)
            except Exception as error:  # the engine has no error class of its own
                self.close()
                raise TtpError(FAILED) from error
            self._idle = Timer(IDLE_SECONDS, self.close)
            self._idle.daemon = True
            self._idle.start()
            return sound

    def close(self) -> None:
        with self._lock:
            if self._process:
                self._process.terminate()
            self._process = None


@lru_cache(1)
def _voice(model: Path) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(model)


def _spoken(model: Path, text: str) -> bytes:
    from piper import SynthesisConfig

    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        _voice(model).synthesize_wav(text, file, SynthesisConfig(length_scale=SLOWER))
    return sound.getvalue()
