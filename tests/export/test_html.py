import json
import shutil
from io import BytesIO

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from ttp_assist.board import Card, Figure
from ttp_assist.export import ExportOptions, export

# Headless Chromium has no voices, so these stand in for the device's.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = (words) => spoken.push([words.voice.name, words.text]);
"""
REMOTE = {"name": "remote", "lang": "en-GB", "localService": False, "default": True}
LOCAL = {"name": "local", "lang": "en-US", "localService": True}


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def opened(chromium, make, tmp_path):
    def open_page(board, voices=(), layout="steps", **settings):
        file = tmp_path / "board.html"
        file.write_bytes(export(board, "html", make.artwork, ExportOptions(layout, "Morning")))
        page = chromium.new_page(viewport={"width": 320, "height": 640}, **settings)
        page.add_init_script(VOICES % json.dumps(voices))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        return page

    requests = []
    yield open_page
    assert all(url.startswith("data:") or url.endswith("board.html") for url in requests)


def test_it_steps_forward_and_back(opened, make):
    page = opened(make.routine(3))
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".card:visible")).to_contain_text("Begin1")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".card:visible")).to_contain_text("Begin0")
    page.get_by_role("button", name="All").click()
    expect(page.locator(".card:visible")).to_have_count(3)


def test_a_later_card_shows_its_picture(opened, make):
    half = make.tile(colour="ff00ff", numbers=(1.5,), figure=Figure("count"))
    page = opened(make.board(Card("First", (half,)), Card("Second", (half,))))
    page.get_by_role("button", name="Next").click()
    shot = Image.open(BytesIO(page.locator(".picture:visible").screenshot())).convert("RGB")
    pink = (np.array(shot) == (255, 0, 255)).all(axis=2)
    middle = shot.width // 2
    assert pink[:, middle:].sum() / pink[:, :middle].sum() == pytest.approx(0.5, abs=0.1)


def test_five_quick_taps_advance_one_step(opened, make):
    page = opened(make.routine(9))
    page.evaluate("for (let i = 0; i < 5; i++) document.getElementById('next').click()")
    expect(page.get_by_role("status")).to_have_text("2 of 9")


def test_it_speaks_with_a_local_voice_when_asked(opened, make):
    page = opened(make.routine(2), [REMOTE, LOCAL])
    assert page.evaluate("spoken") == []
    page.get_by_role("button", name="Listen").click()
    assert page.evaluate("spoken") == [["local", "Begin0 and end0"]]


def test_with_no_local_voice_it_says_so_and_sends_nothing(opened, make):
    page = opened(make.routine(2), [REMOTE])
    page.get_by_role("button", name="Listen").click()
    expect(page.get_by_role("alert")).to_be_visible()
    assert page.evaluate("spoken") == []


def test_with_no_script_every_card_shows(opened, make):
    page = opened(make.routine(3), java_script_enabled=False)
    expect(page.locator(".card:visible")).to_have_count(3)


@pytest.mark.parametrize("layout", ["steps", "collage"])
def test_it_is_accessible_on_a_small_phone(opened, varied, layout):
    page = opened(varied, layout=layout)
    for button in ("Listen", "All"):
        page.get_by_role("button", name=button).click()
        results = Axe().run(page, options={"rules": {"color-contrast-enhanced": {"enabled": True}}})
        assert not results.violations_count, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert all(
        min(b.bounding_box()[side] for side in ("width", "height")) >= 64
        for b in page.get_by_role("button").all()
    )
