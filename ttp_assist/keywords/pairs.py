"""Training files: a line of JSON for each photo, with its `file` and its `text`."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL.Image import Image

from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.files import read_bytes
from ttp_assist.keywords.descriptors import SIDE, pixels_of
from ttp_assist.keywords.methods import Progress
from ttp_assist.reading.files import open_photo
from ttp_assist.text_files import text_of

MOST_PAIRS = 10_000


class Pair(NamedTuple):
    file: Path
    text: str


def read_pairs(path: Path) -> list[Pair]:
    pairs = []
    # Not splitlines(): JSON strings may hold other line separators.
    for number, line in enumerate(re.split(r"\r\n?|\n", text_of(read_bytes(path))), 1):
        if line.strip():
            pairs.append(_pair(line, path, number))
    if len(pairs) > MOST_PAIRS:
        raise TooLarge(f"{path} lists more than {MOST_PAIRS:,} photos; train on a part of it.")
    return pairs


class PhotoFiles(Sequence[np.ndarray]):
    """Each is opened again when it is needed, since thousands would not fit in memory."""

    def __init__(self, files: list[Path]) -> None:
        self._files = files

    def __len__(self) -> int:
        return len(self._files)

    def __getitem__(self, index: Any) -> Any:
        return pixels_of(open_file(self._files[index], SIDE))


def open_pairs(
    pairs: list[Pair], progress: Progress, skipped: Callable[[str], None]
) -> tuple[PhotoFiles, list[str]]:
    """The pixels and the texts. A photo that cannot be used is reported and left out."""
    usable = []
    for pair in progress(pairs, "Checking photos"):
        try:
            open_file(pair.file, SIDE)
            usable.append(pair)
        except TtpError as error:
            skipped(str(error))
    return PhotoFiles([pair.file for pair in usable]), [pair.text for pair in usable]


def open_file(path: Path, longest_side: int) -> Image:
    data = read_bytes(path)
    try:
        return open_photo(data, longest_side)
    except TtpError as error:
        raise TtpError(f"{path}: {error}") from error


def _pair(line: str, path: Path, number: int) -> Pair:
    try:
        fields = json.loads(line)
    except ValueError, RecursionError:
        fields = None
    match fields:
        case {"file": str(file), "text": str(text)} if file.isprintable():
            # A list made on Windows works everywhere.
            return Pair(path.parent / file.replace("\\", "/"), text)
    raise TtpError(f'Line {number} of {path} must be like {{"file": "cup.jpg", "text": "A cup"}}.')
