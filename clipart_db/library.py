"""Words to concepts, concepts to pictures, and pictures to SVG."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from clipart_db import packs
from clipart_db.errors import UnknownPicture
from clipart_db.lexicon import Lexicon, Sense, beginnings_of, rows
from clipart_db.packs import BUILT_IN, Pack
from clipart_db.packs.senses import BUILT_IN_ONLY, plurals, senses_shown
from clipart_db.picture import Picture

if TYPE_CHECKING:
    from clipart_db.search import SearchIndex

_OPENMOJI = "OpenMoji (openmoji.org), CC BY-SA 4.0"
# The drawings use parts of OpenMoji. Credits are split at "; ", and each is printed once.
CREDITS = {
    "drawn": f"ttp-assist drawings, CC BY-SA 4.0; {_OPENMOJI}",
    "openmoji": _OPENMOJI,
    "mdi": "Material Design Icons by Pictogrammers, Apache 2.0",
}
CACHED_SVGS = 512
CACHED_PHRASES = 4096


class Library:
    """The built-in pictures, and the packs installed in `home`. Safe to share between threads."""

    def __init__(
        self, home: Path | None = None, *, skin: str = "medium", pack_order: Sequence[str] = ()
    ) -> None:
        self._skin = skin
        self._lexicon = Lexicon(rows())
        self._names = {id_: concept for concept, id_ in self._lexicon.pictures.items()}
        self._packs = {pack.name: pack for pack in (packs.installed(home) if home else ())}
        self._order = packs.in_order(list(self._packs), pack_order)
        self._pack_phrases = frozenset().union(*(pack.phrases for pack in self._packs.values()))
        self._beginnings = self._lexicon.beginnings | beginnings_of(self._pack_phrases)
        self._offers = lru_cache(CACHED_PHRASES)(self._find_offers)
        self.svg = lru_cache(CACHED_SVGS)(self._svg)

    def senses(self, phrase: str) -> tuple[Sense, ...]:
        """The lexicon's senses, or a pack's for a phrase that the lexicon does not have."""
        senses = self._lexicon.senses(phrase)
        if senses or phrase not in self._pack_phrases:
            return senses
        offers = (offer for pack in self._packs.values() for offer in self._offers(pack, phrase))
        return tuple(dict.fromkeys(sense for sense, _ in offers if sense.phrase == phrase))

    def continues(self, words: str) -> bool:
        """Whether some longer phrase starts with these words."""
        return words in self._beginnings

    def picture(
        self, concept: str, *, word: str = "", holding: Picture | None = None
    ) -> Picture | None:
        """The concept's picture, or a pack's for this very `word`; with `holding` in its slot."""
        picture = next(self._candidates(concept, word), None)
        if picture and holding and "+" not in holding.id and _has_slot(picture):
            credit = "; ".join(dict.fromkeys([picture.credit, holding.credit]))
            return Picture(f"{picture.id}+{holding.id}", f"{picture.name} {holding.name}", credit)
        return picture

    def by_id(self, picture_id: str) -> Picture | None:
        if picture_id in self._names:
            credit = CREDITS[picture_id.partition(":")[0]]
            return Picture(picture_id, self._names[picture_id], credit)
        pack, key = self._pack_and_key(picture_id)
        return None if pack is None else pack.by_key(key)

    def search(self, query: str, limit: int = 24) -> list[Picture]:
        found = map(self.by_id, self._index.picture_ids(query, limit))
        return [picture for picture in found if picture]

    def _candidates(self, concept: str, word: str) -> Iterator[Picture]:
        """In the caregiver's order, except that an exact picture beats a broader one."""
        main_words = self._lexicon.main_words(concept)
        is_broader = any(s.broader and s.concept == concept for s in self._lexicon.senses(word))
        for name in self._order if is_broader else ():
            yield from self._from_pack(name, concept, [word])
        for name in self._order:
            if name == BUILT_IN and concept in self._lexicon.pictures:
                yield from filter(None, [self.by_id(self._lexicon.pictures[concept])])
            yield from self._from_pack(name, concept, [word, *main_words])

    def _from_pack(self, name: str, concept: str, phrases: list[str]) -> Iterator[Picture]:
        if name == BUILT_IN or self._lexicon.traits.get(concept, set()) & BUILT_IN_ONLY:
            return
        pack = self._packs[name]
        for phrase in [*phrases, *(plural for each in phrases for plural in plurals(each))]:
            if phrase in pack.phrases:
                for sense, key in self._offers(pack, phrase):
                    if sense.concept == concept:
                        yield pack.picture(key, phrase)

    def _find_offers(self, pack: Pack, phrase: str) -> list[tuple[Sense, str]]:
        return [
            (sense, label.key)
            for label in pack.labelled(phrase)
            for sense in senses_shown(label, self._lexicon)
        ]

    def _pack_and_key(self, picture_id: str) -> tuple[Pack | None, str]:
        source, _, rest = picture_id.partition(":")
        name, _, key = rest.partition(":")
        return self._packs.get(name) if source == "pack" else None, key

    def _svg(self, picture_id: str) -> str:
        from clipart_db.drawing import artwork, drawing_svg

        pack, key = self._pack_and_key(picture_id)
        if pack is not None:
            return pack.svg(key)
        action, _, held = picture_id.partition("+")
        source, _, key = action.partition(":")
        if source == "drawn" and action in self._names:
            return drawing_svg(key, skin=self._skin, holding=self.svg(held) if held else None)
        if picture_id not in self._names:
            raise UnknownPicture(picture_id)
        if source == "openmoji":
            return artwork.openmoji_svg(key, self._skin)
        return artwork.mdi_svg(key)

    @cached_property
    def _index(self) -> SearchIndex:
        from clipart_db.search import SearchIndex

        return SearchIndex(self._search_entries())

    def _search_entries(self) -> Iterator[tuple[str, str, str, bool]]:
        pictures = self._lexicon.pictures
        for concept, picture_id in pictures.items():
            yield concept, picture_id, concept, False
        for phrase, phrase_rows in self._lexicon.rows_of.items():
            for row in phrase_rows:
                if row.concept in pictures:
                    broader = phrase not in row.phrases()
                    yield phrase, pictures[row.concept], row.concept, broader
        for pack in self._packs.values():
            for label in pack.labels():
                yield label.phrase, pack.picture(label.key, label.phrase).id, label.phrase, False


def _has_slot(picture: Picture) -> bool:
    from clipart_db.drawing import has_slot

    return picture.source == "drawn" and has_slot(picture.id.partition(":")[2])
