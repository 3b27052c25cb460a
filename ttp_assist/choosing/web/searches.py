"""Each service's search: its request, its reply, its content filter and its licences."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, takewhile
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from pydantic import BaseModel, Field, ValidationError

from ttp_assist.choosing.web import services
from ttp_assist.choosing.web.network import Network, Refused
from ttp_assist.choosing.web.terms import Hit, Term, TryLater
from ttp_assist.choosing.web.words import WORDS

TOP = 15
# A photo whose title matches less well than this waits for approval.
CLEAR_TITLE = 1 / 3
LONGEST_CREDIT_PART = 200
NOT_THE_SERVICE = "something else answered, such as a Wi-Fi sign-in page"
ARASAAC_CREDIT = (
    "Pictogram by Sergio Palao, from ARASAAC (arasaac.org), "
    "owned by the Government of Aragón, CC BY-NC-SA 4.0"
)
ARASAAC_CLASSES = {"noun": 2, "verb": 3}

Item = TypeVar("Item", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Asker:
    network: Network
    before_request: Callable[[], None]  # raises TryLater rather than break a limit

    def items(self, path: str, shape: type[Item], under: str = "", **query: object) -> list[Item]:
        """A search follows no redirect, which would hand the word to someone else."""
        self.before_request()
        link = self.network.address(f"{path}?{urlencode(query)}" if query else path)
        try:
            reply = self.network.get(link, redirects=0)
            if reply.status in (401, 403):
                raise TryLater("it refused the request, and may now need a key", 3600)
            if reply.status >= 500 and reply.status != 511:
                raise TryLater("it has a fault")
            found = json.loads(reply.body)
            found = found[under] if under else found
        except (Refused, ValueError, LookupError, TypeError, RecursionError) as error:
            raise TryLater(NOT_THE_SERVICE) from error
        # ARASAAC says "no match" as 404 with an empty list.
        if not isinstance(found, list) or (
            reply.status != 200 and (reply.status, found) != (404, [])
        ):
            raise TryLater(NOT_THE_SERVICE)
        return list(_valid(found, shape))


def _valid(items: list[Any], shape: type[Item]) -> Iterator[Item]:
    for item in items:
        with suppress(ValidationError):
            yield shape.model_validate(item)


class _Keyword(BaseModel):
    keyword: str = ""
    type: int | None = None


class _Pictogram(BaseModel):
    id: int = Field(alias="_id")
    keywords: list[_Keyword]
    sex: bool
    violence: bool
    synsets: set[str] | None = None


def arasaac(term: Term, ask: Asker) -> list[Hit]:
    path = f"api.arasaac.org/v1/pictograms/en/bestsearch/{quote(term.phrase, safe='')}"
    wanted = (term.phrase, ARASAAC_CLASSES[term.word_class])
    found = [
        each
        for each in ask.items(path, _Pictogram)
        if any((word.keyword.strip().lower(), word.type) == wanted for word in each.keywords)
    ][:TOP]
    senses = [each.synsets for each in found if each.synsets]
    ambiguous = any(one.isdisjoint(other) for one, other in combinations(senses, 2))
    return [
        Hit(
            f"{services.ARASAAC.key}:{each.id}",
            ask.network.address(f"static.arasaac.org/pictograms/{each.id}/{each.id}_500.png"),
            ARASAAC_CREDIT,
            non_commercial=True,
            held=ambiguous,
        )
        for each in found
        if not (each.sex or each.violence)
    ]


class _Picto(BaseModel):
    id: int
    symbolset_id: int
    image_url: str
    part_of_speech: str | None = None


class _Label(BaseModel):
    text: str
    picto: _Picto


class _Licence(BaseModel):
    name: str
    url: str | None = None
    version: str | float | None = None
    properties: str | None = None


class _SymbolSet(BaseModel):
    id: int
    name: str
    publisher: str | None = None
    licence: _Licence


def global_symbols(term: Term, ask: Asker) -> list[Hit]:
    """It has no content filter, so everything from it is held for approval."""
    api = "globalsymbols.com/api/v1"
    pictos = [
        label.picto
        for label in ask.items(f"{api}/labels/search", _Label, query=term.phrase, limit=30)
        if label.text.strip().lower() == term.phrase
        and label.picto.part_of_speech in (term.word_class, None)
    ]
    sets = {each.id: each for each in ask.items(f"{api}/symbolsets", _SymbolSet)} if pictos else {}
    hits = []
    for picto in pictos:
        if symbols := sets.get(picto.symbolset_id):
            licence = symbols.licence
            conditions = _conditions(f"{licence.name} {licence.properties} {licence.url}")
            credit = _credit(
                f"{symbols.name}, from Global Symbols (globalsymbols.com)",
                symbols.publisher,
                f"{licence.name} {licence.version or ''}",
                licence.url,
            )
            if _is_open(conditions):
                origin = f"{services.GLOBAL_SYMBOLS.key}:{picto.id}"
                hits.append(Hit(origin, picto.image_url, credit, "nc" in conditions, held=True))
    return hits


class _Photo(BaseModel):
    id: str = Field(max_length=100)
    thumbnail: str
    license: str
    mature: bool
    title: str | None = None
    creator: str | None = None
    license_version: str | None = None
    foreign_landing_url: str | None = None


def openverse(term: Term, ask: Asker) -> list[Hit]:
    """Thumbnails come from Openverse itself, so no photographer's host learns of the search."""
    photos = ask.items(
        "api.openverse.org/v1/images/",
        _Photo,
        under="results",
        q=term.phrase,
        page_size=TOP,
        mature="false",
        license_type="commercial,modification",
    )
    hits = []
    for photo in photos[:TOP]:
        conditions = _conditions(photo.license)
        match = title_match(term.phrase, photo.title or "")
        prefix = "CC " if "by" in conditions else ""
        credit = _credit(
            photo.title and f"“{photo.title[:80]}”",
            photo.creator and f"by {photo.creator}",
            f"{prefix}{photo.license.upper()} {photo.license_version or ''}",
            photo.foreign_landing_url,
        )
        if _is_open(conditions) and not photo.mature:
            hits.append(
                Hit(
                    f"{services.OPENVERSE.key}:{photo.id}",
                    photo.thumbnail,
                    f"{credit}; {services.OPENVERSE_NOTICE}",
                    "nc" in conditions,
                    held=match < CLEAR_TITLE and term.method != "paper",
                    title_match=match,
                )
            )
    if term.method == "paper":
        return hits
    return [hit for hit in hits if not hit.held] or [hit for hit in hits if hit.title_match]


