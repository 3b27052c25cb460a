"""One term, from the services to the cache."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus

from ttp_assist.choosing.web.asking import Asker
from ttp_assist.choosing.web.darkroom import Job, develop
from ttp_assist.choosing.web.network import Network, Refused, Unreachable
from ttp_assist.choosing.web.searches import SEARCHES
from ttp_assist.choosing.web.services import Service, services_for
from ttp_assist.choosing.web.terms import Hit, Term, TryLater
from ttp_assist.choosing.web.vocabulary import is_ambiguous
from ttp_assist.store import Store, settings, web_limits, web_pictures, web_queue

SYMBOLS_TRIED = 3
SECONDS_FOR_DOWNLOADS = 30
# Pictures that will not open may be a sign-in page. After so many tries, they are just broken.
TRIES_FOR_BROKEN_PICTURES = 3


class Withdrawn(Exception):
    """Permission ended while a term was being looked up."""


class BrokenPictures(Exception):
    """A search had hits, and none of them gave a picture."""


@dataclass(frozen=True, slots=True)
class Lookup:
    store: Store
    network: Network
    allowed: Callable[[], bool]  # asked before every connection

    def run(self, term: Term) -> None:
        """Asks each service that has not yet answered, until one gives a picture to show."""
        entry = web_queue.begin(self.store, term)
        if entry is None:
            return
        answered, pauses = set(entry.answered), []
        non_commercial = settings.load(self.store).non_commercial
        for service in services_for(term, non_commercial):
            if service.key in answered:
                continue
            try:
                shown = self._ask(service, term, non_commercial)
            except Withdrawn:
                return
            except TryLater as trouble:
                pauses.append(web_limits.pause(self.store, service, trouble))
                continue
            except BrokenPictures:
                if entry.attempts < TRIES_FOR_BROKEN_PICTURES:
                    pauses.append(0.0)
                    continue
                shown = False
            answered.add(service.key)
            if shown:
                pauses.clear()
                break
        web_queue.end(self.store, term, answered, min(pauses, default=None))

    def _ask(self, service: Service, term: Term, non_commercial: bool) -> bool:
        """Whether a picture was kept that needs no approval."""
        hits = SEARCHES[service](term, Asker(self.network, partial(self._before_search, service)))
        rejected = web_pictures.rejected(self.store)
        hits = [
            hit
            for hit in hits
            if hit.origin not in rejected and (non_commercial or not hit.non_commercial)
        ]
        if not hits:
            return False
        files = self._download(hits if service.photos else hits[:SYMBOLS_TRIED])
        titles = [hit.title_match for hit in files]
        method = term.method if service.photos else None
        job = Job(list(files.values()), titles, method, list(rejected.values()))
        picture = develop(job) if files else None
        if picture is None:
            raise BrokenPictures
        hit = list(files)[picture.position]
        if is_ambiguous(term) and term.method != "paper":
            hit = replace(hit, held=True)
        return web_pictures.add(self.store, term, hit, picture.jpeg, picture.likeness)

    def _before_search(self, service: Service) -> None:
        self._require_permission()
        web_limits.spend(self.store, service)

    def _require_permission(self) -> None:
        if not self.allowed():
            raise Withdrawn

    def _download(self, hits: list[Hit]) -> dict[Hit, bytes]:
        """One at a time. A broken link is passed over, but a request to pause is obeyed."""
        deadline = time.monotonic() + SECONDS_FOR_DOWNLOADS
        files: dict[Hit, bytes] = {}
        unreachable: TryLater | None = None
        for hit in hits:
            if time.monotonic() > deadline:
                break
            self._require_permission()
            try:
                reply = self.network.get(hit.url)
            except Refused:
                continue
            except Unreachable as trouble:
                unreachable = trouble
                continue
            if reply.status == HTTPStatus.OK:
                files[hit] = reply.body
        if unreachable and not files:
            raise unreachable
        return files
