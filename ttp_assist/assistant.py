"""The glue: loads each model once, and applies the settings and the person to every request."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, cast

from clipart_db import Library, own
from clipart_db.errors import UnknownPicture
from ttp_assist.board import Board, Kind, Region
from ttp_assist.choosing.web.fallback import WebPictures
from ttp_assist.errors import TtpError
from ttp_assist.reading import PhotoReader
from ttp_assist.store import StorageError, Store, artwork, choices, pictures, settings, web_pictures
from ttp_assist.store.choices import Preference
from ttp_assist.store.settings import Settings

if TYPE_CHECKING:
    from ttp_assist.illustrator import Illustrator

PEOPLE_KEPT_READY = 32

log = logging.getLogger(__name__)


class Assistant:
    """Safe to share between threads. Showing never creates or writes the data folder.

    Settings, choices and packs are looked up afresh for each request, so a change made from the
    command line reaches a running kiosk.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.store = Store(home)
        self.web = WebPictures(self.store, lambda: self.library)
        self.loaded = Event()
        self._library = lru_cache(1)(self._open_library)
        self._settings = lru_cache(1)(lambda _stamp: settings.load(self.store))
        self._preferences = lru_cache(PEOPLE_KEPT_READY)(
            lambda _stamp, person: choices.preferences(self.store, person)
        )
        self._reader = lru_cache(1)(PhotoReader)
        self._illustrator = lru_cache(PEOPLE_KEPT_READY)(_personal_illustrator)

    def show_text(self, text: str, *, kind: Kind | None = None, person: int | None = None) -> Board:
        return self.web.with_approved(self.illustrator(person).board(text, kind))

    def show_texts(
        self, texts: Sequence[str], *, kind: Kind | None = None, person: int | None = None
    ) -> Iterator[Board]:
        """A board for each text, sooner than one at a time."""
        return map(self.web.with_approved, self.illustrator(person).boards(texts, kind))

    def show_photo(
        self,
        data: bytes,
        *,
        kind: Kind | None = None,
        region: Region | None = None,
        person: int | None = None,
        on_cards: Callable[[Board], None] | None = None,
    ) -> Board:
        """`on_cards` is given the board so far as each card is made."""
        from ttp_assist.photo_board import photo_board

        reader, illustrator = self.reader, self.illustrator(person)
        board = photo_board(data, reader, illustrator, kind=kind, region=region, on_cards=on_cards)
        return self.web.with_approved(board)

    def artwork(self, picture_id: str) -> str:
        if picture_id.startswith(f"{own.SOURCE}:"):
            return own.photo_svg(pictures.jpeg(self.store, picture_id))
        if picture_id.startswith(f"{web_pictures.SOURCE}:"):
            return own.photo_svg(web_pictures.jpeg(self.store, picture_id))
        return self.library.svg(picture_id)

    def kept_artwork(self, digest: str) -> str | None:
        """A saved board's copy of a picture."""
        return _or_else(lambda: artwork.kept(self.store, digest), None)

    def illustrator(self, person: int | None = None) -> Illustrator:
        none: tuple[Preference, ...] = ()
        preferences = _or_else(lambda: self._preferences(self.store.stamp(), person), none)
        return self._illustrator(self.library, preferences)

    @property
    def settings(self) -> Settings:
        return _or_else(lambda: self._settings(self.store.stamp()), Settings())

    @property
    def library(self) -> Library:
        chosen = self.settings
        return self._library(chosen.skin, chosen.pack_order, self._packs_changed())

    @property
    def reader(self) -> PhotoReader:
        return self._reader(self.settings.reader_engine)

    def load(self) -> None:
        """Load the models now, rather than on first use, and take up the web's queue."""
        self.show_text("Wash your hands.")
        self.loaded.set()
        self.web.start()
        try:
            self.reader.load()
        except TtpError as error:
            _warn_once(str(error))

    def _packs_changed(self) -> int:
        with suppress(OSError):
            return (self.store.home / "packs").stat().st_mtime_ns
        return 0

    def _open_library(self, skin: str, pack_order: tuple[str, ...], _packs_changed: int) -> Library:
        self._illustrator.cache_clear()
        return Library(self.store.home, skin=skin, pack_order=pack_order)


def _personal_illustrator(library: Library, preferences: tuple[Preference, ...]) -> Illustrator:
    from ttp_assist.choosing.personal import PersonalLibrary
    from ttp_assist.illustrator import Illustrator

    usable = [each for each in preferences if _still_there(library, each)]
    return Illustrator(cast(Library, PersonalLibrary(library, usable)) if usable else library)


def _still_there(library: Library, preference: Preference) -> bool:
    """A choice from a pack lapses while that pack is removed."""
    try:
        return preference.picture.source == own.SOURCE or bool(library.svg(preference.picture.id))
    except UnknownPicture:
        return False


def _or_else[T](read: Callable[[], T], default: T) -> T:
    """A damaged data folder must not stop someone from reading a sign."""
    try:
        return read()
    except StorageError as error:
        _warn_once(str(error))
        return default


@cache
def _warn_once(message: str) -> None:
    log.warning(message)
