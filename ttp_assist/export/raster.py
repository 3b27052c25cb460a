"""SVG to pixels."""

from base64 import b64encode
from io import BytesIO
from typing import Any

from PIL import Image
from resvg_py import svg_to_bytes

from ttp_assist.errors import TtpError


def data_uri(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def to_png(svg: str, width: int, background: str | None = None) -> bytes:
    """The device's fonts are slow to list, and only text that is not outlined needs them."""
    try:
        return svg_to_bytes(
            svg, width=width, background=background, dpi=96, skip_system_fonts="<text" not in svg
        )
    except BaseException as error:
        # A Rust panic is no Exception, and its class cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise TtpError("A picture on this board cannot be drawn: choose another for it.") from error


def to_image(svg: str, width: int, background: str | None = None) -> Image.Image:
    return Image.open(BytesIO(to_png(svg, width, background)))


def encoded(image: Image.Image, format: str, black_and_white: bool, **options: Any) -> bytes:
    """As an opaque PNG or JPEG. The JPEG keeps its colours sharp, as a tile has thin red lines."""
    file = BytesIO()
    plain = image.convert("L" if black_and_white else "RGB")
    plain.save(file, format, quality=88, subsampling=0, compress_level=3, **options)
    return file.getvalue()
