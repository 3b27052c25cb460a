"""Checks of an installation, each of which does the real thing."""

import io
import shutil
import tempfile
from collections.abc import Callable, Iterator
from typing import Literal

from ttp_assist import clock
from ttp_assist.assistant import Assistant
from ttp_assist.board import Board
from ttp_assist.errors import TtpError
from ttp_assist.speech import voices
from ttp_assist.speech.speaker import Speaker
from ttp_assist.store import catalogue, pin
from ttp_assist.store.faults import Damaged, disk_faults

State = Literal["ok", "note", "BROKEN"]
Finding = tuple[State, str]

LEAST_FREE_MB = 200
SIGN = "NO DOGS"


def findings() -> Iterator[tuple[str, State, str]]:
    assistant = Assistant()
    for part, check in _CHECKS.items():
        try:
            yield part, *check(assistant)
        except TtpError as error:
            yield part, "BROKEN", str(error)
        except Exception as error:  # a broken installation can fail in any way
            yield part, "BROKEN", f"{type(error).__name__}: {error}. Install ttp-assist again."


def _data_folder(assistant: Assistant) -> Finding:
    home = assistant.store.home.absolute()
    nearest = next(folder for folder in (home, *home.parents) if folder.exists())
    with disk_faults(home), tempfile.TemporaryFile(dir=nearest):
        free = shutil.disk_usage(nearest).free // 10**6
    if free < LEAST_FREE_MB:
        return "note", f"{home} has only {free} MB free: free some space."
    return "ok", f"{home}, {free:,} MB free."


def _saved_work(assistant: Assistant) -> Finding:
    with assistant.store.reading() as db:
        if db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise Damaged(assistant.store.home)
    return "ok", f"Boards saved: {len(catalogue.listed(assistant.store))}."


def _require_ban(board: Board) -> None:
    if [(tile.lemma, tile.mark) for tile in board.tiles()] != [("dog", "no")]:
        raise TtpError(f'"{SIGN}" did not give a crossed-out dog: install ttp-assist again.')


def _text(assistant: Assistant) -> Finding:
    from ttp_assist.export import export

    board = assistant.show_text(SIGN)
    _require_ban(board)
    export(board, "png", assistant.artwork)
    return "ok", "A sentence was understood and drawn."


def _photos(assistant: Assistant) -> Finding:
    from PIL import Image, ImageDraw, ImageFont

    from ttp_assist.layout.fonts import BOLD

    photo, jpeg = Image.new("RGB", (900, 500), "white"), io.BytesIO()
    ImageDraw.Draw(photo).text((450, 250), SIGN, "black", ImageFont.truetype(BOLD, 110), "mm")
    photo.save(jpeg, "JPEG")
    _require_ban(assistant.show_photo(jpeg.getvalue()))
    return "ok", f"A sign was read with {assistant.settings.reader_engine}."


def _speech(assistant: Assistant) -> Finding:
    try:
        model = voices.chosen(assistant.store.home, assistant.settings.voice)
    except TtpError as error:
        return "note", str(error)
    speaker = Speaker()
    speaker.wav(model, "No dogs.")
    speaker.close()
    return "ok", f"A sentence was spoken by {model.stem}."


def _clock(assistant: Assistant) -> Finding:
    reading = clock.read(assistant.store)
    if reading.now:
        return "ok", f"It is {reading.now:%A %d %B %Y, %H:%M}."
    return "note", f"{reading.doubt} Timed boards wait until it is set, in the studio's Screens."


def _pin(assistant: Assistant) -> Finding:
    if pin.is_set(assistant.store):
        return "ok", "The studio is locked."
    return "note", "The studio is open on this computer, and --lan needs `ttp-assist pin set`."


_CHECKS: dict[str, Callable[[Assistant], Finding]] = {
    "Data folder": _data_folder,
    "Saved work": _saved_work,
    "Text": _text,
    "Photos": _photos,
    "Speech": _speech,
    "Clock": _clock,
    "PIN": _pin,
}
