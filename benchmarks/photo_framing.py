"""Signs as a tablet sends them, beside stock RapidOCR: at 12 megapixels, and far away (Linux)."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks import Row, Tables
from benchmarks._photo_scores import labelled_photos, read, scores

CAMERA_SIDE = 4032
SCENE = (2016, 1512)


def run(data: Path) -> Tables:
    photos = labelled_photos(data)
    signs = [photo for photo in photos if photo["kind"] == "signs"]
    scenes = [photo for photo in photos if photo["kind"] == "no-text"]
    yield "Signs enlarged to 12 megapixels", _compared(map(_enlarged, signs), signs, 90)
    yield "Distant signs", _compared(_distant(signs[::2], scenes), signs[::2], 88)


def _compared(photos: Iterable[Image.Image], truth: list[dict], quality: int) -> list[Row]:
    with TemporaryDirectory() as scratch:
        paths = [Path(scratch, f"{index}.jpg") for index in range(len(truth))]
        for photo, path in zip(photos, paths, strict=True):
            photo.save(path, quality=quality)
        return [scores(reader, read(reader, paths), truth) for reader in ("stock", "rapidocr")]


def _enlarged(sign: dict) -> Image.Image:
    with Image.open(sign["path"]) as photo:
        scale = CAMERA_SIDE / max(photo.size)
        size = (round(photo.width * scale), round(photo.height * scale))
        return photo.resize(size, Image.Resampling.LANCZOS)


def _distant(signs: list[dict], scenes: list[dict]) -> Iterator[Image.Image]:
    """Each sign's whole photo, at a ninth to a quarter of the width of a scene without words."""
    random = Random(2)
    for sign, scene in zip(signs, cycle(scenes)):
        with Image.open(sign["path"]) as inset, Image.open(scene["path"]) as background:
            inset.thumbnail((random.randint(220, 520),) * 2)
            photo = background.resize(SCENE)
            photo.paste(inset, (random.randint(200, 1300), random.randint(150, 900)))
        yield photo
