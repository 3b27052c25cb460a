from dataclasses import asdict

import click


@click.command()
@click.argument("name", required=False)
@click.argument("values", nargs=-1)
def command(name: str | None, values: tuple[str, ...]) -> None:
    """List the settings, or show or change one.

    \b
    ttp-assist settings skin medium-dark
    ttp-assist settings pack-order built-in mulberry
    """
    from ttp_assist.store import Store, settings

    store = Store()
    key = (name or "").replace("-", "_")
    if values:
        settings.change(store, **{key: " ".join(values)})
    elif name:
        settings.require_known([key])
    for each, current in asdict(settings.load(store)).items():
        if key in ("", each):
            click.echo(f"{each.replace('_', '-')}\t{_as_typed(current)}")


def _as_typed(value: str | bool | tuple[str, ...] | None) -> str:
    if isinstance(value, str | tuple):
        return value if isinstance(value, str) else " ".join(value)
    return "yes" if value else "no"
