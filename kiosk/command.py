"""The `ttp-kiosk` command."""

import errno
import signal
from contextlib import suppress
from threading import Thread

import click

from ttp_assist.cli import Refusal

HOST = "127.0.0.1"


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True)
@click.version_option(package_name="ttp-assist")
def main(port: int) -> None:
    """Serve the reader and the caregiver's studio."""
    from cheroot.wsgi import Server

    from kiosk.app import create_app

    app = create_app()
    server = Server((HOST, port), app, server_name="ttp-kiosk", request_queue_size=128)
    try:
        server.prepare()
    except OSError as error:
        in_use = f"{errno.EADDRINUSE}]" in str(error)
        cause = "is already in use" if in_use else "cannot be opened"
        raise Refusal(f"Port {port} {cause}: choose another with --port.") from error
    Thread(target=app.extensions["assistant"].load, daemon=True).start()
    address = f"http://{HOST}:{server.bind_addr[1]}"
    click.echo(f"Reader  {address}/\nStudio  {address}/studio\nPress Ctrl+C to stop.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.serve()
    server.stop()
