import re

import pytest

from kiosk.app import create_app
from ttp_assist.store import devices, pin


@pytest.fixture
def app(home):
    return create_app(home, LAN=True, WTF_CSRF_ENABLED=False)


@pytest.fixture
def the_pin(store):
    pin.change(store, "246810")
    return "246810"


@pytest.fixture
def stranger(app):
    """Makes clients that only claim, in the WSGI environ, to be elsewhere."""

    def make():
        client = app.test_client()
        client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
        return client

    return make


@pytest.fixture
def code_of():
    return lambda client: re.search(r'class="code">(.*?)<', client.get("/pair").text)[1]


@pytest.fixture
def paired(store, stranger, code_of):
    def make(name="Tablet", person=None, screen=None):
        client = stranger()
        devices.pair(store, code_of(client), name, person, screen)
        return client

    return make
