"""Changing one tile or one dose."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from clipart_db.picture import Picture
from ttp_assist.board import MOST_TILES_ON_A_CARD, Card, Dose, Figure, Mark, Tile
from ttp_assist.editing.sheet import CHOSEN, Sheet
from ttp_assist.errors import TtpError

if TYPE_CHECKING:
    from ttp_assist.illustrator import Illustrator

LONGEST_CAPTION = 80
NEGATION = re.compile(r"^(no|not|do not|never|without) ", re.IGNORECASE)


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
    "safe": MarkChoice("Way out, first aid", "safe"),
    "contains": MarkChoice("Contains", "contains"),
    "may-contain": MarkChoice("May contain", "may-contain"),
}


class Place(NamedTuple):
    """A tile one past the last on its card is a new one."""

    step: int
    card: int
    tile: int


def card_at(sheet: Sheet, place: Place) -> Card:
    cards = sheet.step(place.step).cards
    if not (0 <= place.card < len(cards) and 0 <= place.tile <= len(cards[place.card].tiles)):
        raise TtpError("That picture is no longer on the board: choose another.")
    return cards[place.card]


def tile_at(sheet: Sheet, place: Place) -> Tile:
    return (*card_at(sheet, place).tiles, Tile("", "", ""))[place.tile]


def with_tile(
    sheet: Sheet, place: Place, tile: Tile | None, illustrator: Illustrator, shift: int = 0
) -> Sheet:
    """Replace, add or remove a tile, and move it `shift` places along its card."""
    card = card_at(sheet, place)
    tiles = [*card.tiles[: place.tile], *card.tiles[place.tile + 1 :]]
    if tile:
        if card.dose and not card.unsure and tile.figure != tile_at(sheet, place).figure:
            raise TtpError("Change a dose in the words, so that words and pictures always agree.")
        tiles.insert(max(place.tile + shift, 0), tile)
    if len(tiles) > MOST_TILES_ON_A_CARD:
        raise TtpError(f"A card holds {MOST_TILES_ON_A_CARD} pictures: remove one first.")
    dose = card.dose
    if tile and tile.numbers and not dose and _is_medicine(tile, sheet, illustrator):
        dose = Dose(tile.caption)
    card = replace(card, tiles=tuple(tiles), unsure=False, doubt="", dose=dose)
    return with_card(sheet, place, card)


def with_card(sheet: Sheet, place: Place, card: Card) -> Sheet:
    if card == card_at(sheet, place):
        return sheet
    step = sheet.step(place.step)
    cards = (*step.cards[: place.card], card, *step.cards[place.card + 1 :])
    return sheet.with_step(place.step, replace(step, cards=cards, corrected=True))


def with_picture(tile: Tile, picture: Picture | None) -> Tile:
    if picture == tile.picture:
        return tile
    caption = tile.caption or (picture.name if picture else "")
    return replace(tile, picture=picture, caption=caption, why=CHOSEN, chosen=True)


def with_caption(tile: Tile, caption: str) -> Tile:
    caption = " ".join(caption.split())
    if len(caption) > LONGEST_CAPTION:
        raise TtpError(f"Keep a caption to {LONGEST_CAPTION} characters.")
    return replace(tile, caption=caption, words=tile.words or NEGATION.sub("", caption))


def mark_of(tile: Tile) -> str:
    absent = tile.absent and tile.mark == "no"
    return next(name for name, each in MARKS.items() if each[1:] == (tile.mark, absent))


def with_mark(tile: Tile, name: str) -> Tile:
    """The caption follows, so that it never says the opposite of its picture."""
    if name not in MARKS:
        raise TtpError(f"Choose one of these marks: {', '.join(MARKS)}.")
    _, mark, absent = MARKS[name]
    caption = tile.caption
    if (mark == "no") != (tile.mark == "no"):
        plain = NEGATION.sub("", caption)
        caption = f"no {plain}" if mark == "no" else plain
    return replace(tile, mark=mark, absent=absent, caption=caption)


def number_of(tile: Tile) -> str:
    return tile.figure.label if tile.figure else ""


def with_number(tile: Tile, written: str, illustrator: Illustrator) -> Tile:
    """`written` is a count, or any amount that a text can hold: "20 minutes", "8:30 am"."""
    written = " ".join(written.split())
    if written == number_of(tile):
        return tile
    name = tile.lemma if tile.figure else tile.caption
    pictured = tile.picture is not None and tile.picture.source != "figure"
    if not written:
        picture = tile.picture if pictured else None
        return replace(tile, picture=picture, figure=None, numbers=(), caption=name)
    counts = tile.figure is None or tile.figure.kind == "count"
    if counts and re.fullmatch(r"[1-9][0-9]{0,3}", written):
        bound = tile.figure.bound if tile.figure else None
        read = Tile("", "", written, None, None, (int(written),))
        read = replace(read, figure=Figure("count", written, bound=bound))
    else:
        read = _amount(written, tile, illustrator)
    if number_of(tile) and number_of(tile) in tile.caption:
        caption = tile.caption.replace(number_of(tile), number_of(read), 1)
    else:
        caption = f"{read.caption} {name}" if pictured else read.caption
    picture = tile.picture if pictured else read.picture
    return replace(tile, picture=picture, figure=read.figure, numbers=read.numbers, caption=caption)


def _amount(written: str, tile: Tile, illustrator: Illustrator) -> Tile:
    unit = tile.figure.unit if tile.figure else ""
    bare = re.fullmatch(r"[\d.,/ -]+", written)
    board = illustrator.board(f"{written} {unit}" if bare else written[:LONGEST_CAPTION], "steps")
    amounts = [each for each in board.tiles() if each.figure]
    if len(amounts) != 1:
        raise TtpError("Write one amount, such as 3, 20 minutes or 8:30 am.")
    return amounts[0]


def _is_medicine(tile: Tile, sheet: Sheet, illustrator: Illustrator) -> bool:
    names = (tile.lemma, tile.picture.name if tile.picture else "")
    senses = (sense for name in names for sense in illustrator.library.senses(name))
    return sheet.kind == "medicine" or any("medicine" in sense.traits for sense in senses)
