"""The only code that opens a connection: bounded in size and time, and to public addresses only."""

import socket
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from importlib.metadata import version
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from threading import Timer
from typing import Any

import httpx

from ttp_assist.choosing.web.terms import TryLater

MOST_BYTES = 2_000_000
MOST_REDIRECTS = 3
MOST_ADDRESSES = 3
SECONDS_TO_CONNECT = 4
SHORTEST_PAUSE, USUAL_PAUSE, LONGEST_PAUSE = 5, 60, 7 * 24 * 3600

_INTERNET_V6 = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")


class Refused(Exception):
    """This link will never be fetched: it is not public HTTPS, or holds too much."""


class Unreachable(TryLater):
    """Offline, too slow, or answered by a host that cannot prove its name."""


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    body: bytes
    location: str = ""


def addresses_of(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip in _NAT64:
            return is_public(str(IPv4Address(ip.packed[-4:])))
        if ip not in _INTERNET_V6 or ip.sixtofour or ip.teredo:
            return False
    return ip.is_global and not ip.is_multicast


@dataclass(frozen=True, slots=True)
class Network:
    """`mirror` is the one origin that may be private or plain HTTP, as the operator named it."""

    mirror: str = ""
    seconds: float = 10  # for a whole download, with its redirects
    resolve: Callable[[str], list[str]] = addresses_of
    tls: ssl.SSLContext = field(default_factory=lambda: httpx.create_ssl_context(trust_env=False))
    transport: httpx.BaseTransport | None = None

    def address(self, host_and_path: str) -> str:
        """A mirror serves each service under its host's name."""
        start = f"{self.mirror.rstrip('/')}/" if self.mirror else "https://"
        return start + host_and_path

    def get(self, link: str, *, redirects: int = MOST_REDIRECTS) -> Reply:
        deadline = time.monotonic() + self.seconds
        try:
            url = httpx.URL(link)
            reply = self._get(url, deadline)
            for _ in range(redirects):
                if reply.location:
                    url = url.join(reply.location)
                    reply = self._get(url, deadline)
        except (httpx.InvalidURL, UnicodeError) as error:
            raise Refused("it is not a link") from error
        except (httpx.HTTPError, OSError) as error:
            raise Unreachable("it could not be reached") from error
        return reply

    def _get(self, url: httpx.URL, deadline: float) -> Reply:
        *others, last = self._checked_addresses(url)[:MOST_ADDRESSES]
        for address in others:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return self._get_from(address, url, deadline)
        return self._get_from(last, url, deadline)

    def _checked_addresses(self, url: httpx.URL) -> list[str]:
        mirror = httpx.URL(self.mirror)
        named = bool(self.mirror) and (url.scheme, url.netloc) == (mirror.scheme, mirror.netloc)
        if not named and (url.scheme != "https" or url.port or url.userinfo or not url.host):
            raise Refused("it is not an ordinary HTTPS link")
        addresses = self.resolve(url.raw_host.decode())
        if not named and not all(map(is_public, addresses)):
            raise Refused("it leads to a private address")
        return addresses

    def _get_from(self, address: str, url: httpx.URL, deadline: float) -> Reply:
        """Connects to the very address that was checked, so a second DNS answer cannot move it.

        A proxy would look the name up again, so the environment's is not used.
        """
        seconds = deadline - time.monotonic()
        if seconds <= 0:
            raise TimeoutError
        transport = self.transport or httpx.HTTPTransport(verify=self.tls, trust_env=False)
        timeout = httpx.Timeout(seconds, connect=min(seconds, SECONDS_TO_CONNECT))
        headers = {
            "Host": url.netloc.decode(),
            "User-Agent": f"ttp-assist/{version('ttp-assist')}",
            "Accept-Encoding": "identity",  # so that the limit counts what is kept
        }
        with transport, _cut_off_after(seconds) as trace:
            options = {
                "sni_hostname": url.raw_host.decode(),
                "timeout": timeout.as_dict(),
                "trace": trace,
            }
            request = httpx.Request(
                "GET", url.copy_with(host=address), headers=headers, extensions=options
            )
            reply = _read(transport.handle_request(request))
        if time.monotonic() >= deadline:
            raise TimeoutError  # A body that was cut off can look complete.
        return reply


def _read(response: httpx.Response) -> Reply:
    if response.status_code in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        raise TryLater("it asked for a pause", retry_after(response.headers.get("Retry-After", "")))
    if response.has_redirect_location:
        return Reply(response.status_code, b"", response.headers["Location"])
    body = bytearray()
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > MOST_BYTES:
            raise Refused("it is too large")
    return Reply(response.status_code, bytes(body))


def retry_after(header: str) -> float:
    """The header is a number of seconds or a date."""
    seconds: float = USUAL_PAUSE
    with suppress(ValueError, OverflowError):
        if header.isdecimal():
            seconds = int(header)
        else:
            date = parsedate_to_datetime(header)
            seconds = (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return min(max(seconds, SHORTEST_PAUSE), LONGEST_PAUSE)


@contextmanager
def _cut_off_after(seconds: float) -> Iterator[Callable[[str, dict[str, Any]], None]]:
    """A timeout starts afresh with each byte, so a server that drips them needs cutting off."""
    connections: list[socket.socket] = []

    def trace(event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            connections.append(details["return_value"].get_extra_info("socket").dup())

    def cut_off() -> None:
        for connection in connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    timer = Timer(seconds, cut_off)
    timer.daemon = True
    timer.start()
    try:
        yield trace
    finally:
        timer.cancel()
        for connection in connections:
            connection.close()
