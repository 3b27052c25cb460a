from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Save boards, people, photos, choices, settings and packs in one file."""
    from ttp_assist.store import Store
    from ttp_assist.store.backup import save_backup

    save_backup(Store(), file)
    click.echo(f"Saved everything in {file}.")
