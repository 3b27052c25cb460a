"""python -m benchmarks DATA [NAME...]"""

import pkgutil
from importlib import import_module
from pathlib import Path

import click
from tabulate import tabulate

import benchmarks

NAMES = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if not m.name.startswith("_")]


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(data: Path, names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them, on the data folder DATA."""
    for name in names or NAMES:
        for title, rows in import_module(f"benchmarks.{name}").run(data):
            click.echo(f"\n## {title}\n\n{tabulate(rows, headers='keys', tablefmt='github')}")


main()
