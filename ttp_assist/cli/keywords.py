import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ttp_assist.cli._people import person_option
from ttp_assist.errors import TtpError

if TYPE_CHECKING:
    from PIL.Image import Image

    from ttp_assist.reading import PhotoReader

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
READING_SIDE = 1280
SURELY_READ = 0.85


@click.group()
def command() -> None:
    """Suggest words for photos, to make labelling them quick."""


@command.command()
@click.argument("pairs_file", metavar="PAIRS", type=FILE)
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--method",
    type=click.Choice(["default", "paper", "lda", "baseline"]),
    default="default",
    help="paper: the published recipe; lda: that, improved; baseline: ignore the photo.",
)
@click.option("--topics", type=click.IntRange(2, 500), default=100, help="For paper and lda.")
def train(pairs_file: Path, output: Path, method: str, topics: int) -> None:
    """Learn from photos and their descriptions.

    \b
    Each line of PAIRS is like {"file": "cup.jpg", "text": "A blue cup"}.
    ttp-assist keywords train pairs.jsonl -o shop.npz
    """
    from tqdm import tqdm

    from ttp_assist.keywords import model, pairs

    def progress(items: Sequence, label: str) -> Iterable:
        return tqdm(items, label, mininterval=1)

    if not output.parent.is_dir():
        raise TtpError(f"There is no folder {output.parent}; choose another place for the model.")
    if output.exists() and output.samefile(pairs_file):
        raise TtpError("The model would replace the list of pairs; give it a name of its own.")
    skipped: list[str] = []
    photos, texts = pairs.open_pairs(pairs.read_pairs(pairs_file), progress, skipped.append)
    for reason in skipped:
        click.echo(f"Skipped: {reason}", err=True)
    learnt = model.train(photos, texts, method, topics=topics, progress=progress)
    learnt.save(output)
    click.echo(f"Learnt {len(learnt.words)} words from {len(photos)} photos: {output}", err=True)


@command.command()
@click.argument("photos", nargs=-1, required=True, type=click.Path())
@click.option("--model", "model_file", type=FILE, help="Instead of the built-in grocery model.")
@click.option("--top", type=click.IntRange(1), default=10, help="The most words for a photo.")
@click.option("--read/--no-read", default=True, help="Use the words printed on the object.")
@click.option("--json", "as_json", is_flag=True, help='Print {"file", "keywords"} for each photo.')
@person_option
def suggest(
    photos: tuple[str, ...],
    model_file: Path | None,
    top: int,
    read: bool,
    as_json: bool,
    person: int | None,
) -> None:
    """List likely words for each photo, best first; none for an unfamiliar photo.

    ttp-assist keywords suggest apple.jpg milk.jpg --top 5
    """
    from ttp_assist import api, keywords
    from ttp_assist.editing.suggestions import labelled_photos
    from ttp_assist.keywords import model, pairs

    chosen = model.load(model_file) if model_file else None
    assistant = api.assistant()
    labelled = labelled_photos(assistant.store, person)
    unusable = []
    for file in photos:
        try:
            photo = pairs.open_file(Path(file), READING_SIDE)
        except TtpError as error:
            unusable.append(str(error))
            continue
        printed = _printed_on(photo, assistant.reader) if read else ""
        words = keywords.suggest(
            photo, printed=printed, labelled=labelled, top=top, model=chosen, least_chance=0
        )
        if as_json:
            click.echo(json.dumps({"file": file, "keywords": words}))
        else:
            click.echo(f"{click.format_filename(file)}\t{', '.join(words) or '(no suggestion)'}")
    if unusable:
        raise TtpError("\n".join(unusable))


def _printed_on(photo: Image, reader: PhotoReader) -> str:
    import numpy as np

    words = (word for line in reader.load().read(np.asarray(photo)) for word in line.words)
    return " ".join(word.text for word in words if word.confidence >= SURELY_READ)