def title_match(phrase: str, title: str) -> float:
    """1 for "Anvil in a forge", 0.5 for "Old anvil", little for "Anvil Rock" or "Cat on anvil"."""
    named = re.compile(rf"\b{re.escape(phrase)}(e?s)?\b")
    opening = re.split(r"[,:;(|]| [-–—] ", title.removeprefix("File:"))[0]
    subject = list(takewhile(lambda word: word not in WORDS["after_subjects"], _words(opening)))
    size = len(phrase.split())
    if named.fullmatch(" ".join(subject[-size:])):
        return size / len(subject)
    return 0.1 if named.search(" ".join(_words(title))) else 0.0


def _words(title: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", title.lower())
    return [word for word in words if word not in WORDS["title_fillers"]]


def _conditions(licence: str) -> set[str]:
    """A licence's name, code or link, as the short forms that Creative Commons uses."""
    text = licence.lower()
    for pattern, code in (
        (r"non.?commercial", "nc"),
        (r"no.?deriv\w*", "nd"),
        (r"attribution", "by"),
        (r"public.?domain", "pdm"),
    ):
        text = re.sub(pattern, f" {code} ", text)
    return set(re.findall(r"[a-z0-9]+", text))


def _is_open(conditions: set[str]) -> bool:
    """A tile resizes a picture and draws marks on it, which "no derivatives" may forbid."""
    return bool(conditions & {"by", "cc0", "pdm"}) and not conditions & {"nd", "reserved"}


def _credit(*parts: str | None) -> str:
    """One line of plain text. Credits are joined by "; ", so a part may not hold that."""
    cut = (part[:LONGEST_CREDIT_PART].replace(";", ",") for part in parts if part)
    printable = ("".join(c if c.isprintable() else " " for c in part) for part in cut)
    return ", ".join(" ".join(part.split()) for part in printable)


SEARCHES = {
    services.ARASAAC: arasaac,
    services.GLOBAL_SYMBOLS: global_symbols,
    services.OPENVERSE: openverse,
}
