import click

from offline_counts import paper_picturability, picturability


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option(
    "--method",
    type=click.Choice(["default", "paper"]),
    default="default",
    help="paper: the 2007 paper's single count ratio.",
)
def command(words: tuple[str, ...], method: str) -> None:
    """Say how likely it is that a picture can show each word or phrase.

    Prints each one, a tab and a probability: ttp-assist picturability banana "hot dog" although
    """
    score = paper_picturability if method == "paper" else picturability
    for word in words:
        click.echo(f"{' '.join(word.split())}\t{score(word):.6f}")
