"""Where other devices can find the box. Working it out sends nothing."""

import socket
from ipaddress import ip_address
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from segno import QRCode

VIRTUAL_ADAPTERS = ("br-", "docker", "veth", "virbr", "vmnet", "vEthernet")


def lan_addresses() -> list[str]:
    """Those of real adapters come first."""
    import ifaddr

    adapters = sorted(ifaddr.get_adapters(), key=lambda a: a.nice_name.startswith(VIRTUAL_ADAPTERS))
    found = (ip_address(each.ip) for a in adapters for each in a.ips if isinstance(each.ip, str))
    return [str(each) for each in found if not (each.is_loopback or each.is_link_local)]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


def qr_code(address: str) -> QRCode:
    import segno

    return segno.make_qr(address)
