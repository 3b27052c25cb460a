"""The data folder's product photos. `python -m ttp_assist.keywords.catalogue DATA` rebuilds the
shipped model from the grocery ones; IKEA's are for measuring only.
"""

import json
import tarfile
from pathlib import Path

import click
from PIL import Image

from offline_counts.builder.options import data_argument
from ttp_assist.keywords.descriptors import pixels_of
from ttp_assist.keywords.model import train
from ttp_assist.keywords.suggestions import SHIPPED_MODEL


def read_catalogue(data: Path, source: str, split: str) -> list[tuple[Image.Image, str]]:
    folder = data / "image-keywords"
    rows = map(json.loads, (folder / "pairs.jsonl").read_text("utf-8").splitlines())
    texts = {r["file"]: r["text"] for r in rows if (r["source"], r["split"]) == (source, split)}
    with tarfile.open(folder / "images.tar") as archive:
        return [
            (Image.open(file).convert("RGB"), texts[member.name])
            for member in archive
            if member.name in texts and (file := archive.extractfile(member))
        ]


@click.command()
@data_argument
@click.option("-o", "--output", type=click.Path(path_type=Path), default=SHIPPED_MODEL)
def main(data: Path, output: Path) -> None:
    """Rebuild the shipped keyword model from the data folder DATA."""
    photos, texts = zip(*read_catalogue(data, "grocery", "train"), strict=True)
    # Warier than a model that someone trains for their own photos: this one is shown anything.
    train([pixels_of(photo) for photo in photos], texts, familiar_share=0.98).save(output)


if __name__ == "__main__":
    main()
