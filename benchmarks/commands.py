"""The commands that need no model, on a usual data folder and on one ten times its size."""

import os
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks import Row, Tables
from benchmarks._bulk_texts import sentences
from benchmarks._measuring import TTP_ASSIST, whole_process
from ttp_assist.assistant import Assistant
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet
from ttp_assist.store import people, pictures

USUAL_BOARDS = 50
STEPS_ON_A_BOARD = 6
TRIES = 3
COMMANDS = [
    "--help",
    "boards list",
    "boards export 1",
    "boards delete 2",
    "boards empty-bin --yes",
    "people list",
    "pictures list",
    "packs list",
    "packs order built-in",
    "settings",
    "settings skin medium",
    "devices list",
    "voices list",
    "web list",
    "picturability dog",
    "backup backup.zip",
    "restore backup.zip",
]


def _fill(home: Path, steps: list[str], boards: int) -> None:
    """A person for every ten boards, and a photo for every two."""
    desk, chance = Desk(Assistant(home)), Random(0)
    for _ in range(boards):
        text = "\n".join(chance.sample(steps, STEPS_ON_A_BOARD))
        desk.create(desk.pictured(Sheet(text=text)))
    for number in range(boards // 10):
        people.add(desk.store, f"Reader {number}")
    for number in range(boards // 2):
        photo, noise = BytesIO(), Image.frombytes("RGB", (64, 48), chance.randbytes(64 * 48 * 3))
        noise.resize((720, 540)).save(photo, "JPEG")
        pictures.add(desk.store, photo.getvalue(), [f"thing {number}"])


def _cost(home: Path, command: str) -> tuple[float, int]:
    words = [home.parent / word if word.endswith(".zip") else word for word in command.split()]
    tries = [whole_process([*TTP_ASSIST, *words], home) for _ in range(TRIES)]
    return round(min(each.cpu_seconds for each in tries), 2), max(each.peak_mb for each in tries)


def run(data: Path) -> Tables:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    steps = sentences(data, "steps-open")
    rows: list[Row] = [{"command": command} for command in COMMANDS]
    sizes = []
    for name, boards in (("usual", USUAL_BOARDS), ("tenfold", 10 * USUAL_BOARDS)):
        with TemporaryDirectory() as folder:
            home = Path(folder, "home")
            _fill(home, steps, boards)
            sizes.append(f"{boards} boards, {(home / 'ttp-assist.db').stat().st_size / 1e6:.0f} MB")
            for row, command in zip(rows, COMMANDS, strict=True):
                row[f"{name} CPU s"], row[f"{name} peak MB"] = _cost(home, command)
    yield f"Least CPU time of {TRIES}, and peak memory: {'; '.join(sizes)}", rows
