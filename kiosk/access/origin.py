"""Where a request comes from, and which names the kiosk answers to."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import current_app, request

OWN_ADDRESSES = ("127.0.0.1", "::1")
OWN_NAMES = (*OWN_ADDRESSES, "localhost")
PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def host_name(host: str) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{host}").hostname or ""
    return ""


def is_known_host() -> bool:
    """Another site can point its own name at this box, but cannot make a page have its number."""
    name, config = host_name(request.host), current_app.config
    if name in OWN_NAMES or name in config["HOST_NAMES"]:
        return True
    with suppress(ValueError):
        ip_address(name)
        return config["LAN"]
    return False


def is_the_box() -> bool:
    """A proxy on this box also connects from loopback, so any trace of one counts against."""
    return (
        not current_app.config["PROXY"]
        and request.remote_addr in OWN_ADDRESSES
        and host_name(request.host) in OWN_NAMES
        # Left to itself, nginx adds no header, but it speaks HTTP/1.0, which no browser does.
        and request.environ.get("SERVER_PROTOCOL") != "HTTP/1.0"
        and not any(name.lower().startswith(PROXY_HEADERS) for name, _ in request.headers)
    )


def is_from_another_site() -> bool:
    if not request.origin or request.origin == current_app.config["PROXY"]:
        return False
    return request.origin.partition("://")[2] != request.host
