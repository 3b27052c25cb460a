"""A caregiver's own photo as a picture."""

from base64 import b64encode
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

SOURCE = "own"
LONGEST_SIDE = 720
LIKENESS_SIDE = 16
# Saving a photo again at another size or quality moves no cell of its likeness further than this.
SAME_PHOTO = 10


def bare_jpeg(photo: Image) -> bytes:
    """The pixels alone: no location, camera, date or comment."""
    bare = photo.convert("RGB")
    bare.info = {}
    bare.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    jpeg = BytesIO()
    bare.save(jpeg, "JPEG", quality=85, optimize=True)
    return jpeg.getvalue()


def likeness(photo: Image) -> bytes:
    """A tiny copy in colour, so that a blue cup and a red cup on the same table differ."""
    return photo.resize((LIKENESS_SIDE, LIKENESS_SIDE)).tobytes()


def alike(one: bytes, other: bytes) -> bool:
    return all(abs(a - b) <= SAME_PHOTO for a, b in zip(one, other, strict=True))


def photo_svg(jpeg: bytes) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">'
        '<image x="2" y="2" width="68" height="68" '
        f'href="data:image/jpeg;base64,{b64encode(jpeg).decode()}"/></svg>'
    )
