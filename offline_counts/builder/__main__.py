from pathlib import Path

import click

from offline_counts.builder.build import build
from offline_counts.builder.embeddings import WORD_VECTORS, embed
from offline_counts.builder.options import data_argument, wordnet_option
from offline_counts.builder.sources import Sources
from offline_counts.builder.vocabulary import SPELLING_LISTS, Vocabulary
from offline_counts.builder.wordnet import WordNet
from offline_counts.table import TABLE

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@data_argument
@wordnet_option
@click.option("--spelling", type=FILE, multiple=True, default=SPELLING_LISTS, help="A word list.")
@click.option("--vectors", default=WORD_VECTORS, help="Name or folder of a spaCy pipeline.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), default=TABLE)
def main(
    data: Path, wordnet: WordNet, spelling: tuple[Path, ...], vectors: str, output: Path
) -> None:
    """Build the table from the data folder DATA, and replace the one in the package."""
    sources = Sources(data)
    vocabulary = Vocabulary(sources, wordnet, spelling)
    keys = sorted({*vocabulary.scored(), *sources.word_ratings})
    selected = build(output, sources, wordnet, vocabulary, keys, embed(keys, vectors))
    click.echo(f"Forward selection chose: {', '.join(selected)}")


main()
