from pathlib import Path
from typing import Any

import click

from ttp_assist.cli._export import export_options, given
from ttp_assist.cli._people import person_option
from ttp_assist.editing.forms import FORMS
from ttp_assist.errors import TtpError
from ttp_assist.files import read_bytes, write_bytes
from ttp_assist.unchecked import with_warning

FILE = click.Path(path_type=Path, dir_okay=False)
board_argument = click.argument("board", metavar="ID", type=click.IntRange(1))


@click.group()
def command() -> None:
    """The boards saved in the studio."""


@command.command("list")
@click.argument("words", nargs=-1)
@click.option("--bin", "binned", is_flag=True, help="List the bin instead.")
@person_option
def list_boards(words: tuple[str, ...], binned: bool, person: int | None) -> None:
    """List each board's id, owner, form, state and title.

    With WORDS, only the boards that hold them all.
    """
    from ttp_assist.store import Store, catalogue, people

    names = people.names(Store())
    for entry in catalogue.listed(Store(), " ".join(words), person=person or "any", binned=binned):
        state = "draft" if entry.draft else "ready"
        click.echo(f"{entry.id}\t{names[entry.person]}\t{entry.form}\t{state}\t{entry.title}")


@command.command()
@click.argument("text", nargs=-1)
@click.option("--file", type=FILE, help="A text file, a photo or a PDF to take the words from.")
@click.option("--title", default="", help="A heading for the board.")
@click.option("--form", type=click.Choice(list(FORMS)), default="steps", show_default=True)
@person_option
def add(
    text: tuple[str, ...], file: Path | None, title: str, form: str, person: int | None
) -> None:
    """Save a new board, and print its id."""
    from ttp_assist.api import assistant
    from ttp_assist.editing.desk import Desk
    from ttp_assist.editing.sheet import Sheet, tidy_title

    desk = Desk(assistant())
    sheet = Sheet(tidy_title(title), form, person, " ".join(text))
    sheet = desk.with_file(sheet, read_bytes(file), file.name) if file else desk.pictured(sheet)
    if not sheet.steps:
        raise TtpError("Give some words, or a --file that has some.")
    click.echo(desk.create(sheet).id)


@command.command()
@board_argument
@click.option("-o", "--output", type=FILE, help="A .pdf, .png, .svg, .html, .obz or .obf file.")
@export_options
def export(board: int, output: Path | None, **options: Any) -> None:
    """Write a board to a file, or print it as JSON. A draft says that it is unchecked."""
    from ttp_assist.store import Store, boards

    saved = boards.get(Store(), board)
    if output:
        from ttp_assist.store.printing import export_saved

        write_bytes(output, export_saved(Store(), saved, output.suffix[1:].lower(), given(options)))
    else:
        click.echo((with_warning(saved.board) if saved.draft else saved.board).to_json())


@command.command("import")
@click.argument("file", type=FILE)
@person_option
def import_file(file: Path, person: int | None) -> None:
    """Import an Open Board Format file (.obf or .obz).

    Prints the id and title of each new board.
    """
    from ttp_assist.api import assistant
    from ttp_assist.editing.desk import Desk

    for saved in Desk(assistant()).import_boards(read_bytes(file), person):
        click.echo(f"{saved.id}\t{saved.sheet.name}")


@command.command()
@board_argument
def delete(board: int) -> None:
    """Move a board to the bin."""
    from ttp_assist.store import Store, boards

    boards.set_binned(Store(), board, True)


@command.command()
@board_argument
def undelete(board: int) -> None:
    """Take a board out of the bin."""
    from ttp_assist.store import Store, boards

    boards.set_binned(Store(), board, False)


@command.command("empty-bin")
@click.confirmation_option(prompt="Delete every board in the bin for good?")
def empty_bin() -> None:
    """Delete the boards in the bin for good."""
    from ttp_assist.store import Store, boards

    boards.empty_bin(Store())
