import io
import shutil
import socket
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect, sync_playwright

from kiosk.app import create_app
from kiosk.server import listening
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet
from ttp_assist.layout.fonts import BOLD

expect.set_options(timeout=30_000)

AXE_RULES = {
    "rules": {"color-contrast-enhanced": {"enabled": True}, "target-size": {"enabled": True}}
}


@pytest.fixture
def app(home):
    return create_app(home)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def serve():
    servers = []

    def start(app, port=0, tls=None):
        # A port that the server was left to choose could not be opened again after a restart.
        with socket.create_server(("127.0.0.1", port)) as free:
            port = free.getsockname()[1]
        servers.append(server := listening(app, "127.0.0.1", port, tls))
        server.expiration_interval = server.shutdown_timeout = 0.05
        threading.Thread(target=server.serve, daemon=True).start()
        return server

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve, app):
    return serve(app)


@pytest.fixture
def address(server):
    return f"http://127.0.0.1:{server.bind_addr[1]}"


@pytest.fixture
def lan_address(app, server):
    """Loopback under another name: to the kiosk a stranger, and to Chromium not a secure page."""
    app.config["HOST_NAMES"] = ["kiosk.test"]
    return f"http://kiosk.test:{server.bind_addr[1]}"


@pytest.fixture
def store(app):
    return app.extensions["assistant"].store


@pytest.fixture
def save_board(app):
    def save(text, form="steps", person=None, title=""):
        desk = Desk(app.extensions["assistant"])
        return desk.create(desk.pictured(Sheet(title, form, person, text)))

    return save


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--no-proxy-server", "--host-resolver-rules=MAP kiosk.test 127.0.0.1"],
        )


@pytest.fixture
def page(browser, address):
    """A page that fails its test on a script error or a breach of the content policy."""
    context = browser.new_context(base_url=address)
    page = context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
    yield page
    context.close()
    assert not errors


@pytest.fixture
def assert_accessible():
    def check(page):
        results = Axe().run(page, options={**AXE_RULES, "resultTypes": ["violations"]})
        assert results.violations_count == 0, results.generate_report()

    return check


@pytest.fixture(scope="session")
def sign():
    """A photo of some words, as JPEG bytes."""

    def photograph(words):
        photo = Image.new("RGB", (900, 500), "white")
        font = ImageFont.truetype(BOLD, 110)
        ImageDraw.Draw(photo).text((450, 250), words, "black", font, anchor="mm")
        jpeg = io.BytesIO()
        photo.save(jpeg, "JPEG")
        return jpeg.getvalue()

    return photograph
