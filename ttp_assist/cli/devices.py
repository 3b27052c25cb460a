import click

from ttp_assist.cli._people import person_option


@click.group()
def command() -> None:
    """The tablets and screens that may use the kiosk over the network."""


@command.command("list")
def list_devices() -> None:
    """List each device, whose it is, and what it shows."""
    from ttp_assist.store import Store, devices, people, screens

    store = Store()
    names = people.names(store)
    for device in devices.listed(store):
        shows = screens.get(store, device.screen).name if device.screen else "reader"
        click.echo(f"{device.name}\t{names[device.person]}\t{shows}\t{device.state}")


@command.command()
@click.argument("code")
@click.argument("name")
@person_option
@click.option("--screen", metavar="NAME", help="Show this screen, rather than the reader.")
def pair(code: str, name: str, person: int | None, screen: str | None) -> None:
    """Pair the device that shows CODE, and call it NAME.

    \b
    ttp-assist devices pair K7M-4XA "Kitchen tablet"
    """
    from ttp_assist.store import Store, devices, screens

    store = Store()
    devices.pair(store, code, name, person, screens.named(store, screen).id if screen else None)


@command.command()
@click.argument("name")
def unpair(name: str) -> None:
    """Shut a device out, at once."""
    from ttp_assist.store import Store, devices

    devices.unpair(Store(), devices.named(Store(), name).id)
