import io
import wave

import pytest
from playwright.sync_api import expect

# Headless Chromium has no voices, so this stands in for the device's.
VOICES = """
window.voices = []; window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  speak(words) { spoken.push(words); window.mute || words.onstart(); },
  cancel() {},
} });
"""
CLOUD = {"name": "cloud", "lang": "en-GB", "localService": False, "default": True}
LOCAL = {"name": "local", "lang": "en-GB", "localService": True}


@pytest.fixture
def sign_board(page, save_board):
    def with_voices(*voices):
        save_board("No dogs\nNo smoking", "sign")
        page.add_init_script(VOICES)
        page.goto("/boards/1")
        page.evaluate("late => voices = late", voices)

    return with_voices


@pytest.fixture
def box_voice(page):
    with wave.open(sound := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(bytes(4000))
    asked = []

    def answer(route):
        asked.append(route.request.post_data)
        route.fulfill(body=sound.getvalue())

    page.route("**/speak", answer)
    return asked


def switch_to(page, label):
    for _ in range(30):
        marked = page.locator(".scanned")
        if label in marked.evaluate("e => e.ariaLabel ?? (e.labels?.[0] ?? e).innerText"):
            page.evaluate("sessionStorage.clear()")
            return page.keyboard.press("Enter")
        page.keyboard.press("Space")
    raise AssertionError(f"{label} was never reached")


def test_a_local_voice_speaks_each_card_in_turn(page, sign_board, press, assert_usable):
    sign_board(CLOUD, LOCAL)
    assert page.evaluate("spoken") == []
    press("Listen")
    expect(page.locator(".speaking")).to_contain_text("No dogs")
    assert_usable()
    page.evaluate("spoken[0].onend()")
    expect(page.locator(".speaking")).to_contain_text("No smoking")
    press("Stop")
    expect(page.locator(".speaking")).to_have_count(0)
    said = page.evaluate("spoken.map(each => [each.text, each.voice.name])")
    assert said == [["No dogs", "local"], ["No smoking", "local"]]


def test_the_box_speaks_rather_than_a_cloud_voice(page, sign_board, press, box_voice):
    sign_board(CLOUD)
    with page.expect_response(lambda each: "No smoking" in (each.request.post_data or "")):
        press("Listen")
    expect(page.get_by_role("button", name="Listen")).to_be_visible()
    expect(page.locator(".silent")).to_be_hidden()
    assert (len(box_voice), page.evaluate("spoken")) == (2, [])


def test_a_voice_that_stays_silent_gives_way_to_the_box(page, sign_board, press, box_voice):
    page.clock.install()
    sign_board(LOCAL)
    page.evaluate("window.mute = true")
    press("Listen")
    with page.expect_response("**/speak"):
        page.clock.fast_forward(3500)
    assert "No dogs" in box_voice[0]


def test_having_no_voice_is_shown(page, sign_board, press, assert_usable):
    sign_board()
    press("Listen")
    expect(page.locator(".silent img")).to_be_visible()
    assert_usable()


def test_two_keys_run_every_flow(page, save_board, set_options, sign, assert_usable):
    save_board("Wash your hands\nGo to bed", title="Bedtime")
    set_options("switches-two")
    page.goto("/")
    with page.expect_file_chooser() as chooser:
        switch_to(page, "Choose a photo")
    chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": sign("NO DOGS")})
    expect(page.locator(".deck .scanned")).to_contain_text("Listen")
    switch_to(page, "Back")
    expect(page.locator(".start")).to_be_visible()
    for label in ("My boards", "Bedtime"):
        with page.expect_navigation():
            switch_to(page, label)
    switch_to(page, "Done")
    expect(page.locator(".card-text:visible")).to_have_text(["Go to bed"])
    page.goto("/type")
    assert_usable()
    for row, letter in [("a b", "c"), ("a b", "a"), ("p q", "t")]:
        switch_to(page, row)
        switch_to(page, letter)
    switch_to(page, "Show pictures")
    expect(page.locator("figcaption")).to_have_text(["cat"])


def test_timed_scanning_waits_for_speech(page, set_options, sign_board):
    set_options("switches-slow")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    sign_board(LOCAL)
    page.keyboard.press("Space")
    page.clock.run_for(10_000)
    expect(page.locator(".scanned")).to_have_accessible_name("Stop")
    page.evaluate("spoken[0].onend()")
    page.evaluate("spoken[1].onend()")
    page.clock.run_for(3000)
    expect(page.locator(".scanned")).to_have_accessible_name("Back")
