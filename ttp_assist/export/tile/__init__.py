"""The one tile renderer: a picture or a word, then its figure, limit, mark and relation."""

from collections.abc import Callable
from functools import lru_cache

from ttp_assist.board import Tile
from ttp_assist.export.tile import amounts, counts, days, marks, measures, times
from ttp_assist.export.tile.layer import Layer, document
from ttp_assist.export.tile.picture import digest, embed, silhouette
from ttp_assist.export.tile.relations import RELATIONS, limited
from ttp_assist.export.tile.shapes import PALE_GREY, lettering, rect
from ttp_assist.export.tile.value import Value
from ttp_assist.layout.scene import look
from ttp_assist.layout.text import size_to_fit, wrap

# A picture's id to its SVG: the library, or a saved board's snapshot.
Artwork = Callable[[str], str]

_FIGURES: dict[str, Callable[[Value, Layer | None], Layer]] = {
    "count": counts.count,
    "measure": measures.measure,
    "price": amounts.price,
    "temperature": amounts.temperature,
    "age": amounts.age,
    "clock": times.clock,
    "duration": times.duration,
    "interval": times.interval,
    "frequency": times.frequency,
    "day-strip": days.day_strip,
    "weekdays": days.weekdays,
}
_PICTURE = "<picture/>"  # where a tile's picture goes

# A tile that stays a word
_WORD_WIDTH, _WORD_HEIGHT = 88, 90
_LARGEST_LETTERS, _SMALLEST_LETTERS = 26, 11
_LEADING = 1.15
_MOST_LINES = 7


def tile_svg(tile: Tile, artwork: Artwork) -> str:
    """A square SVG with no caption, which needs no fonts and refers to nothing outside."""
    svg = picture_svg(tile, artwork)
    if not svg:
        return document(_draw(look(tile), ""))
    name = f"picture-{digest(svg)}"
    markup = _draw(look(tile), silhouette(svg)).replace(_PICTURE, f'<use href="#{name}"/>')
    return document(f'<defs><g id="{name}">{embed(svg)}</g></defs>{markup}')


def embedded_tile(tile: Tile, artwork: Artwork, refer_to: Callable[[str], str]) -> str:
    """For a file with many tiles. `refer_to` keeps a picture's markup, and gives a reference."""
    svg = picture_svg(tile, artwork)
    markup = embed(document(_draw(look(tile), svg and silhouette(svg))))
    return markup.replace(_PICTURE, refer_to(embed(svg))) if svg else markup


def picture_svg(tile: Tile, artwork: Artwork) -> str:
    """Empty if the tile shows no artwork."""
    if tile.picture is None or tile.picture.source == "figure":
        return ""
    if tile.figure and measures.would_be_counted(tile.picture.name, tile.figure.unit):
        return ""
    return artwork(tile.picture.id)


def _word(text: str) -> Layer:
    size = size_to_fit(text, _WORD_WIDTH, _LARGEST_LETTERS, _SMALLEST_LETTERS)
    lines = wrap(text, _WORD_WIDTH, size)
    while len(lines) * size * _LEADING > _WORD_HEIGHT and size > _SMALLEST_LETTERS:
        size = max(_SMALLEST_LETTERS, size * 0.9)
        lines = wrap(text, _WORD_WIDTH, size)
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 1], "…"]
    step = size * _LEADING
    top = 50 - (len(lines) - 1) * step / 2
    rows = (lettering(line, 50, top + n * step, size, halo=True) for n, line in enumerate(lines))
    return Layer(labels="".join(rows))


def _subject(tile: Tile, picture: Layer | None) -> Layer:
    if tile.figure:
        figure = _FIGURES[tile.figure.kind](
            Value(tile.figure, tile.numbers, tile.mark == "no"), picture
        )
        return limited(figure, tile.figure.bound) if tile.figure.bound else figure
    if picture:  # sets differ in their margins
        return picture if tile.mark or tile.relation else picture.in_area((4, 4, 92, 92))
    if tile.mark or tile.relation:
        return _word(tile.words)
    return Layer(rect((2, 2, 96, 96), 10, "#f7f8f9", PALE_GREY, 1.5)) + _word(tile.words)


@lru_cache(maxsize=512)
def _draw(tile: Tile, shape: str) -> str:
    """`shape` is the silhouette of its picture, if it has one."""
    steps = []
    if tile.mark:
        steps.append(marks.absent if tile.mark == "no" and tile.absent else marks.MARKS[tile.mark])
    if tile.relation:
        # "Not after food" bans the timing; "if no pain" and "away from fire" mark the thing.
        timing = tile.relation in ("before", "after") and not tile.absent
        steps.insert(0 if timing else len(steps), RELATIONS[tile.relation])
    layer = _subject(tile, Layer(shape) if shape else None)
    for step in steps:
        layer = step(layer)
    if tile.picture and "web" in (part.partition(":")[0] for part in tile.picture.id.split("+")):
        layer += marks.from_the_web()
    return layer.markup.replace(shape, _PICTURE) if shape else layer.markup
