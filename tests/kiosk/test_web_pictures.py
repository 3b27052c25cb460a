"""Web pictures in Chromium, from the stand-in services of tests/web."""

# ruff: noqa: F811 (the imported fixtures are used as arguments)

import threading

import pytest
from playwright.sync_api import expect

from kiosk.app import create_app
from tests.web.conftest import allowed, assistant, eventually, only_loopback, site  # noqa: F401

TEXT = "Find the sundial."


@pytest.fixture
def app(assistant, home):
    app = create_app(home)
    app.extensions["assistant"].web.start()
    return app


def read(page, text):
    page.goto("/type")
    page.locator("textarea").fill(text)
    page.get_by_role("button", name="Show pictures").click()
    expect(page.locator(".web-credits")).to_be_attached(timeout=60_000)


def test_from_the_first_question_to_an_approved_picture(page, site, assert_accessible):
    released = threading.Event()
    site.overrides["labels/search"] = lambda _: released.wait(30) and (200, [])
    site.add_photo("sundial", title="Sundial, <img src=x>")
    page.goto("/studio")
    assert_accessible(page)
    page.get_by_role("button", name="Yes, look on the web").click()
    expect(page.get_by_text("Look on the web when a word has no picture?")).to_have_count(0)

    read(page, TEXT)
    expect(page.locator("web-picture")).to_have_count(1)
    released.set()
    expect(page.locator(".web-credits")).to_contain_text("<img src=x>", timeout=60_000)
    image = page.locator(".tile", has_text="sundial").locator("img").get_attribute("src")
    assert "data:image/jpeg" in page.request.get(image).text()
    assert_accessible(page)

    read(page, "No sundials")
    expect(page.locator(".web-credits")).to_be_empty()
    page.goto("/studio/web")
    assert_accessible(page)
    page.get_by_role("button", name="Approve sundial").click()
    read(page, "No sundials")
    expect(page.locator(".web-credits")).to_contain_text("A. Photographer")

    page.goto("/studio/web")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reject sundial").click()
    expect(page.get_by_text("Rejected for good")).to_be_visible()
    expect(page.locator(".shelf img")).to_have_count(0)


def test_the_question_can_be_declined(page, site, assistant):
    page.goto("/studio")
    page.get_by_role("button", name="No, stay offline").click()
    expect(page.get_by_text("Nothing will leave this device")).to_be_visible()
    read(page, TEXT)
    assert assistant.settings.web_allowed is False
    assert not page.locator("web-picture").count()
    assert not site.requests


def test_the_api_queues_a_word_and_has_its_picture_next_time(client, site, allowed, eventually):
    site.add_photo("sundial")

    def sources():
        [card] = client.post("/api/show", json={"text": TEXT}).json["cards"]
        return [tile["picture"]["id"][:4] for tile in card["tiles"] if tile["picture"]]

    assert "web:" not in sources()
    eventually(lambda: "web:" in sources())


@pytest.mark.parametrize("path", ["/web/forged", "/studio/web/web:0.jpg"])
def test_unknown_addresses(client, path):
    assert client.get(path).status_code == 404
