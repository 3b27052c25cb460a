"""`python -m clipart_db.builder.sample OUT.png`: a contact sheet of concepts picked at random."""

import random
from pathlib import Path

import click
from PIL import Image

from clipart_db import Library
from clipart_db.drawing.sheet import contact_sheet
from clipart_db.lexicon import Lexicon, rows


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--count", default=60, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(out: Path, count: int, seed: int) -> None:
    """Draw some of the built-in pictures, each over its concept's name."""
    library = Library()
    chosen = random.Random(seed).sample(sorted(Lexicon(rows()).pictures.items()), count)
    tiles = [(concept, library.svg(picture_id)) for concept, picture_id in chosen]
    contact_sheet(tiles, size=88, columns=10).quantize(method=Image.Quantize.FASTOCTREE).save(
        out, optimize=True
    )


if __name__ == "__main__":
    main()
