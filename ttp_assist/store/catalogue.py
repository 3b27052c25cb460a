"""Listing and searching saved boards, without opening them."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

from ttp_assist.board import Tile
from ttp_assist.editing.sheet import Sheet
from ttp_assist.store.database import Store
from ttp_assist.store.documents import from_json

COVER_TILES = 3
MOST_SEARCH_WORDS = 10
_NO_DOSE = "NOT has_doses AND form != 'medicine-chart'"


@dataclass(frozen=True, slots=True)
class Cover:
    tiles: tuple[Tile, ...]
    snapshot: dict[str, str]

    @classmethod
    def of(cls, sheet: Sheet, snapshot: dict[str, str]) -> Cover:
        """The first picture of each of the first steps, with no amount to be taken for a dose."""
        tiles: dict[str, Tile] = {}
        for card in sheet.board.cards:
            for tile in card.tiles:
                if len(tiles) < COVER_TILES and tile.picture and tile.picture.id in snapshot:
                    tiles.setdefault(tile.picture.id, replace(tile, figure=None, numbers=()))
                    break
        return cls(tuple(tiles.values()), {picture: snapshot[picture] for picture in tiles})


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    person: int | None
    title: str
    form: str
    revision: int
    changed: str
    draft: bool
    cover_json: str

    @property
    def cover(self) -> Cover:
        return from_json(Cover, self.cover_json)


def searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def listed(
    store: Store,
    query: str = "",
    *,
    person: int | Literal["any"] | None = "any",
    binned: bool = False,
    limit: int = -1,
    offset: int = 0,
) -> list[Entry]:
    """Newest first. Boards that hold every word of `query`, and belong to exactly `person`."""
    conditions = ["binned IS NOT NULL" if binned else "binned IS NULL"]
    values: list[object] = [*searchable(query).split()[:MOST_SEARCH_WORDS]]
    conditions += ["instr(search, ?)"] * len(values)
    if person != "any":
        conditions.append("person IS ?")
        values.append(person)
    return _entries(store, " AND ".join(conditions), values, limit, offset)


def for_screen(store: Store, person: int | None) -> list[Entry]:
    """This person's boards and everyone's, and never a draft.

    A dose is never for everyone, since someone might take another's medicine.
    """
    return _shown(store, person, _NO_DOSE)


def for_reader(store: Store, person: int | None) -> list[Entry]:
    """As for a screen, but until anyone is added there is one reader, and any dose is theirs."""
    return _shown(store, person, f"{_NO_DOSE} OR NOT EXISTS (SELECT 1 FROM people)")


def _shown(store: Store, person: int | None, for_everyone: str) -> list[Entry]:
    owner = f"person = ? OR person IS NULL AND ({for_everyone})"
    return _entries(store, f"binned IS NULL AND NOT draft AND ({owner})", [person], -1, 0)


def _entries(
    store: Store, condition: str, values: list[object], limit: int, offset: int
) -> list[Entry]:
    query = f"""
        SELECT id, person, title, form, revision, changed,
               has_doses AND confirmation IS NULL AS draft, cover
        FROM boards WHERE {condition} ORDER BY changed DESC, id DESC LIMIT ? OFFSET ?"""
    with store.reading() as db:
        return [Entry(*row) for row in db.execute(query, [*values, limit, offset])]
