"""Each service's search: its request, its reply and its content filter."""

from itertools import combinations
from urllib.parse import quote

from pydantic import BaseModel, Field

from ttp_assist.choosing.web import licences, services
from ttp_assist.choosing.web.asking import Asker
from ttp_assist.choosing.web.terms import Hit, Term
from ttp_assist.choosing.web.titles import title_match

TOP = 15
# Global Symbols also matches parts of words, and those are dropped.
LABELS_ASKED_FOR = 30
# A photo whose title matches less well than this waits for approval.
CLEAR_TITLE = 1 / 3
LONGEST_TITLE = 80
ARASAAC_CREDIT = (
    "Pictogram by Sergio Palao, from ARASAAC (arasaac.org), "
    "owned by the Government of Aragón, CC BY-NC-SA 4.0"
)
ARASAAC_CLASSES = {"noun": 2, "verb": 3}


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
    labels = ask.items(f"{api}/labels/search", _Label, query=term.phrase, limit=LABELS_ASKED_FOR)
    pictos = [
        label.picto
        for label in labels
        if label.text.strip().lower() == term.phrase
        and label.picto.part_of_speech in (term.word_class, None)
    ]
    sets = {each.id: each for each in ask.items(f"{api}/symbolsets", _SymbolSet)} if pictos else {}
    hits = []
    for picto in pictos:
        if symbols := sets.get(picto.symbolset_id):
            licence = symbols.licence
            conditions = licences.conditions(f"{licence.name} {licence.properties} {licence.url}")
            credit = licences.credit(
                f"{symbols.name}, from Global Symbols (globalsymbols.com)",
                symbols.publisher,
                f"{licence.name} {licence.version or ''}",
                licence.url,
            )
            if licences.is_open(conditions):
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
        conditions = licences.conditions(photo.license)
        match = title_match(term.phrase, photo.title or "")
        prefix = "CC " if "by" in conditions else ""
        credit = licences.credit(
            photo.title and f"“{photo.title[:LONGEST_TITLE]}”",
            photo.creator and f"by {photo.creator}",
            f"{prefix}{photo.license.upper()} {photo.license_version or ''}",
            photo.foreign_landing_url,
        )
        if licences.is_open(conditions) and not photo.mature:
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


SEARCHES = {
    services.ARASAAC: arasaac,
    services.GLOBAL_SYMBOLS: global_symbols,
    services.OPENVERSE: openverse,
}
