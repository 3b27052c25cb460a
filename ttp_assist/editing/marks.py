"""Changing a tile's mark. Its caption follows, so that it never says the opposite."""

from dataclasses import replace
from typing import NamedTuple

from clipart_db import Library
from ttp_assist.board import Mark, Tile
from ttp_assist.errors import TtpError
from ttp_assist.meaning.english import table


class MarkChoice(NamedTuple):
    label: str
    mark: Mark | None
    absent: bool = False


MARKS = {
    "none": MarkChoice("No mark", None),
    "no": MarkChoice("Not allowed", "no"),
    "absent": MarkChoice("Without", "no", absent=True),
    "warning": MarkChoice("Danger", "warning"),
    "must": MarkChoice("Must do", "must"),
    "allowed": MarkChoice("Allowed", "allowed"),
    "safe": MarkChoice("Safety sign", "safe"),
    "contains": MarkChoice("Contains", "contains"),
    "may-contain": MarkChoice("May contain", "may-contain"),
}
_WORDING = table("captions")


def mark_of(tile: Tile) -> str:
    shown = tile.mark, tile.absent and tile.mark == "no"
    return next(name for name, each in MARKS.items() if (each.mark, each.absent) == shown)


def with_mark(tile: Tile, name: str, library: Library) -> Tile:
    if name not in MARKS:
        raise TtpError(f"Choose one of these marks: {', '.join(MARKS)}.")
    if name == mark_of(tile):
        return tile
    marked = replace(tile, mark=MARKS[name].mark, absent=MARKS[name].absent)
    return replace(marked, caption=worded(plain_caption(tile), marked, library))


def worded(words: str, tile: Tile, library: Library) -> str:
    """The words with what the tile's mark adds: "no dogs", "do not run", "may contain nuts"."""
    wording = _WORDING["marks"].get(tile.mark, "{}")
    if tile.mark == "no":
        wording = _WORDING["no"]
        if _shows_an_action(tile, library):
            wording = _WORDING["not" if tile.absent else "do_not"]
    return str(wording.format(words))


def plain_caption(tile: Tile) -> str:
    """The caption without what its mark adds."""
    negations = [_WORDING[name] for name in ("no", "not", "do_not")]
    for wording in negations if tile.mark == "no" else [_WORDING["marks"].get(tile.mark, "{}")]:
        before, after = wording.split("{}")
        if tile.caption.lower().startswith(before) and tile.caption.endswith(after):
            return tile.caption[len(before) :].removesuffix(after)
    if tile.mark == "no" and tile.picture:
        return tile.picture.name  # "Keep out" forbids in its own words; its picture is "enter".
    return tile.caption


def _shows_an_action(tile: Tile, library: Library) -> bool:
    senses = library.senses(tile.lemma)
    drawn = [sense for sense in senses if tile.picture and sense.concept == tile.picture.name]
    is_verb = {sense.word_class for sense in drawn or senses} == {"verb"}
    return is_verb and not tile.words.lower().endswith("ing")
