"""The one tile renderer: a picture or a word, then its figure, limit, mark and relation."""

from collections.abc import Callable
from functools import lru_cache

from ttp_assist.board import Tile
from ttp_assist.export.tile import amounts, counts, days, marks, measures, times
from ttp_assist.export.tile.layer import Layer, document, embed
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
_LONGEST_CACHED = 30_000  # photos are too large to keep, and quick to wrap again
_MOST_LINES = 7


def tile_svg(tile: Tile, artwork: Artwork) -> str:
    """A square SVG with no caption, which needs no fonts and refers to nothing outside."""
    picture = tile.picture if tile.picture and tile.picture.source != "figure" else None
    if picture and tile.figure and measures.would_be_counted(picture.name, tile.figure.unit):
        picture = None
    svg = artwork(picture.id) if picture else ""
    return (_draw if len(svg) > _LONGEST_CACHED else _cached)(look(tile), svg)


def _word(text: str) -> Layer:
    size = size_to_fit(text, 88, 26, 11)
    while len(lines := wrap(text, 88, size)) * size * 1.15 > 90 and size > 11:
        size = max(11, size * 0.9)
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 1], "…"]
    top = 50 - (len(lines) - 1) * size * 1.15 / 2
    rows = (
        lettering(text, 50, top + i * size * 1.15, size, halo=True) for i, text in enumerate(lines)
    )
    return Layer(labels="".join(rows))


def _subject(tile: Tile, svg: str) -> Layer:
    picture = Layer(embed(svg)) if svg else None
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


def _draw(tile: Tile, svg: str) -> str:
    steps = []
    if tile.mark:
        steps.append(marks.absent if tile.mark == "no" and tile.absent else marks.MARKS[tile.mark])
    if tile.relation:
        # "Not after food" bans the timing; "if no pain" and "away from fire" mark the thing.
        timing = tile.relation in ("before", "after") and not tile.absent
        steps.insert(0 if timing else len(steps), RELATIONS[tile.relation])
    layer = _subject(tile, svg)
    for step in steps:
        layer = step(layer)
    if tile.picture and "web" in (part.partition(":")[0] for part in tile.picture.id.split("+")):
        layer += marks.from_the_web()
    return document(layer.markup)


_cached = lru_cache(maxsize=512)(_draw)
