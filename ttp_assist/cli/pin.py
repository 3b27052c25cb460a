import click


@click.group()
def command() -> None:
    """The PIN that locks the studio and the display."""


@command.command("set")
def set_pin() -> None:
    """Set the PIN, or replace a forgotten one. Everyone in the studio is logged out."""
    from ttp_assist.store import Store, pin

    digits = click.prompt("New PIN (6 to 12 digits)", hide_input=True, confirmation_prompt=True)
    pin.change(Store(), digits)
    click.echo("The PIN is set.")


@command.command()
def remove() -> None:
    """Remove the PIN. The studio is then open on this computer, and closed to all others."""
    from ttp_assist.store import Store, pin

    pin.remove(Store())
