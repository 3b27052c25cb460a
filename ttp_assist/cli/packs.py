"""`ttp-assist packs`: more pictures, from Mulberry or from any zip or folder."""

from collections.abc import Iterable

import click

from ttp_assist.errors import TtpError
from ttp_assist.home import data_folder

EXAMPLES_SHOWN = 8


@click.group("packs")
def command() -> None:
    """Install, list, order and remove picture packs."""


@command.command()
@click.argument("source")
@click.option("--name", default="", help="What to call the pack; by default, the source's name.")
@click.option("--credit", default="", help="Its makers and licence, shown with its pictures.")
def install(source: str, name: str, credit: str) -> None:
    """Install a pack of pictures.

    SOURCE is mulberry, a folder, a zip, or a zip's web address.
    Pictures are named by their words: "brush teeth.png", "bat (animal).svg".
    """
    from clipart_db.packs.install import install as install_pack

    done = install_pack(data_folder(), source, name=name, credit=credit, progress=True)
    click.echo(f"Installed {done.pack.name}: {done.pack.size():,} pictures.")
    if done.search_only:
        click.echo(
            f"{len(done.search_only):,} are offered only in searches, as their names are ambiguous "
            f"or stand for a medicine, number or warning: {_some(done.search_only)}"
        )
    for reason in dict.fromkeys(done.left_out.values()):
        paths = [repr(path) for path, why in done.left_out.items() if why == reason]
        click.echo(f"Left out {len(paths):,}, where {reason}: {_some(paths)}")


@command.command("list")
def list_packs() -> None:
    """Show where pictures come from, first choice first."""
    from clipart_db import packs
    from ttp_assist.store import Store, settings

    installed = {pack.name: pack for pack in packs.installed(data_folder())}
    for name in packs.in_order(list(installed), settings.load(Store()).pack_order):
        if (pack := installed.get(name)) is None:
            click.echo(name)
        elif pack.damaged:
            click.echo(f"{name}\tdamaged: install it again or remove it")
        else:
            click.echo(f"{name}\t{pack.size():,} pictures\t{pack.credit}")


@command.command()
@click.argument("names", nargs=-1, required=True)
@click.pass_context
def order(context: click.Context, names: tuple[str, ...]) -> None:
    """Choose which sources come first, such as: order built-in mulberry"""
    from clipart_db import packs
    from ttp_assist.store import Store, settings

    known = [*(pack.name for pack in packs.installed(data_folder())), packs.BUILT_IN]
    if unknown := [name for name in names if name not in known]:
        raise TtpError(f"No pack is called {unknown[0]}: choose from {', '.join(known)}.")
    settings.change(Store(), pack_order=names)
    context.invoke(list_packs)


@command.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a pack. Saved boards keep their pictures."""
    from clipart_db import packs

    packs.remove(data_folder(), name)
    click.echo(f"Removed {name}.")


def _some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:EXAMPLES_SHOWN]) + ("..." if distinct[EXAMPLES_SHOWN:] else "")
