"""Fills a board's gaps from the cache, and has the missing pictures looked for."""

import os
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import product
from threading import Event, Thread
from typing import TYPE_CHECKING

from ttp_assist.board import Board, Card, Tile
from ttp_assist.choosing.web.services import services_for
from ttp_assist.choosing.web.terms import Gap, Term
from ttp_assist.choosing.web.worker import Worker
from ttp_assist.store import StorageError, Store, settings, web_pictures, web_queue
from ttp_assist.store.web_pictures import Status, WebPicture

if TYPE_CHECKING:
    from ttp_assist.choosing.web.network import Network
    from ttp_assist.meaning.lexicon import Lexicon

MIRROR = "TTP_ASSIST_WEB_MIRROR"
MOST_TERMS_FROM_A_BOARD = 20
SECONDS_TO_WAIT = 20


@dataclass(frozen=True, slots=True)
class Filling:
    board: Board
    awaited: dict[Tile, Gap] = field(default_factory=dict)  # tiles that are being looked for


class WebPictures:
    """Safe to share between threads. A data folder that cannot be used means no web pictures."""

    def __init__(self, store: Store, lexicon: Callable[[], Lexicon]) -> None:
        self.store = store
        self._lexicon = lexicon
        self._mirror = os.environ.get(MIRROR, "")
        self._worker: Worker | None = None
        self._last_words = lru_cache(1)(lambda _stamp: web_pictures.last_words(store))
        self._allowed = lru_cache(1)(lambda _stamp: bool(settings.load(store).web_allowed))

    @cached_property
    def network(self) -> Network:
        from ttp_assist.choosing.web.network import Network

        return Network(self._mirror)

    def start(self) -> None:
        """From now on look in the background, beginning with what is left from the last run."""
        self._worker = self._worker or Worker(self._step)
        self._worker.wake()

    def approved(self, board: Board) -> dict[Tile, Tile]:
        """The new tiles for a saved board or a display. Nothing is looked up."""
        with suppress(StorageError):
            if self._may_have(board, "approved"):
                found = self._gaps(board)
                return self.filled({tile: replace(gap, grave=True) for tile, gap in found.items()})
        return {}

    def with_approved(self, board: Board) -> Board:
        return _with_tiles(board, self.approved(board))

    def look_for(self, board: Board) -> None:
        """Queues the pictures that a board lacks, if the web is allowed."""
        self.for_reader(board)

    def for_reader(self, board: Board, method: str = "default") -> Filling:
        """What the cache has, at once. Where the web is allowed, the rest is queued."""
        with suppress(StorageError):
            allowed = self._is_allowed()
            if allowed or self._may_have(board, "new", "approved"):
                found = self._gaps(board, method)
                wanted = self._wanted(found) if allowed else {}
                filled = _with_tiles(board, self.filled(found))
                if allowed:
                    self._want([gap.term for gap in wanted.values()])
                return Filling(filled, wanted)
        return Filling(board)

    def after_waiting(
        self, board: Board, method: str = "default", seconds: float = SECONDS_TO_WAIT
    ) -> Board:
        """For a caller that has no afterwards. The call is itself the permission."""
        found = self._gaps(board, method)
        if terms := list(dict.fromkeys(gap.term for gap in self._wanted(found).values())):
            self._enqueue(terms)
            self.look_up_now(terms, seconds)
        return _with_tiles(board, self.filled(found))

    def look_up_now(self, terms: Iterable[Term], seconds: float) -> None:
        """Returns within `seconds`, whatever the network does. What is not done stays queued."""
        late = Event()
        faults: list[StorageError] = []

        def work() -> None:
            try:
                for term in terms:
                    if not late.is_set():
                        self._look_up(term, lambda: not late.is_set())
            except StorageError as error:
                faults.append(error)

        thread = Thread(target=work, daemon=True)
        thread.start()
        thread.join(seconds)
        late.set()
        if faults:
            raise faults[0]

    def filled(self, gaps: dict[Tile, Gap]) -> dict[Tile, Tile]:
        """The new tile for each gap whose picture is in the cache, and may be used there."""
        kept = self._usable({gap.term for gap in gaps.values()})
        return {
            tile: replace(tile, picture=found.picture, why=found.why)
            for tile, gap in gaps.items()
            if (found := kept.get(gap.term)) and (found.status == "approved" or not gap.grave)
        }

    def _may_have(self, board: Board, *statuses: Status) -> bool:
        """Finding the gaps means tagging the text again, so first see if it could be of use."""
        kept = self._last_words(self.store.stamp())
        words = {tile.lemma.rpartition(" ")[2] for tile in board.tiles() if not tile.picture}
        return not kept.isdisjoint(product(words, statuses))

    def _gaps(self, board: Board, method: str = "default") -> dict[Tile, Gap]:
        from ttp_assist.choosing.web.gaps import gaps

        return gaps(board, self._lexicon(), method)

    def _usable(self, terms: Collection[Term]) -> dict[Term, WebPicture]:
        if not terms or not self.store.exists():
            return {}
        return web_pictures.usable(self.store, terms, settings.load(self.store).non_commercial)

    def _wanted(self, gaps: dict[Tile, Gap]) -> dict[Tile, Gap]:
        kept = self._usable({gap.term for gap in gaps.values()})
        by_rank = sorted(gaps.items(), key=lambda item: -item[0].rank)
        missing = {tile: gap for tile, gap in by_rank if not (gap.private or gap.term in kept)}
        terms = list(dict.fromkeys(gap.term for gap in missing.values()))[:MOST_TERMS_FROM_A_BOARD]
        return {tile: gap for tile, gap in missing.items() if gap.term in terms}

    def _want(self, terms: list[Term]) -> None:
        if self._worker:
            self._worker.wake(terms)
        else:
            with suppress(StorageError):
                self._enqueue(terms)

    def _enqueue(self, terms: list[Term]) -> None:
        if terms:
            non_commercial = settings.load(self.store).non_commercial
            services = {term: {s.key for s in services_for(term, non_commercial)} for term in terms}
            web_queue.want(self.store, services)

    def _is_allowed(self) -> bool:
        return self._allowed(self.store.stamp())

    def _step(self, terms: list[Term]) -> float | None:
        if not self._is_allowed():
            return None
        self._enqueue(terms)
        term, seconds = web_queue.next_due(self.store)
        if term and not seconds:
            self._look_up(term, self._is_allowed)
        return seconds if term else None

    def _look_up(self, term: Term, allowed: Callable[[], bool]) -> None:
        from ttp_assist.choosing.web.lookup import Lookup

        Lookup(self.store, self.network, allowed).run(term)


def _with_tiles(board: Board, new: dict[Tile, Tile]) -> Board:
    return replace(board, cards=with_tiles(board.cards, new))


def with_tiles(cards: tuple[Card, ...], new: dict[Tile, Tile]) -> tuple[Card, ...]:
    if not new:
        return cards
    return tuple(replace(card, tiles=tuple(new.get(t, t) for t in card.tiles)) for card in cards)
