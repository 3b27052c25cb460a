"""Boards from an .obf or .obz file. No address in it is ever opened."""

import json
import zlib
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import ValidationError

from clipart_db.packs.safe_svg import from_raster, from_svg
from clipart_db.picture import Picture
from ttp_assist.board import MOST_TILES_ON_A_CARD, Board, Card, Tile
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.export.open_board.schema import Button, Image, Manifest, Page
from ttp_assist.layout.fonts import printable

MOST_BYTES = 60_000_000  # of the file, of all that is unpacked from it, and of its pictures
MOST_BYTES_IN_A_GRID = 15_000_000
MOST_BUTTONS = 10_000
MOST_PICTURES = 2_000
_MOST_VALUES = 400_000  # parsed JSON takes many times the room of its text
_LONGEST_LABEL = 600
_TOO_LARGE = "That file holds too much to import: export fewer boards at a time."
_UNREADABLE = (ValueError, RecursionError, BadZipFile, EOFError, OSError, RuntimeError, zlib.error)


class Imported(NamedTuple):
    title: str
    board: Board
    artwork: dict[str, str]


def _json(data: bytes) -> object:
    if len(data) > MOST_BYTES_IN_A_GRID or data.count(b",") > _MOST_VALUES:
        raise TooLarge(_TOO_LARGE)
    return json.loads(data)


def _text(text: str | None) -> str:
    return printable((text or "")[:_LONGEST_LABEL])


class _Package:
    """The grids and pictures of one file, within the limits."""

    def __init__(self, data: bytes) -> None:
        self.files: dict[str, Callable[[], bytes]] = {"board.obf": lambda: data}
        self.spent = {"unpacked": 0, "drawn": 0, "buttons": 0, "pictures": 0}
        self.manifest = Manifest()
        self.drawn: dict[str, str] = {}
        if data.startswith(b"PK"):
            self._open(ZipFile(BytesIO(data)))

    def _open(self, archive: ZipFile) -> None:
        """A package that was unzipped and zipped again has gained a folder, and litter."""
        entries = {PurePosixPath(e.filename.replace("\\", "/")): e for e in archive.infolist()}
        top = next(
            (path.parent for path in entries if path.name == "manifest.json"), PurePosixPath()
        )
        self.files = {
            str(path.relative_to(top)): partial(self._unpack, archive, entry)
            for path, entry in entries.items()
            if path.is_relative_to(top) and not path.name.startswith(".")
        }
        if "manifest.json" in self.files:
            self.manifest = Manifest.model_validate(_json(self.files["manifest.json"]()))

    def _unpack(self, archive: ZipFile, entry: ZipInfo) -> bytes:
        self._spend("unpacked", entry.file_size, MOST_BYTES)
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
            raise BadZipFile
        with archive.open(entry) as file:
            return file.read(entry.file_size)

    def _spend(self, account: str, amount: int, most: int) -> None:
        self.spent[account] += amount
        if self.spent[account] > most:
            raise TooLarge(_TOO_LARGE)

    def pages(self) -> Iterator[Page]:
        """The root first, then by name, with 2 before 10."""
        names = [name for name in self.files if name.lower().endswith(".obf")]
        for name in sorted(names, key=lambda name: (name != self.manifest.root, len(name), name)):
            page = Page.model_validate(_json(self.files[name]()))
            self._spend("buttons", len(page.buttons) + 1, MOST_BUTTONS)
            yield page

    def svg(self, image: Image) -> str:
        """Empty when the picture is elsewhere or unusable: its button then stays a word."""
        path = image.path or (self.manifest.paths.images or {}).get(image.id or "")
        source = image.data or str(PurePosixPath((path or "").lstrip("/")))
        key = sha256(source.encode(errors="replace")).hexdigest()
        if key not in self.drawn:
            self._spend("pictures", 1, MOST_PICTURES)
            unpacked = self.files[source]() if source in self.files else b""
            try:
                data = _from_uri(image.data) if image.data else unpacked
                is_svg = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
                self.drawn[key] = from_svg(data) if is_svg else from_raster(data)
            except ValueError:
                self.drawn[key] = ""
            self._spend("drawn", len(self.drawn[key]), MOST_BYTES)
        return self.drawn[key]


