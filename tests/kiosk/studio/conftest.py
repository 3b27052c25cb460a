import pytest
from playwright.sync_api import expect


class Editor:
    """The editor as a caregiver uses it."""

    def __init__(self, page, save_board):
        self.page = page
        self.save_board = save_board
        self.words = page.get_by_label("Your words")
        self.steps = page.locator(".step .said p:first-child")
        self.status = page.locator("#status")
        self.dialog = page.get_by_role("dialog")

    def open(self, text, form="steps"):
        """A board that was saved earlier."""
        self.page.goto(f"/studio/boards/{self.save_board(text, form).id}")

    def write(self, text):
        self.words.fill(text)
        self.words.blur()
        self.wait_until_saved()

    def wait_until_saved(self):
        expect(self.status).to_have_text("Saved")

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
def editor(page, save_board):
    return Editor(page, save_board)


@pytest.fixture
def second_editor(page, save_board):
    return Editor(page.context.new_page(), save_board)
