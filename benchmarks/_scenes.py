"""Made-up photos of signs and labels, and the ways that a photo goes wrong."""

import io
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

_FONTS = files("fontpkg_atkinson_hyperlegible") / "files"
REGULAR, BOLD = (str(_FONTS / f"AtkinsonHyperlegible-{cut}.ttf") for cut in ("Regular", "Bold"))
PALE = [("#e6e4de", "#181818"), ("#dedede", "#b01818"), ("#e8c820", "#101010")]
DEEP = [("#b81c1c", "#f0f0f0"), ("#1c4ca0", "#f0f0f0")]

CAMERA_SIDE = 4032

Box = tuple[float, float, float, float]


def panel(
    rows: Sequence[str | tuple[str, int]],
    size: int = 64,
    colours: tuple[str, str] = PALE[0],
    font: str = BOLD,
    margin: int | None = None,
    leading: float = 1.2,
) -> Image.Image:
    """Centred rows of text. A row may give its own size."""
    sized = [(row, size) if isinstance(row, str) else row for row in rows]
    faces = [(text, ImageFont.truetype(font, points)) for text, points in sized]
    margin = size if margin is None else margin
    width = round(max(face.getlength(text) for text, face in faces)) + 2 * margin
    height = round(sum(leading * face.size for _, face in faces)) + 2 * margin
    image = Image.new("RGB", (width, height), colours[0])
    top = float(margin)
    for text, face in faces:
        ImageDraw.Draw(image).text(
            (width / 2, top + leading * face.size / 2), text, colours[1], face, "mm"
        )
        top += leading * face.size
    return image


def on_wall(sign: Image.Image, random: Random) -> tuple[Image.Image, Box]:
    """The sign, a little askew on a mottled wall, and the box around it."""
    noise = np.random.default_rng(random.getrandbits(32))
    width, height = round(sign.width * 1.35), round(sign.height + 0.35 * sign.width)
    mottle = noise.normal(random.uniform(70, 150), 14, (12, 12, 1)) + noise.normal(0, 12, 3)
    wall = cv2.resize(mottle, (width, height), interpolation=cv2.INTER_CUBIC)
    flat = np.float32([(0, 0), (sign.width, 0), sign.size, (0, sign.height)])
    skew = noise.uniform(-0.05, 0.05, (4, 2)) * min(sign.size)
    placed = np.float32(flat + 0.175 * sign.width + skew)
    matrix = cv2.getPerspectiveTransform(flat, placed)
    cv2.warpPerspective(
        np.asarray(sign, float), matrix, (width, height), wall, borderMode=cv2.BORDER_TRANSPARENT
    )
    wall *= np.linspace(random.uniform(0.8, 1), random.uniform(0.8, 1), width)[:, None]
    return _image(wall + noise.normal(0, 2, wall.shape)), (*placed.min(0), *placed.max(0))


def blurred(photo: Image.Image, text: Box, size: float, random: Random) -> Image.Image:
    """Out of focus or shaken, from slightly to past reading. `size` is that of the print."""
    pixels = np.asarray(photo)
    if random.random() < 0.5:
        return _image(cv2.GaussianBlur(pixels, (0, 0), size * random.uniform(0.02, 0.16)))
    reach = max(1, round(size * random.uniform(0.04, 0.3)))
    trail = np.zeros((2 * reach + 1,) * 2, np.float32)
    angle = random.uniform(0, np.pi)
    step = np.round(reach * np.array([np.cos(angle), np.sin(angle)])).astype(int)
    cv2.line(trail, (reach - step).tolist(), (reach + step).tolist(), (1,))
    return _image(cv2.filter2D(pixels, -1, trail / trail.sum()))


def cropped(photo: Image.Image, text: Box, size: float, random: Random) -> Image.Image:
    """One edge of the photo moved in, as far as the middle of the text."""
    side = random.randrange(4)
    box = [0.0, 0.0, *photo.size]
    box[side] = text[side] + random.uniform(0, 0.5) * (text[side - 2] - text[side])
    return photo.crop(tuple(map(round, box)))


def glared(photo: Image.Image, text: Box, size: float, random: Random) -> Image.Image:
    """A reflection somewhere on the text, from a sheen to a patch that hides a word."""
    y, x = np.ogrid[: photo.height, : photo.width]
    x = (x - random.uniform(text[0], text[2])) / (size * random.uniform(0.7, 2.5))
    y = (y - random.uniform(text[1], text[3])) / (size * random.uniform(0.5, 1.5))
    light = random.uniform(150, 700) * np.exp(-(x**2 + y**2) / 2)
    return _image(np.asarray(photo) + light[..., None])


def camera_sized(file: Path) -> bytes:
    """As a 12-megapixel camera would save it."""
    with Image.open(file) as photo:
        scale = CAMERA_SIDE / max(photo.size)
        size = (round(photo.width * scale), round(photo.height * scale))
        return saved(photo.resize(size, Image.Resampling.LANCZOS), quality=90)


def saved(image: Image.Image, format: str = "JPEG", **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def _image(values: np.ndarray) -> Image.Image:
    return Image.fromarray(values.clip(0, 255).astype(np.uint8))
