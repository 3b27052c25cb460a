from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Copy the saved work into one file.

    It holds the boards, people, photos, choices, settings and packs.
    """
    from ttp_assist.store import Store
    from ttp_assist.store.backup import save_backup

    save_backup(Store(), file)
    click.echo(f"Saved {file}. It holds neither the PIN nor the voices, and is not encrypted.")
