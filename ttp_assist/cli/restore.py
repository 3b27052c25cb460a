from typing import BinaryIO

import click


@click.command()
@click.argument("file", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Replace the saved work with a backup. A damaged backup changes nothing."""
    from ttp_assist.store import Store, catalogue, people, pictures, pin
    from ttp_assist.store.backup import restore

    store = Store()
    earlier = restore(store, file)
    click.echo(
        f"Restored. Boards: {len(catalogue.listed(store))}, people: {len(people.listed(store))}, "
        f"photos: {len(pictures.listed(store))}. Any tablets and screens must be paired again."
    )
    if not pin.is_set(store):
        click.echo("A backup holds no PIN: lock the studio with `ttp-assist pin set`.")
    if earlier:
        click.echo(f"What was here before is kept in {earlier}.")
