"""Downloads -> one re-encoded picture, in a process of its own.

A stranger's file can then crash or stall only that process, and the libraries that selection
needs leave memory with it.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from clipart_db import own
from clipart_db.packs import safe_svg
from ttp_assist.errors import TtpError

SIDE = 480
SHORTEST_SIDE = 48
MOST_SIDE_RATIO = 3
MOST_PIXELS = 9_000_000
MOST_SECONDS = 60
BLANK = 16  # a picture whose brightest and darkest are this close shows nothing

_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError, TtpError)


class Job(NamedTuple):
    files: list[bytes]
    titles: list[float]
    method: str | None  # None takes the first that can be used
    rejected: list[bytes]  # likenesses


class Developed(NamedTuple):
    position: int
    jpeg: bytes
    likeness: bytes


def develop(job: Job) -> Developed | None:
    one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            input=pickle.dumps(job),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
            env=os.environ | one_thread,
        )
    except subprocess.SubprocessError:
        return None
    return pickle.loads(done.stdout)


def serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    pickle.dump(chosen(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)


def chosen(job: Job) -> Developed | None:
    usable = {
        position: image
        for position, image in enumerate(map(opened, job.files))
        if image and not any(own.alike(own.likeness(image), other) for other in job.rejected)
    }
    if not usable:
        return None
    positions, index = list(usable), 0
    if job.method and len(usable) > 1:
        from ttp_assist.choosing.web.selection import METHODS, best

        titles = [job.titles[position] for position in positions]
        index = best(list(usable.values()), titles, METHODS[job.method])
    image = usable[positions[index]]
    return Developed(positions[index], own.bare_jpeg(image), own.likeness(image))


def opened(data: bytes) -> Image.Image | None:
    """The pixels alone, on white. None for a file that is no picture, or too odd to fill a tile."""
    with suppress(*_UNREADABLE):
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            from ttp_assist.export.raster import to_png

            data = to_png(safe_svg.from_svg(data), SIDE)
        source = Image.open(BytesIO(data), formats=safe_svg.RASTER_FORMATS)
        if _has_usable_size(source):
            image = _on_white(ImageOps.exif_transpose(source))
            darkest, brightest = image.convert("L").getextrema()
            return image if brightest - darkest > BLANK else None  # type: ignore[operator]
    return None


def _has_usable_size(image: Image.Image) -> bool:
    shortest, longest = sorted(image.size)
    wide_enough = shortest >= max(SHORTEST_SIDE, longest / MOST_SIDE_RATIO)
    return wide_enough and shortest * longest <= MOST_PIXELS


def _on_white(source: Image.Image) -> Image.Image:
    image = source.convert("RGBA")
    image.thumbnail((SIDE, SIDE))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
