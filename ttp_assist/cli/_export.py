"""The options that every exporting command shares."""

from collections.abc import Callable
from typing import Any

import click

# Written out, as importing the layouts would slow every `--help`.
LAYOUT_HELP = (
    "cards, steps, menu, collage, first-then, schedule, checklist, choice, sign, "
    "easy-read or medicine-chart."
)
_OPTIONS = [
    click.option("--layout", metavar="NAME", help=LAYOUT_HELP),
    click.option("--title", help="A heading for the page."),
    click.option("--paper", type=click.Choice(["A4", "Letter"], case_sensitive=False)),
    click.option("--large-print", is_flag=True, help="Larger pictures and words."),
    click.option("--cut-out", is_flag=True, help="Cutting lines round each card."),
    click.option("--black-and-white", is_flag=True, help="For a printer with no colour."),
]


def export_options[Command: Callable[..., Any]](command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value}
