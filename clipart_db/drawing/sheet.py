"""Contact sheets, for looking at drawings and for testing them blind."""

import random
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import click
import resvg_py
from PIL import Image, ImageDraw

from clipart_db.drawing import SKIN_TONES, drawing_names, drawing_svg
from clipart_db.drawing.artwork import openmoji_svg

_MARGIN = 8
_CAPTION_HEIGHT = 18


def contact_sheet(tiles: Sequence[tuple[str, str]], size: int, columns: int) -> Image.Image:
    """A grid of (caption, SVG document) pairs."""
    width, height = size + 2 * _MARGIN, size + 2 * _MARGIN + _CAPTION_HEIGHT
    rows = -(-len(tiles) // columns)
    sheet = Image.new("RGB", (width * min(columns, len(tiles)), height * rows), "white")
    pen = ImageDraw.Draw(sheet)
    for index, (caption, svg) in enumerate(tiles):
        left, top = index % columns * width, index // columns * height
        png = resvg_py.svg_to_bytes(svg, width=size, height=size, skip_system_fonts=True)
        picture = Image.open(BytesIO(png)).convert("RGBA")
        sheet.paste(picture, (left + _MARGIN, top + _MARGIN), picture)
        pen.rectangle((left, top, left + width, top + height), outline="gainsboro")
        pen.text((left + width / 2, top + height - 6), caption, "black", anchor="ms", font_size=13)
    return sheet


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("wanted", metavar="[TOPIC|NAME]...", nargs=-1)
@click.option("--numbered", is_flag=True, help="Shuffle, hide the names, and write a key.")
@click.option("--size", default=144, help="Pixels across each drawing.")
@click.option("--columns", default=8)
@click.option("--skin", type=click.Choice(SKIN_TONES), default="medium")
@click.option("--holding", metavar="CODE", help="An OpenMoji code to put in every slot.")
def main(
    out: Path,
    wanted: tuple[str, ...],
    numbered: bool,
    size: int,
    columns: int,
    skin: str,
    holding: str | None,
) -> None:
    """Draw the named topics and drawings, or all of them, on one sheet."""
    names = [name for word in wanted for name in drawing_names(word) or [word]] or drawing_names()
    if unknown := set(names) - set(drawing_names()):
        raise click.UsageError(f"No topic or drawing is called {', '.join(sorted(unknown))}.")
    captions = names
    if numbered:
        random.Random(0).shuffle(names)
        captions = [str(number) for number in range(1, len(names) + 1)]
        key = "".join(f"{number}\t{name}\n" for number, name in zip(captions, names, strict=True))
        out.with_suffix(".key.tsv").write_text(key, "utf-8")
    held = openmoji_svg(holding, skin) if holding else None
    pictures = [drawing_svg(name, skin=skin, holding=held) for name in names]
    contact_sheet(list(zip(captions, pictures, strict=True)), size, columns).save(out)


if __name__ == "__main__":
    main()
