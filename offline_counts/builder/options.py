"""What every builder's command line has in common."""

from pathlib import Path

import click

from offline_counts.builder.wordnet import DEFAULT_FOLDER, WordNet

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

data_argument = click.argument("data", type=_FOLDER)
wordnet_option = click.option(
    "--wordnet",
    type=_FOLDER,
    default=DEFAULT_FOLDER,
    show_default=True,
    callback=lambda _context, _option, folder: WordNet(folder),
    help="The folder of WordNet's database files.",
)
