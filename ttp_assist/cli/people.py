import click


@click.group()
def command() -> None:
    """The people that boards and own pictures can belong to."""


@command.command("list")
def list_people() -> None:
    """List everyone by name."""
    from ttp_assist.store import Store, people

    for person in people.listed(Store()):
        click.echo(person.name)


@command.command()
@click.argument("name")
def add(name: str) -> None:
    """Add a person."""
    from ttp_assist.store import Store, people

    people.add(Store(), name)


@command.command()
@click.argument("name")
@click.confirmation_option(prompt="Their own photos and picture choices go too. Remove them?")
def remove(name: str) -> None:
    """Remove a person who has no boards, with their photos and choices."""
    from ttp_assist.store import Store, people

    people.remove(Store(), people.named(Store(), name).id)
