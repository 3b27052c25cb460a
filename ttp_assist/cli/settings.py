import json
from dataclasses import asdict

import click


@click.command()
@click.argument("name", required=False)
@click.argument("values", nargs=-1)
def command(name: str | None, values: tuple[str, ...]) -> None:
    """List the settings, or show or change one.

    \b
    ttp-assist settings skin medium-dark
    ttp-assist settings pack-order mulberry arasaac
    """
    from ttp_assist.store import Store, settings

    store = Store()
    key = (name or "").replace("-", "_")
    if values:
        value = [each for each in values if each] if key == "pack_order" else " ".join(values)
        settings.change(store, **{key: value})
    elif name:
        settings.require_known([key])
    for each, current in asdict(settings.load(store)).items():
        if key in ("", each):
            click.echo(f"{each.replace('_', '-')}\t{json.dumps(current)}")
