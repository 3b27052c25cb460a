import pytest
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


class Editor:
    """The editor as a caregiver uses it."""

    def __init__(self, page):
        self.page = page
        self.words = page.get_by_label("Your words")
        self.steps = page.locator(".step .said p:first-child")
        self.dialog = page.get_by_role("dialog")

    def start(self, text, form="Numbered steps"):
        self.page.goto("/studio")
        self.press(form)
        self.page.wait_for_url("**/boards/*")
        self.write(text)
        return self

    def write(self, text):
        self.words.fill(text)
        self.wait_until_saved()

    def wait_until_saved(self):
        expect(self.page.locator("#status")).to_have_text("Saved")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def tile(self, caption):
        return self.page.get_by_role("button", name=f"Change {caption}")

    def pick(self, option):
        self.dialog.get_by_text(option, exact=True).click()

    def done(self):
        self.press("Done")
        expect(self.dialog).to_be_hidden()


@pytest.fixture
def editor(page):
    return Editor(page)


@pytest.fixture
def second_editor(page):
    return Editor(page.context.new_page())


@pytest.fixture
def store(app):
    return app.extensions["assistant"].store
