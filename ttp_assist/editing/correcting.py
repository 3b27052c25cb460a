"""Changing one tile."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from clipart_db.picture import Picture
from ttp_assist.board import MOST_TILES_ON_A_CARD, Card, Dose, Figure, Tile
from ttp_assist.editing.marks import plain_caption, worded
from ttp_assist.editing.sheet import CHOSEN, Sheet, ideas_of
from ttp_assist.errors import TtpError

if TYPE_CHECKING:
    from ttp_assist.illustrator import Illustrator

LONGEST_CAPTION = 80
COUNT = re.compile(r"[1-9][0-9]{0,3}")
NUMERALS = re.compile(r"[\d.,/ -]+")
DIGITS = re.compile(r"\d+")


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


def states_a_dose(sheet: Sheet, place: Place) -> bool:
    """True as well of a card that continues a dose."""
    first = ideas_of(sheet.step(place.step).cards[: place.card + 1])[-1][0]
    return bool(first.dose) and not first.unsure


def with_tile(
    sheet: Sheet, place: Place, tile: Tile | None, illustrator: Illustrator, shift: int = 0
) -> Sheet:
    """Replace, add or remove a tile, and move it `shift` places along its card."""
    card = card_at(sheet, place)
    tiles = [*card.tiles[: place.tile], *card.tiles[place.tile + 1 :]]
    if tile:
        if states_a_dose(sheet, place) and _numbers(tile) != _numbers(tile_at(sheet, place)):
            raise TtpError("Change a dose in the words, so that words and pictures always agree.")
        tiles.insert(max(place.tile + shift, 0), tile)
    if len(tiles) > MOST_TILES_ON_A_CARD:
        raise TtpError(f"A card holds {MOST_TILES_ON_A_CARD} pictures: remove one first.")
    dose, is_checked = card.dose, card.dose or states_a_dose(sheet, place)
    if tile and tile.numbers and not is_checked and _is_medicine(tile, sheet, illustrator):
        dose = Dose(tile.caption)
    card = replace(card, tiles=tuple(tiles), unsure=False, doubt="", dose=dose)
    return sheet.with_card(place.step, place.card, card)


def with_picture(tile: Tile, picture: Picture | None) -> Tile:
    if picture == tile.picture:
        return tile
    caption = tile.caption or (picture.name if picture else "")
    return replace(tile, picture=picture, caption=caption, why=CHOSEN, chosen=True)


def with_caption(tile: Tile, caption: str) -> Tile:
    caption = " ".join(caption.split())
    if len(caption) > LONGEST_CAPTION:
        raise TtpError(f"Keep a caption to {LONGEST_CAPTION} characters.")
    captioned = replace(tile, caption=caption)
    return replace(captioned, words=tile.words or plain_caption(captioned))


def number_of(tile: Tile) -> str:
    return tile.figure.label if tile.figure else ""


def with_number(tile: Tile, written: str, illustrator: Illustrator) -> Tile:
    """`written` is a count, or any amount that a text can hold: "20 minutes", "8:30 am"."""
    written = " ".join(written.split())
    if written == number_of(tile):
        return tile
    picture = tile.picture if tile.picture and tile.picture.source != "figure" else None
    name = (tile.lemma or tile.words) if tile.figure else plain_caption(tile)
    if not written:
        caption = worded(name, tile, illustrator.library)
        return replace(tile, picture=picture, figure=None, numbers=(), caption=caption)
    read = _count(written, tile) or _amount(written, tile, illustrator)
    if number_of(tile) and number_of(tile) in tile.caption:
        caption = tile.caption.replace(number_of(tile), number_of(read), 1)
    else:
        words = f"{read.caption} {name}" if picture else read.caption
        caption = worded(words, tile, illustrator.library)
    return replace(
        tile,
        picture=picture or read.picture,
        figure=read.figure,
        numbers=read.numbers,
        caption=caption,
    )


def _count(written: str, tile: Tile) -> Tile | None:
    figure = tile.figure or Figure("count")
    if figure.kind != "count" or not COUNT.fullmatch(written):
        return None
    counted = Figure("count", written, bound=figure.bound)
    return Tile("", "", written, numbers=(int(written),), figure=counted)


def _amount(written: str, tile: Tile, illustrator: Illustrator) -> Tile:
    unit = tile.figure.unit if tile.figure else ""
    amount = f"{written} {unit}" if NUMERALS.fullmatch(written) else written
    board = illustrator.board(amount[:LONGEST_CAPTION], "steps")
    amounts = [each for each in board.tiles() if each.figure]
    if len(amounts) != 1:
        raise TtpError("Write one amount, such as 3, 20 minutes or 8:30 am.")
    return amounts[0]


def _numbers(tile: Tile) -> tuple[Figure | None, list[str]]:
    return tile.figure, DIGITS.findall(tile.caption)


def _is_medicine(tile: Tile, sheet: Sheet, illustrator: Illustrator) -> bool:
    names = (tile.lemma, tile.picture.name if tile.picture else "")
    senses = (sense for name in names for sense in illustrator.library.senses(name))
    return sheet.kind == "medicine" or any("medicine" in sense.traits for sense in senses)
