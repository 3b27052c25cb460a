"""Finds drawings and shared parts in `drawings/`, parsing each only when it is first used."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

DRAWINGS_FOLDER = Path(__file__).parent.parent / "drawings"
_OPENING_TAG = re.compile(r'<(drawing|define) name="([^"]+)"')


@dataclass(frozen=True)
class Entry:
    name: str
    topic: str
    is_drawing: bool
    markup: str

    @cached_property
    def element(self) -> Element:
        return fromstring(self.markup)


def entries() -> list[Entry]:
    found = []
    for path in sorted(DRAWINGS_FOLDER.glob("*.xml")):
        text = path.read_text("utf-8")
        for opening in _OPENING_TAG.finditer(text):
            tag, name = opening.groups()
            closing = f"</{tag}>"
            markup = text[opening.start() : text.index(closing, opening.end())] + closing
            found.append(Entry(name, path.stem, tag == "drawing", markup))
    return found


@cache
def _index() -> dict[tuple[bool, str], Entry]:
    return {(entry.is_drawing, entry.name): entry for entry in entries()}


def drawing_names(topic: str | None = None) -> list[str]:
    return [e.name for e in _index().values() if e.is_drawing and topic in (None, e.topic)]


def drawing(name: str) -> Element:
    """Parsed afresh, since the library keeps what is made from it."""
    return fromstring(_index()[True, name].markup)


def is_shared(name: str) -> bool:
    """Whether a part with this name is a shared one, and not a whole drawing."""
    return (False, name) in _index()


def part(name: str) -> Element:
    """The shared part with this name, or else the drawing."""
    return _index()[False, name].element if is_shared(name) else drawing(name)


@cache
def has_slot(name: str) -> bool:
    """Whether the drawing can hold an object. The slots of its parts do not count."""
    return drawing(name).find(".//slot") is not None
