import io
import shutil
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from cheroot.wsgi import Server
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import sync_playwright

from kiosk.app import create_app
from ttp_assist.layout.fonts import BOLD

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
def address(app):
    server = Server(("127.0.0.1", 0), app, shutdown_timeout=0.1)
    server.prepare()
    threading.Thread(target=server.serve, daemon=True).start()
    yield f"http://127.0.0.1:{server.bind_addr[1]}"
    server.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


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
