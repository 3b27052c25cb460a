import io
import shutil
from dataclasses import replace
from threading import Event

import pytest
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from kiosk.app import PHOTOS_IN_LINE
from ttp_assist import photo_board
from ttp_assist.layout.fonts import BOLD
from ttp_assist.store import devices


def saved_as(photo, format="JPEG", **options):
    photo.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def written(*lines, size=(1600, 1000), points=80):
    photo = Image.new("RGB", size, "white")
    for place, words in lines:
        ImageDraw.Draw(photo).text(place, words, "black", ImageFont.truetype(BOLD, points))
    return photo


def captions(page):
    return page.locator(".deck:visible figcaption:visible")


def test_over_plain_http_a_file_field_does_it_all(
    page, lan_address, store, sign, choose, press, assert_usable, home
):
    page.goto(lan_address)
    devices.pair(store, page.locator(".code").inner_text(), "Tablet")
    page.goto(lan_address)
    assert not page.evaluate("isSecureContext")
    assert page.get_by_label("Choose a photo").get_attribute("capture") is None
    assert_usable()
    before = {file: file.read_bytes() for file in home.iterdir()}
    with page.expect_file_chooser() as camera:
        page.get_by_label("Take a photo").click()
    assert camera.value.element.get_attribute("capture") == "environment"
    camera.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": sign("NO DOGS")})
    expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)
    page.wait_for_function("() => document.querySelector('.tile img').naturalWidth")
    assert_usable()
    assert {file: file.read_bytes() for file in home.iterdir()} == before
    press("Back", "link")
    expect(page.get_by_text("Take a photo")).to_be_visible()
    expect(page.locator(".deck")).to_have_count(0)


def test_a_large_turned_photo_is_reduced_and_stays_upright(page, choose, monkeypatch):
    sizes, real = [], photo_board.photo_board

    def measured(data, *rest, **options):
        sizes.append(Image.open(io.BytesIO(data)).size)
        return real(data, *rest, **options)

    monkeypatch.setattr(photo_board, "photo_board", measured)
    exif = Image.Exif()
    exif[274] = 6
    upright = written(((300, 400), "NO DOGS"), size=(4000, 3000), points=400)
    page.goto("/")
    choose(saved_as(upright.transpose(Image.Transpose.ROTATE_90), exif=exif))
    expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)
    assert sizes == [(2000, 1500)]
    assert float(page.locator("rect.lit").get_attribute("y")) < 0.3


def test_a_file_that_the_browser_cannot_open_goes_as_it_is(page, choose):
    page.goto("/")
    choose(saved_as(written(((300, 400), "NO DOGS")), "TIFF"), "misnamed.jpg")
    expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)
    page.wait_for_function("() => document.querySelector('.frame img').naturalWidth")


def test_one_part_of_a_busy_photo(page, choose, press, assert_usable):
    page.goto("/")
    choose(saved_as(written(((100, 100), "NO DOGS"), ((900, 800), "NO SMOKING"))))
    expect(captions(page)).to_have_count(2)
    page.locator(".card", has_text="DOGS").hover()
    assert float(page.locator("rect.lit").get_attribute("x")) < 0.2
    assert_usable()
    press("Choose a part")
    assert_usable()
    page.evaluate("sessionStorage.clear()")
    frame = page.locator(".frame").bounding_box()
    page.mouse.click(frame["x"] + frame["width"] * 0.8, frame["y"] + frame["height"] * 0.85)
    expect(captions(page)).to_have_text(["no smoking"], ignore_case=True)
    page.go_back()
    page.evaluate("sessionStorage.clear()")
    page.get_by_role("button", name="top left").press("Enter")
    expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)
    page.go_back()
    press("Back", "link")
    expect(captions(page)).to_have_count(2)


def test_a_photo_that_is_all_in_doubt_has_one_message(page, choose, assert_usable):
    page.set_viewport_size({"width": 375, "height": 600})
    page.goto("/")
    choose(saved_as(written(((-45, 150), "PARKING HERE AT ALL"), size=(900, 500), points=110)))
    expect(page.get_by_text("Some words may be cut off")).to_have_count(1)
    expect(page.locator(".content img:visible")).to_have_count(1)
    expect(page.get_by_role("button", name="More", exact=True)).to_be_visible()
    assert_usable()


def test_a_dose_stands_beside_its_crop(page, choose, assert_usable):
    page.goto("/")
    choose(saved_as(written(((100, 400), "Take 2.5 ml twice a day"))))
    expect(page.locator(".card", has_text="2.5 ml").first.locator(".crop")).to_be_visible()
    expect(page.locator(".tick")).to_have_count(0)
    assert_usable()


