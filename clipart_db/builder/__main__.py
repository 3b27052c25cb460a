"""`python -m clipart_db.builder DATA > proposals.tsv`"""

from pathlib import Path

import click

from clipart_db.builder.proposals import Proposal, proposals
from clipart_db.builder.wordnet import WordNet

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("data", type=FOLDER)
@click.option("--wordnet", type=FOLDER, default="/usr/share/wordnet", show_default=True)
def main(data: Path, wordnet: Path) -> None:
    """Print words that the lexicon lacks, each with the concept that might show it."""
    for line in (Proposal._fields, *proposals(data, WordNet(wordnet))):
        click.echo("\t".join(map(str, line)))


if __name__ == "__main__":
    main()
