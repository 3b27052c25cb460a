"""What a layout makes and an exporter draws: a few kinds of thing, each at a position."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from ttp_assist.board import PartOfDay, Tile

INK = "#16202a"
SOFT_INK = "#434f5a"
WHITE = "#ffffff"
EDGE = "#c3ccd4"
TINT = "#eef2f5"
ACCENT = "#1c4587"
ALERT = "#7a3e00"
ALERT_TINT = "#fff3d1"


@dataclass(frozen=True, slots=True)
class Box:
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0
    thickness: float = 1.5
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Run:
    """Text in one style on one line. Its position is the start of its baseline."""

    text: str
    size: float
    bold: bool = False
    colour: str = INK


@dataclass(frozen=True, slots=True)
class TileImage:
    tile: Tile
    size: float


@dataclass(frozen=True, slots=True)
class Icon:
    name: PartOfDay | Literal["tick", "arrow"]
    size: float


@dataclass(frozen=True, slots=True)
class Photo:
    data: bytes  # PNG or JPEG
    media_type: str
    width: float
    height: float


Thing = Box | Run | TileImage | Icon | Photo


@dataclass(slots=True)
class Block:
    """A rectangle of things and smaller blocks, which is never split between pages."""

    width: float
    height: float = 0
    parts: list[tuple[float, float, float, Thing | Block]] = field(default_factory=list)
    keep_with_next: bool = False

    def put(self, part: Thing | Block, x: float = 0, y: float = 0, scale: float = 1) -> Block:
        self.parts.append((x, y, scale, part))
        return self

    def things(
        self, left: float = 0, top: float = 0, zoom: float = 1
    ) -> Iterator[tuple[float, float, float, Thing]]:
        """Each thing with its x, y and scale, back to front."""
        for x, y, scale, part in self.parts:
            place = left + x * zoom, top + y * zoom, scale * zoom
            if isinstance(part, Block):
                yield from part.things(*place)
            else:
                yield *place, part


def stack(blocks: Iterable[Block], gap: float = 0, *, centred: bool = False) -> Block:
    """One under another. Empty blocks take no room."""
    shown = [block for block in blocks if block.height]
    whole = Block(max((block.width for block in shown), default=0))
    y = 0.0
    for block in shown:
        whole.put(block, (whole.width - block.width) / 2 if centred else 0, y)
        whole.height = y + block.height
        y = whole.height + gap
    return whole


def beside(blocks: Iterable[Block], gap: float = 0, *, centred: bool = False) -> Block:
    """Left to right. Empty blocks take no room."""
    shown = [block for block in blocks if block.width]
    whole = Block(0, max((block.height for block in shown), default=0))
    x = 0.0
    for block in shown:
        whole.put(block, x, (whole.height - block.height) / 2 if centred else 0)
        whole.width = x + block.width
        x = whole.width + gap
    return whole


def centre(block: Block, width: float) -> Block:
    return Block(width, block.height).put(block, (width - block.width) / 2)


def scaled(block: Block, scale: float) -> Block:
    return Block(block.width * scale, block.height * scale).put(block, scale=scale)


def look(tile: Tile) -> Tile:
    """Only what shows in the tile's square, so that tiles that look alike are equal."""
    # A mark or a relation says the rest of the caption: "no dogs" struck out would say "dogs".
    bare, whole = tile.words or tile.caption, tile.caption or tile.words
    word = bare if tile.mark or tile.relation else whole
    pictured = tile.figure or (tile.picture and tile.picture.source != "figure")
    return replace(tile, words="" if pictured else word, lemma="", caption="", rank=0, why="")


def grey(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#" + f"{round(0.299 * red + 0.587 * green + 0.114 * blue):02x}" * 3
