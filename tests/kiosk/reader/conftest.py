import pytest
from playwright.sync_api import expect

CONTROLS = "a[href], button, input:not([type=hidden]), summary"
MEASURE = f"""() => [...document.querySelectorAll("{CONTROLS}")]
    .filter(each => each.checkVisibility())
    .map(each => ({{
        html: each.outerHTML.slice(0, 90),
        side: Math.min(each.offsetWidth, each.offsetHeight),
        choice: !each.closest(".card, details, .keys, [data-back]"),
    }}))"""


@pytest.fixture
def press(page):
    """A press that comes well after the last, without the test having to wait."""

    def deliberately(name, role="button"):
        page.evaluate("sessionStorage.clear()")
        page.get_by_role(role, name=name).first.click()

    return deliberately


@pytest.fixture
def choose(page):
    def a_photo(data, name="photo.jpg", kind="image/jpeg"):
        page.evaluate("sessionStorage.clear()")
        file = {"name": name, "mimeType": kind, "buffer": data}
        page.get_by_label("Choose a photo").set_input_files(file)

    return a_photo


@pytest.fixture
def type_in(page, press):
    def some(text):
        page.goto("/type")
        page.get_by_label("Type or paste").fill(text)
        press("Show pictures")
        expect(page.locator(".deck")).to_be_visible()

    return some


@pytest.fixture
def set_options(page, address):
    def to(value):
        page.context.add_cookies([{"name": "ttp-assist-options", "value": value, "url": address}])

    return to


@pytest.fixture
def assert_usable(page, assert_accessible):
    """Axe is clean; five choices besides Back and the cards; large targets; reflow at 320 px."""

    def check():
        assert_accessible(page)
        usual = page.viewport_size
        page.set_viewport_size({"width": 320, "height": 600})
        controls = page.evaluate(MEASURE)
        assert sum(control["choice"] for control in controls) <= 5
        assert not [control for control in controls if control["side"] < 64]
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        page.set_viewport_size(usual)

    return check
