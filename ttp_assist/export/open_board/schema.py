"""The parts of an Open Board Format file that an import uses, as real files write them."""

from pydantic import BaseModel, ConfigDict

from ttp_assist.board import Card, Kind


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Licence(_Part):
    type: str | None = None
    author_name: str | None = None


class Image(_Part):
    id: str | None = None
    data: str | None = None
    path: str | None = None
    license: Licence | None = None


class CardOrigin(_Part):
    number: int
    card: Card


class Button(_Part):
    id: str
    label: str | None = None
    vocalization: str | None = None
    image_id: str | None = None
    hidden: bool | None = None
    action: str | None = None
    ext_ttp_assist: CardOrigin | None = None
    ext_ttp_assist_words: bool = False  # it holds its card's words, and is no tile
    ext_ttp_assist_added: bool = False  # a link or a warning that an export adds


class Grid(_Part):
    order: list[list[str | None]] = []


class BoardOrigin(_Part):
    kind: Kind
    title: str
    whole: str  # shared by the pages of one board


class Page(_Part):
    name: str | None = None
    buttons: list[Button]
    grid: Grid | None = None
    images: list[Image] | None = None
    license: Licence | None = None
    ext_ttp_assist: BoardOrigin | None = None


class Paths(_Part):
    images: dict[str, str] | None = None


class Manifest(_Part):
    root: str = ""
    paths: Paths = Paths()
