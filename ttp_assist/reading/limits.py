"""What a file must keep within, so that time and memory are bounded for any that is accepted."""

from ttp_assist.errors import TooLarge, TtpError

MOST_BYTES = 50_000_000
MOST_PIXELS = 52_000_000
MOST_SIDE_RATIO = 50
MOST_PAGES = 10
MOST_LINES = 500
MOST_BYTES_TO_DECODE = 180_000_000


def check_bytes(data: bytes) -> None:
    if not data:
        raise TtpError("This file is empty; take or choose the photo again.")
    if len(data) > MOST_BYTES:
        raise TooLarge(f"This file is over {MOST_BYTES // 10**6} MB; use a smaller one.")


def check_page_count(count: int) -> None:
    if count > MOST_PAGES:
        raise TooLarge(f"This file has over {MOST_PAGES} pages; save just the pages that you need.")


def too_many_pixels() -> TooLarge:
    return TooLarge(f"This photo is over {MOST_PIXELS // 10**6} megapixels; use a smaller one.")


def check_pixel_count(count: int) -> None:
    if count > MOST_PIXELS:
        raise too_many_pixels()


def check_proportions(width: float, height: float) -> None:
    if max(width, height) > MOST_SIDE_RATIO * min(width, height):
        raise TtpError("This picture is too long and thin to read; use an ordinary photo.")


def check_bytes_to_decode(count: int) -> None:
    if count > MOST_BYTES_TO_DECODE:
        raise TooLarge("This picture takes too much memory to open; save it smaller, as a JPEG.")


def check_line_count(count: int) -> None:
    if count > MOST_LINES:
        raise TooLarge("There is too much text on this page; show one part of it at a time.")
