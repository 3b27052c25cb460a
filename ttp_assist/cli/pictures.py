from pathlib import Path

import click

from ttp_assist.cli._people import person_option
from ttp_assist.errors import TtpError
from ttp_assist.files import read_bytes

CLUTTER = {"thumbs.db", "desktop.ini"}


@click.group()
def command() -> None:
    """Your own photos, which come before every other picture."""


@command.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.argument("words", nargs=-1)
@click.option("--words", "-w", "more_words", multiple=True, help="Words, with commas between.")
@person_option
def add(
    path: Path, words: tuple[str, ...], more_words: tuple[str, ...], person: int | None
) -> None:
    """Add a photo or a folder of photos. With no WORDS, each is called by its file's name.

    \b
    ttp-assist pictures add cup.jpg cup "my blue cup" --person Anna
    ttp-assist pictures add family/
    """
    from tqdm import tqdm

    from ttp_assist.store import StorageError, Store, pictures

    store = Store()
    files = _files_in(path) if path.is_dir() else [path]
    usable = 0
    for file in tqdm(files, unit="photo", disable=None if path.is_dir() else True):
        try:
            called = words + more_words or pictures.words_in_name(file.name)
            added = pictures.add(store, read_bytes(file), called, person)
            tqdm.write(f"{added.id}\t{', '.join(added.words) or '(no words yet)'}\t{file}")
        except pictures.Duplicate as error:
            click.echo(f"Skipped {file}: {error} Its id is {error.original.id}.", err=True)
        except StorageError:
            raise
        except TtpError as error:
            if file == path:
                raise TtpError(f"{file}: {error}") from error
            click.echo(f"Skipped {file}: {error}", err=True)
            continue
        usable += 1
    if not usable:
        raise TtpError(f"There are no photos in {path}: choose another folder.")


@command.command("list")
@person_option
def list_pictures(person: int | None) -> None:
    """List each photo's id, owner and words."""
    from ttp_assist.store import Store, people, pictures

    names = people.names(Store())
    for photo in pictures.listed(Store()):
        if person is None or photo.person == person:
            click.echo(f"{photo.id}\t{names[photo.person]}\t{', '.join(photo.words)}")


@command.command()
@click.argument("picture_id", metavar="ID")
@click.argument("words", nargs=-1, required=True)
def label(picture_id: str, words: tuple[str, ...]) -> None:
    """Replace a photo's words."""
    from ttp_assist.store import Store, pictures

    pictures.label(Store(), picture_id, words)


@command.command()
@click.argument("picture_id", metavar="ID")
def suggest(picture_id: str) -> None:
    """Suggest words for a photo, one a line. None is used until you give it to `label`."""
    from ttp_assist.api import assistant
    from ttp_assist.editing.suggestions import suggested_words

    for word in suggested_words(assistant(), picture_id):
        click.echo(word)


@command.command()
@click.argument("picture_id", metavar="ID")
def remove(picture_id: str) -> None:
    """Remove a photo. Saved boards that show it keep their copy."""
    from ttp_assist.store import Store, pictures

    pictures.remove(Store(), picture_id)


def _files_in(folder: Path) -> list[Path]:
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and file.name.lower() not in CLUTTER
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
