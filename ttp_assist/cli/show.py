"""ttp-assist show"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import click

from ttp_assist import api
from ttp_assist.board import KINDS, Board, Kind, Tile
from ttp_assist.cli._export import export_options, given
from ttp_assist.cli._people import person_option
from ttp_assist.errors import TtpError
from ttp_assist.files import MOST_BYTES_READ, read_bytes
from ttp_assist.limits import check_text

FILE = click.Path(path_type=Path, readable=False, allow_dash=True)
Method = Literal["default", "paper"]


@click.command()
@click.argument("text", nargs=-1)
@click.option("--file", type=FILE, help="A text file to show; - is standard input.")
@click.option("--each-line", is_flag=True, help="Make one board for each line that has words.")
@click.option(
    "--photo", "photos", type=FILE, multiple=True, help="A photo or PDF; may be repeated."
)
@click.option("--kind", type=click.Choice(KINDS), help="The kind of text, instead of detecting it.")
@click.option(
    "-o", "--output", type=FILE, help="Write a .png, .svg, .pdf, .html, .obz or .obf file."
)
@click.option("--json", "as_json", is_flag=True, help="Print each board as one line of JSON.")
@click.option("--explain", is_flag=True, help="Say why each tile was chosen.")
@click.option(
    "--web", is_flag=True, help="Look on the web for missing pictures, 20 s a board at most."
)
@click.option(
    "--method",
    type=click.Choice(["default", "paper"]),
    default="default",
    help="paper is the 2007 baseline, which ignores negation.",
)
@person_option
@export_options
def command(
    text: tuple[str, ...],
    file: Path | None,
    each_line: bool,
    photos: tuple[Path, ...],
    kind: Kind | None,
    output: Path | None,
    as_json: bool,
    explain: bool,
    web: bool,
    method: Method,
    person: int | None,
    **options: Any,
) -> None:
    """Show a text or a photo in pictures.

    \b
    ttp-assist show "No dogs" -o sign.png
    ttp-assist show --photo menu.jpg --json
    """
    from tqdm import tqdm

    if sum(map(bool, (text, file, photos))) != 1:
        raise TtpError("Give one of a text, --file or --photo.")
    made: Iterator[Board | TtpError]
    if photos:
        count, made = len(photos), (_photo_or_error(path, kind, person) for path in photos)
    else:
        texts = _texts(text, file, each_line)
        count, made = len(texts), api.assistant().show_texts(texts, kind=kind, person=person)
    if method == "paper":
        options["layout"] = options["layout"] or "collage"
    failed = False
    for number, result in enumerate(tqdm(made, total=count, delay=1, leave=False, disable=None), 1):
        if isinstance(result, TtpError):
            failed = True
            tqdm.write(f"Error: {result}", sys.stderr)
            continue
        board = _finished(result, web, method, person)
        if output:
            path = output.with_stem(f"{output.stem}-{number}") if count > 1 else output
            api.save(board, path, **given(options))
        if as_json:
            click.echo(board.to_json())
        elif explain or not output:
            click.echo("\n".join(_described(board, explain)))
    if web:
        from ttp_assist.store import web_limits

        for trouble in web_limits.troubles(api.assistant().store):
            click.echo(trouble, err=True)
    if failed:
        sys.exit(2)


def _finished(board: Board, web: bool, method: Method, person: int | None) -> Board:
    assistant = api.assistant()
    if method == "paper" and board.cards:
        board = assistant.illustrator(person).paper_board(board.text, board.kind)
    if web:
        return assistant.web.after_waiting(board, method)
    return assistant.web.for_reader(board, method).board


def _bytes(path: Path) -> bytes:
    return sys.stdin.buffer.read(MOST_BYTES_READ) if str(path) == "-" else read_bytes(path)


def _photo_or_error(path: Path, kind: Kind | None, person: int | None) -> Board | TtpError:
    """One bad photo does not stop the rest."""
    try:
        return api.assistant().show_photo(_bytes(path), kind=kind, person=person)
    except TtpError as error:
        return TtpError(f"{path}: {error}")


def _texts(words: tuple[str, ...], file: Path | None, each_line: bool) -> list[str]:
    from ttp_assist.text_files import text_of

    text = text_of(_bytes(file)) if file else " ".join(words)
    lines = [line for line in text.splitlines() if line.strip()] if each_line else []
    for part in lines or [text]:
        check_text(part)
    return lines or [text]


def _described(board: Board, explain: bool) -> Iterator[str]:
    if board.notice:
        yield board.notice.text
    for card in board.cards:
        if not card.continues:
            yield card.text
        for tile in card.tiles:
            yield f"  {tile.caption}  [{_drawn(tile)}]"
            if explain or card.unsure:
                yield f"      {tile.why}"


def _drawn(tile: Tile) -> str:
    picture = tile.picture.name if tile.picture else "words only"
    return f"{picture}, marked {tile.mark}" if tile.mark else picture
