"""The `ttp-assist` command. Each public module here defines one subcommand, as `command`.

Those modules import the heavy parts inside their functions, so that `--help` stays quick.
"""

import pkgutil
from importlib import import_module
from typing import Any

import click

from clipart_db.errors import LibraryError
from ttp_assist.errors import TtpError


class Refusal(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return [name for name in names if not name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return import_module(f"{__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (TtpError, LibraryError) as error:
            raise Refusal(str(error)) from error


@click.group(cls=Commands)
@click.version_option(package_name="ttp-assist")
def main() -> None:
    """Turn signs, menus and instructions into pictures."""
