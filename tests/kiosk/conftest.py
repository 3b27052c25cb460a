import io
import os
import shutil
import socket
import threading
import time
import uuid
from functools import cache, partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect, sync_playwright

from clipart_db import Library
from kiosk.app import create_app
from kiosk.server import listening
from ttp_assist import assistant, clock
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.doses import DoseCheck, confirmed
from ttp_assist.editing.sheet import Sheet
from ttp_assist.layout.fonts import BOLD
from ttp_assist.store import boards

expect.set_options(timeout=30_000)

# Chromium would load its own toolbar's pages for every test, at thrice the cost of a blank tab.
UNUSED_FEATURES = (
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton"
)
RUN_AXE = """async () => {
    const rules = {"color-contrast-enhanced": {enabled: true}, "target-size": {enabled: true}};
    const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
    return violations.flatMap(rule => rule.nodes.map(node => [node.html, node.failureSummary]));
}"""


shared_reader = cache(assistant.PhotoReader)
packless_library = cache(partial(Library, None))


def shared_library(home, **options):
    return Library(home, **options) if (home / "packs").exists() else packless_library(**options)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture(autouse=True)
def slow_parts_shared(monkeypatch, compiled_templates):
    """Each test has its own kiosk, but the OCR engine, the lexicon and the templates load once."""
    monkeypatch.setattr(assistant, "PhotoReader", shared_reader)
    monkeypatch.setattr(assistant, "Library", shared_library)
    monkeypatch.setattr(Flask, "jinja_options", {"bytecode_cache": compiled_templates})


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
            args=[
                "--no-proxy-server",
                "--host-resolver-rules=MAP kiosk.test 127.0.0.1",
                f"--disable-features={UNUSED_FEATURES}",
            ],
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


@pytest.fixture(scope="session")
def assert_accessible():
    script = Axe().axe_script

    def check(page):
        if not page.evaluate("Boolean(window.axe)"):
            page.evaluate(f"{script}; null")
        assert page.evaluate(RUN_AXE) == []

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


@pytest.fixture
def save_dose(app, store, save_board):
    """Saves a board and confirms its one dose."""

    def save(text, form="schedule", person=None):
        saved = save_board(text, form, person)
        check = DoseCheck(True, "Paracetamol", "500 mg", "by mouth")
        sheet, word = confirmed(saved.sheet, [check], by="Sam", review_on="2199-01-01", person="A")
        draw = app.extensions["assistant"].artwork
        return boards.save(store, saved, sheet, draw, confirmation=word)

    return save


class BoxClock:
    """A Pi with no network and no battery, in London, that has just been switched on."""

    def __init__(self, monkeypatch, folder):
        for name in ("SINGLE_BOARD", "HARDWARE_CLOCK", "SYNCHRONISED", "BOOT_ID"):
            monkeypatch.setattr(clock, name, folder / name)
        clock.SINGLE_BOARD.touch()
        self.reboot()
        self.jumped = self.passed = 0
        wall = time.time
        monkeypatch.setattr(time, "time", lambda: wall() + self.jumped + self.passed)
        monkeypatch.setattr(clock, "stopwatch", lambda: time.monotonic() + self.passed)

    def reboot(self):
        clock.BOOT_ID.write_text(str(uuid.uuid4()))

    def jump_to(self, moment):
        self.jumped += moment.timestamp() - time.time()

    def wait(self, minutes):
        self.passed += minutes * 60

    def synchronise(self):
        clock.SYNCHRONISED.touch()
        os.utime(clock.SYNCHRONISED, (time.time(),) * 2)


@pytest.fixture
def box_clock(monkeypatch, tmp_path):
    if not hasattr(time, "tzset"):
        pytest.skip("needs to set the time zone")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        yield BoxClock(patch, tmp_path)
    time.tzset()