def _from_uri(uri: str) -> bytes:
    header, _, content = uri.partition(",")
    return b64decode(content) if header.endswith(";base64") else unquote_to_bytes(content)


def _in_reading_order(page: Page) -> list[Button]:
    cells = [cell for row in page.grid.order for cell in row] if page.grid else []
    place = {cell: index for index, cell in enumerate(cells)}
    shown = (
        button
        for button in page.buttons
        if not (
            button.hidden or button.ext_ttp_assist_added or (button.action or "").startswith(":")
        )
    )
    return sorted(shown, key=lambda button: place.get(button.id, len(cells)))


def _cards(page: Page, package: _Package, artwork: dict[str, str]) -> Iterator[Card]:
    images = {image.id: image for image in page.images or () if image.id is not None}

    def tile(button: Button) -> Tile:
        label, picture = _text(button.label or button.vocalization), None
        image = images.get(button.image_id or "")
        if image and (svg := package.svg(image)):
            licence = image.license or page.license
            terms = (licence.author_name, licence.type) if licence else ()
            credit = ", ".join(dict.fromkeys(filter(None, map(_text, terms))))
            picture = Picture(f"imported:{sha256(svg.encode()).hexdigest()[:16]}", label, credit)
            artwork[picture.id] = svg
        return Tile(label, label.lower(), label, picture, why="It came with an imported board.")

    # Buttons that were one of our cards become one again. Any other button is a card.
    for origin, group in groupby(_in_reading_order(page), lambda button: button.ext_ttp_assist):
        buttons = list(group)
        if origin is None:
            for button in buttons:
                shown = tile(button)
                if shown.caption or shown.picture:
                    yield Card(_text(button.vocalization) or shown.caption, (shown,))
            continue
        tiles = tuple(tile(button) for button in buttons if not button.ext_ttp_assist_words)
        for start in range(0, len(tiles) or 1, MOST_TILES_ON_A_CARD):
            part = tiles[start : start + MOST_TILES_ON_A_CARD]
            continues = origin.card.continues or start > 0
            yield replace(origin.card, tiles=part, crop=None, continues=continues)


def _boards(package: _Package) -> Iterator[Imported]:
    for origin, group in groupby(package.pages(), lambda page: page.ext_ttp_assist):
        run = list(group)
        for pages in [run] if origin else [[page] for page in run]:
            artwork: dict[str, str] = {}
            cards = tuple(card for page in pages for card in _cards(page, package, artwork))
            text = "\n".join(card.text for card in cards)
            title = _text(origin.title if origin else pages[0].name) or "Imported board"
            yield Imported(title, Board(origin.kind if origin else "story", text, cards), artwork)


def _fault(error: Exception) -> str:
    """Where it went wrong, for a file that was edited by hand."""
    if isinstance(error, json.JSONDecodeError):
        return f" (its JSON breaks at line {error.lineno})"
    if isinstance(error, ValidationError) and (place := error.errors()[0]["loc"]):
        return f" ({'.'.join(map(str, place))} is missing or wrong)"
    return ""


def read(data: bytes) -> list[Imported]:
    """Every board in the file, its first board first."""
    if len(data) > MOST_BYTES:
        raise TooLarge(_TOO_LARGE)
    try:
        boards = list(_boards(_Package(data)))
    except _UNREADABLE as error:
        raise TtpError(
            f"That is not a complete .obf or .obz file{_fault(error)}: export it again."
        ) from error
    if not boards:
        raise TtpError("That zip holds no boards: choose an .obf or .obz file.")
    return boards