@pytest.fixture
def slow_menu(monkeypatch):
    """A reading that stops after its first card until it is told how to end."""
    go_on, ending = Event(), []

    def read(data, reader, illustrator, *, on_cards, **_):
        board = illustrator.board("Soup £4\nPizza £8\nPrinted in England", "menu")
        on_cards(replace(board, cards=board.cards[:1]))
        go_on.wait()
        if ending:
            raise ending[0]
        cards = [replace(c, role="small-print") if "Printed" in c.text else c for c in board.cards]
        return replace(board, cards=tuple(cards))

    monkeypatch.setattr(photo_board, "photo_board", read)
    yield lambda *error: (ending.extend(error), go_on.set())
    go_on.set()


def test_first_cards_come_before_the_rest(page, choose, sign, slow_menu, assert_usable):
    page.goto("/")
    choose(sign("MENU"))
    expect(page.locator(".card-text")).to_have_text(["Soup £4"])
    expect(page.get_by_label("More is coming")).to_be_visible()
    assert_usable()
    slow_menu()
    expect(page.locator(".card-text:visible")).to_contain_text(["Soup", "Pizza", "allergies"])
    expect(page.locator(".rows .price")).to_have_count(2)
    expect(page.get_by_label("More is coming")).to_have_count(0)
    expect(page.get_by_text("Printed in England")).to_be_hidden()
    page.get_by_text("Small print").click()
    expect(page.get_by_text("Printed in England")).to_be_visible()
    assert_usable()


def test_half_a_board_is_not_left_standing(page, choose, sign, slow_menu):
    page.goto("/")
    choose(sign("MENU"))
    expect(page.locator(".card-text")).to_have_count(1)
    slow_menu(RuntimeError())
    expect(page.locator("#failed")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)


def test_a_busy_box_is_waited_for(app, page, choose, sign, assert_usable):
    release = Event()
    for _ in range(PHOTOS_IN_LINE):
        app.extensions["photo_line"].join(release.wait)
    try:
        page.goto("/")
        with page.expect_response(lambda response: response.status == 503):
            choose(sign("NO DOGS"))
        expect(page.locator("#waiting img")).to_be_visible()
        assert_usable()
    finally:
        release.set()
    expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)


def test_every_failure_is_a_picture(page, choose, press, sign, assert_usable):
    page.goto("/")
    choose(b"not a photo")
    expect(page.locator("#failed")).to_contain_text("not a photo")
    assert_usable()
    press("Back", "link")
    expect(page.get_by_text("Take a photo")).to_be_visible()
    choose(sign(""))
    expect(page.locator(".notice img")).to_be_visible()
    assert_usable()
    page.go_back()
    page.context.set_offline(True)
    choose(sign("NO DOGS"))
    expect(page.locator("#failed")).to_contain_text("cannot be reached")
    assert page.locator("#failed img").evaluate("image => image.naturalWidth")
    page.context.set_offline(False)
    press("Try again")
    expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)
    page.goto("/nowhere")
    assert_usable()


def test_the_live_camera(browser, address, sign, tmp_path, assert_accessible):
    (tmp_path / "view.mjpeg").write_bytes(sign("NO DOGS"))
    fake = ["device-for-media-stream", "ui-for-media-stream"]
    args = [f"--use-fake-{name}" for name in fake]
    args.append(f"--use-file-for-fake-video-capture={tmp_path / 'view.mjpeg'}")
    with browser.browser_type.launch(
        executable_path=shutil.which("chromium"), args=args
    ) as filming:
        page = filming.new_page()
        page.goto(address, wait_until="networkidle")
        page.get_by_label("Take a photo").click()
        page.wait_for_function("() => document.querySelector('video').videoWidth")
        assert_accessible(page)
        page.get_by_role("button", name="Take the photo").click()
        expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)
        assert not page.evaluate("document.querySelector('video').srcObject.active")


def test_with_no_script(browser, address, sign, save_board):
    save_board("Wash your hands\nGo to bed", title="Bedtime")
    with browser.new_context(java_script_enabled=False, base_url=address) as context:
        page = context.new_page()
        page.goto("/")
        photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": sign("NO DOGS")}
        page.get_by_label("Choose a photo").set_input_files(photo)
        page.get_by_role("button", name="Show pictures").click()
        expect(captions(page)).to_have_text(["no dogs"], ignore_case=True)
        expect(page.get_by_alt_text("Your photo")).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
        page.get_by_role("link", name="Back").click()
        page.get_by_role("link", name="Type").click()
        page.get_by_label("Type or paste").fill("No <b>dogs</b>")
        page.get_by_role("button", name="Show pictures").click()
        expect(page.locator(".card-text")).to_have_text("No <b>dogs</b>")
        page.goto("/boards")
        page.get_by_role("link", name="Bedtime").click()
        expect(page.locator(".card:visible")).to_have_count(2)
