"""python docs/legend.py: redraws docs/images/legend.png."""

from pathlib import Path
from typing import Any

from clipart_db import Library
from ttp_assist.board import Figure, FigureKind, Tile
from ttp_assist.export.raster import to_image
from ttp_assist.export.vector import block_svg
from ttp_assist.layout.card import square
from ttp_assist.layout.scene import TileImage, beside, centre, stack
from ttp_assist.layout.text import paragraph

ACROSS = 8
library = Library()


def thing(caption: str, concept: str, **fields: Any) -> Tile:
    return Tile(concept, concept, caption, library.picture(concept), **fields)


def figure(kind: FigureKind, label: str, *numbers: float, of: str = "", **fields: Any) -> Tile:
    drawn = Figure(kind, label, **fields)
    return Tile(
        "",
        "",
        drawn.bound or kind,
        library.picture(of) if of else None,
        None,
        numbers,
        figure=drawn,
    )


TILES = [
    thing("no", "dog", mark="no"),
    thing("no, absent", "milk", mark="no", absent=True),
    thing("warning", "fire", mark="warning"),
    thing("must", "wash hands", mark="must"),
    thing("safe", "exit", mark="safe"),
    thing("allowed", "dog", mark="allowed"),
    thing("contains", "fish", mark="contains"),
    thing("may-contain", "nuts", mark="may-contain"),
    *(thing(name, "meal", relation=name) for name in ("before", "after", "until")),
    *(thing(name, "headache", relation=name) for name in ("if", "unless")),
    *(thing(name, "bus", relation=name) for name in ("except", "only", "or")),
    thing("away-from", "fire", relation="away-from", mark="no"),
    figure("count", "8", 8, of="tablet", bound="at-most"),
    figure("duration", "4 hours", 4, unit="hour", bound="at-least"),
    figure("temperature", "25°C", 25, unit="°C", bound="under"),
    figure("age", "18 years", 18, unit="year", bound="over"),
    figure("count", "3", 3, of="apple"),
    figure("count", "1½", 1.5, of="tablet"),
    figure("count", "1–2", 1, 2, of="tablet"),
    figure("measure", "2 tsp", 2, unit="teaspoon"),
    figure("measure", "2.5 ml", 2.5, unit="ml"),
    figure("measure", "50 mcg", 50, unit="microgram"),
    figure("measure", "200 g", 200, unit="g"),
    figure("measure", "20 mph", 20, unit="mph"),
    figure("price", "£4.50", 4.5, unit="£"),
    figure("temperature", "180°C", 180, unit="°C"),
    figure("age", "12 years", 12, unit="year"),
    figure("clock", "8:30 am", 8, times=((8, 30),)),
    figure("clock", "9–5", 9, 5, times=((9, 0), (17, 0))),
    figure("duration", "20 min", 20, unit="minute"),
    figure("duration", "5 days", 5, unit="day"),
    figure("interval", "4 hours", 4, unit="hour"),
    figure("frequency", "3", 3, unit="day"),
    figure("day-strip", "", parts_of_day=("morning", "night")),
    figure("weekdays", "", weekdays=(0, 2, 4)),
]

cells = [
    stack(
        [centre(square(TileImage(tile, 96)), 116), paragraph(tile.caption, 116, 15, centred=True)],
        2,
    )
    for tile in TILES
]
legend = stack((beside(cells[at : at + ACROSS]) for at in range(0, len(cells), ACROSS)), 14)
image = to_image(block_svg(legend, library.svg), 1200, "white").convert("RGB").quantize(128)
image.save(Path(__file__).parent / "images" / "legend.png", optimize=True)
