from typing import BinaryIO

import click


@click.command()
@click.argument("file", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Replace the saved work with a backup. A damaged backup changes nothing."""
    from ttp_assist.store import Store
    from ttp_assist.store.backup import restore

    earlier = restore(Store(), file)
    click.echo("Restored. Any tablets and screens must be paired again.")
    if earlier:
        click.echo(f"What was here before is kept in {earlier}.")
