from pathlib import Path

import click

from ttp_assist.home import data_folder


@click.group()
def command() -> None:
    """Voices for devices that have none of their own."""


@command.command("list")
def list_voices() -> None:
    """List the voices on this box."""
    from ttp_assist.speech import voices

    for name in voices.installed(data_folder()):
        click.echo(name)


@command.command()
@click.argument("name", default="en_US-ljspeech-medium")
def download(name: str) -> None:
    """Download a Piper voice from Hugging Face.

    \b
    ttp-assist voices download en_GB-cori-high
    """
    from ttp_assist.speech import voices

    click.echo(f"Downloading {name}...", err=True)
    voices.download(data_folder(), name)


@command.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def add(folder: Path) -> None:
    """Add the Piper voices in a folder, with no internet."""
    from ttp_assist.speech import voices

    click.echo("\n".join(voices.add(data_folder(), folder)))
