"""The parts of a card, which every layout puts together in its own way."""

from base64 import b64decode
from collections.abc import Sequence
from io import BytesIO
from math import ceil

from PIL import Image

from ttp_assist.board import Card, Notice, Tile
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import (
    ACCENT,
    ALERT,
    ALERT_TINT,
    EDGE,
    INK,
    SOFT_INK,
    WHITE,
    Block,
    Box,
    Icon,
    Photo,
    TileImage,
    beside,
    centre,
    stack,
)
from ttp_assist.layout.text import key_words, paragraph, size_to_fit

TEXT_SIZE = 19  # just over 14 pt
PADDING = 14
GAP = 12
SMALLEST_TILE = 96
CAPTION_OVERHANG = 30
_TALLEST_CROP = 90
_LONGEST_CLEAR_LABEL = 9  # a longer one is drawn too small to stand alone


def has_caption(tile: Tile) -> bool:
    """Not where the tile already shows those very words."""
    figure = tile.figure
    if figure and figure.kind not in ("day-strip", "weekdays", "frequency"):
        return tile.caption != figure.label or len(figure.label) > _LONGEST_CLEAR_LABEL
    return bool(tile.picture or figure or tile.mark or tile.relation)


def captioned(tile: Tile, size: float, width: float) -> Block:
    picture = centre(square(TileImage(tile, size)), width)
    if not has_caption(tile):
        return picture
    text_size = size_to_fit(tile.caption, width, max(TEXT_SIZE, size / 10), 13)
    return stack([picture, paragraph(tile.caption, width, text_size, bold=True, centred=True)], 2)


def square(thing: TileImage | Icon) -> Block:
    return Block(thing.size, thing.size).put(thing)


def tile_rows(tiles: Sequence[Tile], width: float, largest: float) -> Block:
    """Tiles as large as the width allows, in even rows where one row would make them too small."""
    if not tiles:
        return Block(0)
    most = max(1, int((width + GAP) // (SMALLEST_TILE + GAP)))
    across = ceil(len(tiles) / ceil(len(tiles) / most))
    cell = min(largest + CAPTION_OVERHANG, (width + GAP) / across - GAP)
    size = min(largest, cell - 4)
    rows = (tiles[start : start + across] for start in range(0, len(tiles), across))
    return stack((beside((captioned(t, size, cell) for t in row), GAP) for row in rows), GAP)


def words(card: Card, width: float, size: float = TEXT_SIZE, *, centred: bool = False) -> Block:
    if card.role == "small-print":
        return paragraph(card.text, width, size, colour=SOFT_INK, centred=centred)
    bold = card.role == "heading"
    return paragraph(card.text, width, size, bold=bold, keys=key_words(card), centred=centred)


def evidence(card: Card, width: float) -> Block:
    """What a caregiver needs to check the card: its doubt, and the photographed line."""
    doubt = paragraph(card.doubt, width, TEXT_SIZE, bold=True, colour=ALERT)
    return stack([doubt, _crop(card.crop, width) if card.crop else Block(0)], 8)


def _crop(uri: str, width: float) -> Block:
    data = b64decode(uri.partition(",")[2])
    with Image.open(BytesIO(data), formats=("PNG", "JPEG")) as image:
        scale = min(width / image.width, _TALLEST_CROP / image.height, 1.5)
        size = image.width * scale, image.height * scale
        photo = Photo(data, Image.MIME[str(image.format)], *size)
    return Block(*size).put(photo).put(Box(*size, stroke=EDGE))


def framed(
    content: Block, width: float, options: ExportOptions, *, unsure: bool = False, height: float = 0
) -> Block:
    height = height or content.height + 2 * PADDING
    if options.cut_out:
        frame = Box(width, height, WHITE, INK, dashed=True)
    elif unsure:
        frame = Box(width, height, WHITE, ALERT, radius=14, thickness=3)
    else:
        frame = Box(width, height, WHITE, EDGE, radius=14)
    top = min(PADDING, (height - content.height) / 2)
    return Block(width, height).put(frame).put(content, PADDING, top)


def card_row(
    cards: Sequence[Card],
    widths: Sequence[float],
    options: ExportOptions,
    tile_size: float,
    text_size: float = TEXT_SIZE,
    *,
    centred: bool = False,
    gap: float = GAP,
    least_height: float = 0,
) -> Block:
    """Cards side by side, words over pictures, with their pictures in line."""
    inner = [width - 2 * PADDING for width in widths]
    texts = [words(c, w, text_size, centred=centred) for c, w in zip(cards, inner, strict=True)]
    top = max((t.height for t, card in zip(texts, cards, strict=True) if card.tiles), default=0)
    contents = []
    for card, text, width in zip(cards, texts, inner, strict=True):
        if card.tiles:
            text.height = top
        pictures = centre(tile_rows(card.tiles, width, tile_size), width)
        contents.append(stack([text, pictures, evidence(card, width)], 8))
    height = max(least_height, *(content.height + 2 * PADDING for content in contents))
    frames = (
        framed(content, width, options, unsure=card.unsure, height=height)
        for card, content, width in zip(cards, contents, widths, strict=True)
    )
    return beside(frames, gap)


def heading(card: Card, width: float) -> Block:
    pictures = tile_rows(card.tiles, width * 0.6, SMALLEST_TILE)
    text = paragraph(card.text, width - pictures.width - GAP, 26, bold=True, colour=ACCENT)
    block = stack([beside([text, pictures], GAP, centred=True), evidence(card, width)], 8)
    block.keep_with_next = True
    return block


def banner(text: str, width: float, picture: Block | None = None) -> Block:
    """A message that must not be missed."""
    picture = picture or Block(0)
    room = width - 2 * PADDING - picture.width - GAP
    message = paragraph(text, room, TEXT_SIZE + 1, bold=True)
    content = beside([picture, message], GAP, centred=True)
    height = content.height + 20
    frame = Box(width, height, ALERT_TINT, ALERT, radius=10, thickness=2)
    return Block(width, height).put(frame).put(content, PADDING, 10)


def notice_tile(notice: Notice) -> Tile:
    return Tile("", "", notice.text, notice.picture)


def notice_banner(notice: Notice, width: float) -> Block:
    if notice.picture is None:
        return banner(notice.text, width)
    picture = Block(116, 116).put(Box(116, 116, WHITE, radius=8))
    return banner(notice.text, width, picture.put(TileImage(notice_tile(notice), 104), 6, 6))
