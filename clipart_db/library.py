"""Words to concepts, concepts to pictures, and pictures to SVG."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from clipart_db.errors import UnknownPicture
from clipart_db.lexicon import Lexicon, Sense, rows
from clipart_db.picture import Picture

if TYPE_CHECKING:
    from clipart_db.search import SearchIndex

CREDITS = {
    "drawn": "ttp-assist drawings, with parts from OpenMoji (openmoji.org), CC BY-SA 4.0",
    "openmoji": "OpenMoji (openmoji.org), CC BY-SA 4.0",
    "mdi": "Material Design Icons by Pictogrammers, Apache 2.0",
}
CACHED_SVGS = 512


class Library:
    """Safe to share between threads."""

    def __init__(
        self, home: Path | None = None, *, skin: str = "medium", pack_order: Sequence[str] = ()
    ) -> None:
        self._skin = skin
        self._lexicon = Lexicon(rows())
        self._names = {id_: concept for concept, id_ in self._lexicon.pictures.items()}
        self.svg = lru_cache(CACHED_SVGS)(self._svg)

    def senses(self, phrase: str) -> tuple[Sense, ...]:
        return self._lexicon.senses(phrase)

    def continues(self, words: str | Sequence[str]) -> bool:
        """Whether some longer phrase starts with these words."""
        return (words if isinstance(words, str) else " ".join(words)) in self._lexicon.beginnings

    def picture(
        self, concept: str, *, word: str = "", holding: Picture | None = None
    ) -> Picture | None:
        """The concept's picture, with `holding` in its slot if it has one."""
        picture = self.by_id(self._lexicon.pictures.get(concept, ""))
        if picture and holding and "+" not in holding.id and _has_slot(picture):
            credit = "; ".join(dict.fromkeys([picture.credit, holding.credit]))
            return Picture(f"{picture.id}+{holding.id}", f"{picture.name} {holding.name}", credit)
        return picture

    def by_id(self, picture_id: str) -> Picture | None:
        if picture_id not in self._names:
            return None
        return Picture(picture_id, self._names[picture_id], CREDITS[picture_id.partition(":")[0]])

    def search(self, query: str, limit: int = 24) -> list[Picture]:
        found = map(self.by_id, self._index.picture_ids(query, limit))
        return [picture for picture in found if picture]

    def _svg(self, picture_id: str) -> str:
        from clipart_db.drawing import artwork, drawing_svg

        action, _, held = picture_id.partition("+")
        if action not in self._names:
            raise UnknownPicture(picture_id)
        source, _, key = action.partition(":")
        if source == "drawn":
            return drawing_svg(key, skin=self._skin, holding=self.svg(held) if held else None)
        if source == "openmoji":
            return artwork.openmoji_svg(key, self._skin)
        return artwork.mdi_svg(key)

    @cached_property
    def _index(self) -> "SearchIndex":
        from clipart_db.search import SearchIndex

        return SearchIndex(self._search_entries())

    def _search_entries(self) -> Iterator[tuple[str, str, str, bool]]:
        pictures = self._lexicon.pictures
        for concept, picture_id in pictures.items():
            yield concept, picture_id, concept, False
        for phrase, senses in self._lexicon.rows_of.items():
            for row in senses:
                if row.concept in pictures:
                    yield phrase, pictures[row.concept], row.concept, f"~{phrase}" in row.words


def _has_slot(picture: Picture) -> bool:
    from clipart_db.drawing import has_slot

    return picture.source == "drawn" and has_slot(picture.id.partition(":")[2])
