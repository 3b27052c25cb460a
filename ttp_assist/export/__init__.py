"""A board as a file."""

from functools import cache
from importlib import import_module

from ttp_assist.board import Board
from ttp_assist.errors import TtpError
from ttp_assist.export.limits import check_size
from ttp_assist.export.tile import Artwork
from ttp_assist.layout import check
from ttp_assist.layout.options import ExportOptions

__all__ = ["FORMATS", "Artwork", "ExportOptions", "export"]

# Each format's media type. Its writer is the module of the same name, loaded when needed.
FORMATS = {
    "png": "image/png",
    "svg": "image/svg+xml",
    "pdf": "application/pdf",
    "html": "text/html",
    "obz": "application/zip",
    "obf": "application/json",
}
_DEFAULTS = ExportOptions()


def export(
    board: Board, format: str, artwork: Artwork, options: ExportOptions = _DEFAULTS
) -> bytes:
    if format not in FORMATS:
        raise TtpError(f"Choose one of these formats: {', '.join(FORMATS)}.")
    check(options)
    artwork = cache(artwork)
    check_size(board, artwork)
    return import_module(f"{__name__}.{format}").write(board, artwork, options)
