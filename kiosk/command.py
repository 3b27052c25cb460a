"""The `ttp-kiosk` command."""

import gc
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import click

from kiosk import addresses
from ttp_assist.cli import Refusal
from ttp_assist.errors import TtpError

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True)
@click.option("--lan", is_flag=True, help="Serve paired devices on the network. Needs a PIN.")
@click.option("--bind", metavar="ADDRESS", help="With --lan, listen on this address alone.")
@click.option("--name", "names", metavar="HOST", multiple=True, help="A further name for the box.")
@click.option("--cert", type=_FILE, help="Serve HTTPS with this PEM certificate.")
@click.option("--key", type=_FILE, help="The certificate's key, if it is in its own file.")
@click.option("--proxy", metavar="URL", help="The address at which a reverse proxy serves it.")
@click.version_option(package_name="ttp-assist")
def main(
    port: int,
    lan: bool,
    bind: str | None,
    names: tuple[str, ...],
    cert: Path | None,
    key: Path | None,
    proxy: str | None,
) -> None:
    """Serve the reader, the display and the caregiver's studio."""
    from kiosk.app import create_app
    from kiosk.server import listening, tune_for_threads
    from ttp_assist import clock
    from ttp_assist.store import Store, pin

    if (bind and not lan) or (key and not cert):
        raise Refusal("--bind needs --lan, and --key needs --cert.")
    tune_for_threads()
    proxy, proxy_name = _origin(proxy) if proxy else ("", "")
    known = [*names, proxy_name, *(addresses.own_names() if lan else ())]
    try:
        if (lan or proxy) and not pin.is_set(Store()):
            raise TtpError("Other devices need the studio locked first: run `ttp-assist pin set`.")
        app = create_app(
            LAN=lan,
            PROXY=proxy,
            HOST_NAMES=[name.lower() for name in known if name],
            SESSION_COOKIE_SECURE=bool(cert) or proxy.startswith("https:"),
            # It compares the Referer with the Host, which a proxy may change. Origin is checked.
            WTF_CSRF_SSL_STRICT=not proxy,
        )
        host = bind or (EVERY_ADDRESS if lan else LOOPBACK)
        server = listening(app, host, port, (cert, key or cert) if cert else None)
    except TtpError as error:
        raise Refusal(str(error)) from error

    def address(name: str) -> str:
        return f"{'https' if cert else 'http'}://{name}:{server.bind_addr[1]}"

    def for_devices() -> list[str]:
        if proxy or not lan:
            return [proxy] if proxy else []
        return list(map(address, [*names, *([bind] if bind else addresses.lan_addresses())]))

    app.config["ADDRESSES"] = for_devices
    clock.read(Store())  # so that a jump from here on is noticed
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # No daemon: onnxruntime aborts the process if it ends while a model is loading.
    Thread(target=_load, args=[app.extensions["assistant"].load]).start()
    # Not on this thread: Ctrl+C in the midst of the server's queue would leave a worker asleep.
    serving = Thread(target=server.serve, daemon=True)
    with suppress(KeyboardInterrupt):
        serving.start()
        _greet(proxy or address(bind or LOOPBACK), for_devices())
        while serving.is_alive():
            time.sleep(1)
    server.stop()


def _load(load_models: Callable[[], None]) -> None:
    load_models()
    gc.freeze()  # Searching the models for garbage would stall a request now and then.


def _origin(proxy: str) -> tuple[str, str]:
    with suppress(ValueError):
        parts = urlsplit(proxy.lower().rstrip("/"))
        if parts.scheme in ("http", "https") and parts.hostname and not parts.path:
            return parts.geturl(), parts.hostname
    raise Refusal("Give --proxy an address with no path, such as https://kiosk.example.org.")


def _greet(here: str, for_devices: list[str]) -> None:
    click.echo(f"Reader   {here}/\nStudio   {here}/studio\nDisplay  {here}/display")
    if for_devices:
        click.echo(f"\nOn a tablet, scan this or open {' or '.join(for_devices)}")
        with suppress(UnicodeEncodeError):
            addresses.qr_code(for_devices[0]).terminal(sys.stdout, border=2, compact=True)
    click.echo("Press Ctrl+C to stop.")
