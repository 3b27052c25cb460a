"""ttp-assist web"""

from pathlib import Path

import click

from ttp_assist import api
from ttp_assist.errors import TtpError
from ttp_assist.files import write_bytes

picture_argument = click.argument("picture", metavar="ID")


@click.group()
def command() -> None:
    """Review the pictures found on the web.

    \b
    ttp-assist settings web-allowed yes
    ttp-assist web list
    """


@command.command("list")
def list_pictures() -> None:
    """List each picture's id, status, word and credit."""
    from ttp_assist.store import Store, web_pictures

    for each in web_pictures.listed(Store()):
        click.echo(f"{each.id}\t{each.status}\t{each.term.phrase}\t{each.credit}")


@command.command()
@picture_argument
@click.argument("file", type=click.Path(path_type=Path))
def save(picture: str, file: Path) -> None:
    """Write a picture as a JPEG file, to look at before approving it."""
    from ttp_assist.store import Store, web_pictures

    write_bytes(file, web_pictures.jpeg(Store(), picture))


@command.command()
@picture_argument
def approve(picture: str) -> None:
    """Let a picture be used anywhere."""
    from ttp_assist.store import Store, web_pictures

    web_pictures.approve(Store(), picture)


@command.command()
@picture_argument
def reject(picture: str) -> None:
    """Never use a picture again, and take it off saved boards."""
    from ttp_assist.editing import web_verdicts
    from ttp_assist.store import Store

    web_verdicts.reject(Store(), picture)


@command.command()
@click.option("--wait", type=click.IntRange(1, 86400), default=300, help="Seconds, at most.")
def fetch(wait: int) -> None:
    """Look for the waiting words now, and list those that still wait."""
    from ttp_assist.store import web_limits, web_queue

    assistant = api.assistant()
    if not assistant.settings.web_allowed:
        raise TtpError("The web is not allowed: run `ttp-assist settings web-allowed yes` first.")
    assistant.web.look_up_now(web_queue.waiting(assistant.store), wait)
    for term in web_queue.waiting(assistant.store):
        click.echo(term.phrase)
    for sentence in web_limits.troubles(assistant.store):
        click.echo(sentence, err=True)


@command.command()
def clear() -> None:
    """Forget the waiting words, and every picture that is neither approved nor rejected."""
    from ttp_assist.store import Store, web_pictures

    web_pictures.clear(Store())
