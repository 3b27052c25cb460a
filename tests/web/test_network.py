"""Nothing here connects beyond loopback: other hosts are a mocked resolver and transport."""

import gzip
import ssl
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from ipaddress import IPv6Address

import httpx
import pytest
import trustme
from hypothesis import given
from hypothesis import strategies as st

from ttp_assist.choosing.web import network
from ttp_assist.choosing.web.network import Network, Refused, Unreachable, is_public, retry_after

PUBLIC, OTHER_PUBLIC = "11.0.0.1", "11.0.0.2"
PRIVATE = [
    *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.7.7"),
    *("100.64.0.1", "224.0.0.1", "::1", "::", "fe80::1", "fec0::1", "fd00::1", "ff02::1"),
    *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"),
]


def mocked(hosts, answer=None):
    """A network that opens no socket, and the requests that it was given."""
    sent = []

    def handle(request):
        sent.append(request)
        return (answer and answer(request)) or httpx.Response(200, content=iter([b"picture"]))

    return Network(resolve=hosts, transport=httpx.MockTransport(handle)), sent


@pytest.mark.parametrize("address", PRIVATE)
def test_a_host_with_any_private_address_is_refused(address):
    web, sent = mocked(lambda _: [PUBLIC, address])
    with pytest.raises(Refused, match="private"):
        web.get("https://pictures.example/a.png")
    assert not sent


@given(st.ip_addresses(v=4))
def test_an_address_is_no_more_public_inside_an_ipv6_one(address):
    assert is_public(f"64:ff9b::{address}") == is_public(str(address))
    assert not is_public(f"::ffff:{address}")
    assert not is_public(str(IPv6Address(0x2002 << 112 | int(address) << 80)))


@pytest.mark.parametrize(
    "link",
    [
        "http://pictures.example/a.png",
        "https://pictures.example:8443/a.png",
        "https://user:secret@pictures.example/a.png",
        "file:///pictures/a.png",
        "/a.png",
        "https://pictures.example/\n",
        "https://xn--/a.png",
        "",
    ],
)
def test_only_ordinary_https_links_are_followed(link):
    web, sent = mocked(lambda _: [PUBLIC])
    with pytest.raises(Refused):
        web.get(link)
    assert not sent


def test_the_connection_goes_to_the_address_that_was_checked():
    answers = iter([[PUBLIC], ["10.0.0.1"]])
    web, sent = mocked(lambda _: next(answers))
    assert web.get("https://pictures.example/a.png").body == b"picture"
    assert [(r.url.host, r.headers["Host"]) for r in sent] == [(PUBLIC, "pictures.example")]


@pytest.mark.parametrize("target", ["https://inside.example/", "/again"])
def test_a_redirect_is_checked_afresh(target):
    answers = iter([[PUBLIC], ["10.0.0.1"]])
    moved = httpx.Response(302, headers={"Location": target})
    web, sent = mocked(lambda _: next(answers), lambda _: moved)
    with pytest.raises(Refused, match="private"):
        web.get("https://pictures.example/a.png")
    assert len(sent) == 1


def test_the_next_address_is_tried_when_one_is_down():
    def answer(request):
        if request.url.host == PUBLIC:
            raise httpx.ConnectError("down")

    web, _ = mocked(lambda _: [PUBLIC, OTHER_PUBLIC], answer)
    assert web.get("https://pictures.example/a.png").status == 200


def test_the_mirror_cannot_send_us_to_another_port(site, new_site):
    with new_site() as other:
        site.overrides["/moved"] = (302, b"", {"Location": f"{other.address}/a.png"})
        with pytest.raises(Refused):
            Network(site.address).get(f"{site.address}/moved")
        assert not other.requests


def test_redirects_are_followed_but_not_for_ever(site):
    site.overrides |= {"/loop": (302, b"", {"Location": "/loop"}), "/new": (200, b"picture")}
    site.overrides["/old"] = (301, b"", {"Location": "/new"})
    assert Network(site.address).get(f"{site.address}/old").body == b"picture"
    assert Network(site.address).get(f"{site.address}/loop").status == 302
    assert len(site.paths("/loop")) == 1 + network.MOST_REDIRECTS


def test_a_proxy_in_the_environment_is_not_used(site, new_site, monkeypatch):
    with new_site() as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.address)
        monkeypatch.setenv("NO_PROXY", "")
        assert Network(site.address).get(f"{site.address}/a").status == 404
        assert not proxy.requests


@pytest.mark.parametrize("certified", ["pictures.example", "portal.example"])
def test_the_certificate_must_be_for_the_name_in_the_link(new_site, certified):
    authority, server = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(certified).configure_cert(server)
    client = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
    secure = new_site()
    secure.socket = server.wrap_socket(secure.socket, server_side=True)
    origin = f"https://pictures.example:{secure.server_port}"
    web = Network(origin, resolve=lambda _: ["127.0.0.1"], tls=client)
    with secure:
        if certified == "pictures.example":
            assert web.get(f"{origin}/a").body == b"Not found"
        else:
            with pytest.raises(Unreachable):
                web.get(f"{origin}/a")
            assert not secure.requests


def test_an_endless_file_is_refused(site):
    def endless(request):
        request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while not site.closing.is_set():
            request.wfile.write(bytes(65536))

    site.overrides["/"] = endless
    with pytest.raises(Refused, match="too large"):
        Network(site.address).get(f"{site.address}/a")


def test_a_compressed_reply_is_not_unpacked(site):
    packed = gzip.compress(bytes(2 * network.MOST_BYTES))
    site.overrides["/"] = (200, packed, {"Content-Encoding": "gzip"})
    assert Network(site.address).get(f"{site.address}/a").body == packed


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_server_that_drips_is_cut_off(site, opening):
    def drip(request):
        request.wfile.write(opening)
        while not site.closing.wait(0.02):
            request.wfile.write(b"a")

    site.overrides["/"] = drip
    with pytest.raises(Unreachable):
        Network(site.address, seconds=0.3).get(f"{site.address}/a")


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("120", 120), ("0", 5), ("", 60), ("soon", 60), ("-3", 60), ("9" * 400, 7 * 24 * 3600)],
)
def test_retry_after_in_seconds(header, seconds):
    assert retry_after(header) == seconds


def test_retry_after_as_a_date():
    date = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert retry_after(date) == pytest.approx(3600, abs=30)
