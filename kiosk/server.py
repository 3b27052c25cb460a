"""The web server, set up so that no one client can stall it or fill its memory."""

import ctypes
import errno
import platform
import socket
import ssl
import sys
from pathlib import Path
from typing import Any

from cheroot import wsgi
from cheroot.server import HTTPConnection
from cheroot.ssl.builtin import BuiltinSSLAdapter
from flask import Flask

from ttp_assist.errors import TtpError

THREADS = 20
OPEN_CONNECTIONS = 200
LONGEST_HEADERS = 64_000
MOST_BYTES_SKIPPED = 64_000_000
# A sentence waits this long, each time it gives way, for the thread that is reading a photo.
SWITCH_SECONDS = 0.001
# For glibc's mallopt. Left alone, it gives each thread a heap that keeps all it ever needed.
HEAP_SETTINGS = {
    -8: 1,  # M_ARENA_MAX
    -3: 1_000_000,  # M_MMAP_THRESHOLD: pictures stay out of the heap, and leave no holes in it
    -1: 4_000_000,  # M_TRIM_THRESHOLD
}


class Gateway(wsgi.Gateway_10):
    def start_response(self, *args: Any, **kwargs: Any) -> Any:
        """Skip the body of a refused request, which cheroot would read into memory whole."""
        body = self.req.rfile
        if getattr(body, "remaining", 0) <= MOST_BYTES_SKIPPED:
            while getattr(body, "remaining", 0) and body.read(65536):
                pass
        if getattr(body, "remaining", 0) or self.req.chunked_read:
            self.req.close_connection = True
        return super().start_response(*args, **kwargs)


class Tls(BuiltinSSLAdapter):
    def wrap(self, sock: socket.socket) -> tuple[ssl.SSLSocket, dict[str, str]]:
        """The handshake is left to a worker. Made here, one silent client would hold up all."""
        wrapped = self.context.wrap_socket(sock, server_side=True, do_handshake_on_connect=False)
        return wrapped, {"wsgi.url_scheme": "https", "HTTPS": "on"}


class Connection(HTTPConnection):
    def communicate(self) -> bool:
        """A failed handshake gets no answer. Sending one would wait for another handshake."""
        try:
            if isinstance(self.socket, ssl.SSLSocket):
                self.socket.do_handshake()
        except OSError:
            return False
        return super().communicate()


class Server(wsgi.Server):
    ConnectionClass = Connection
    keep_alive_conn_limit = OPEN_CONNECTIONS
    max_request_header_size = LONGEST_HEADERS

    def error_log(self, *args: Any, **kwargs: Any) -> None:
        """These are about clients that misbehave, and may quote what they sent."""


def tune_for_threads() -> None:
    """Call this before any thread starts."""
    sys.setswitchinterval(SWITCH_SECONDS)
    if platform.libc_ver()[0] == "glibc":
        for setting in HEAP_SETTINGS.items():
            ctypes.CDLL(None).mallopt(*setting)


def listening(app: Flask, host: str, port: int, tls: tuple[Path, Path] | None = None) -> Server:
    server = Server((host, port), app, THREADS, "ttp-kiosk", request_queue_size=128)
    server.gateway = Gateway
    server.shutdown_timeout = 1
    try:
        server.ssl_adapter = Tls(*map(str, tls)) if tls else None
    except OSError as error:
        raise TtpError(
            "The certificate or its key cannot be used: give a matching pair of PEM files."
        ) from error
    try:
        server.prepare()
    except OSError as error:
        in_use = f"{errno.EADDRINUSE}]" in str(error)
        cause = "is already in use" if in_use else f"cannot be opened on {host}"
        raise TtpError(f"Port {port} {cause}: choose another with --port.") from error
    return server
