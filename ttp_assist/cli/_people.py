"""The `--person` option."""

import click


def _person_id(_context: click.Context, _option: click.Parameter, name: str | None) -> int | None:
    if name is None:
        return None
    from ttp_assist.store import Store, people

    return people.named(Store(), name).id


person_option = click.option(
    "--person", metavar="NAME", callback=_person_id, help="One person's, rather than everyone's."
)
