"""The few calls that Python programs need. Models load on first use, once."""

from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttp_assist.board import Board, Kind
from ttp_assist.files import read_bytes, write_bytes
from ttp_assist.home import data_folder

if TYPE_CHECKING:
    from ttp_assist.assistant import Assistant


@lru_cache(1)
def _assistant_for(home: Path) -> Assistant:
    from ttp_assist.assistant import Assistant

    return Assistant(home)


def assistant() -> Assistant:
    return _assistant_for(data_folder())


def show_text(text: str, *, kind: Kind | None = None) -> Board:
    """The board for a text. Its `kind` is detected unless it is given."""
    return assistant().show_text(text, kind=kind)


def show_photo(photo: bytes | str | PathLike[str], *, kind: Kind | None = None) -> Board:
    """The board for a photo or PDF, given as its bytes or its path."""
    data = photo if isinstance(photo, bytes) else read_bytes(Path(photo))
    return assistant().show_photo(data, kind=kind)


def save(board: Board, path: str | PathLike[str], **options: Any) -> None:
    """Writes a board in the format that the file's ending names. `options` are `ExportOptions`."""
    from ttp_assist.export import ExportOptions, export
    from ttp_assist.layout import default_layout

    path = Path(path)
    chosen = ExportOptions(**{"layout": default_layout(board), **options})
    write_bytes(path, export(board, path.suffix[1:].lower(), assistant().artwork, chosen))
