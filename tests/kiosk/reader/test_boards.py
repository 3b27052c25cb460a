from datetime import datetime

import pytest
from playwright.sync_api import expect

from kiosk.ideas import ideas_of, with_fewer_tiles

ROUTINE = "Wash your face\nBrush your teeth for 2 minutes\nGet dressed\nGo to bed"
STORY = "First the farmer gives hay to the goat. Then the farmer gets milk from the cow."


def in_view(page):
    return page.locator(".card-text:visible")


def test_steps_are_ticked_off_for_the_day(page, save_board, press, assert_usable):
    save_board(ROUTINE, title="Evening")
    page.clock.install(time=datetime(2030, 5, 1, 20))
    page.goto("/")
    press("My boards", "link")
    expect(page.get_by_role("link", name="Evening").locator("img")).to_have_count(3)
    assert_usable()
    press("Evening", "link")
    expect(in_view(page)).to_have_text(["Wash your face"])
    press("Done")
    expect(page.locator(".rail > span")).to_have_class(["done", "now", "", ""])
    expect(page.get_by_role("status")).to_contain_text("2 of 4")
    assert_usable()
    page.reload()
    expect(in_view(page)).to_contain_text(["Brush"])
    for _ in range(3):
        press("Done")
    expect(page.locator(".finished")).to_be_visible()
    assert_usable()
    press("Before")
    press("All")
    expect(page.locator(".tick :checked")).to_have_count(3)
    assert_usable()
    page.clock.fast_forward("05:00:00")
    expect(page.locator(".tick :checked")).to_have_count(0)
    page.reload()
    expect(in_view(page)).to_have_text(["Wash your face"])


def test_five_quick_taps_advance_one_step(page, save_board):
    save_board(ROUTINE)
    page.goto("/boards/1")
    page.clock.set_fixed_time(datetime.now())
    page.get_by_role("button", name="Done").click(click_count=5)
    expect(page.get_by_role("status")).to_contain_text("2 of 4")


def test_the_timer_waits_for_a_press_and_runs_down(page, type_in, press):
    page.clock.install()
    type_in(ROUTINE)
    press("Done")
    page.clock.fast_forward("01:00")
    expect(page.locator(".timer")).to_contain_text("2:00")
    press("Timer")
    page.clock.fast_forward("01:00")
    expect(page.locator(".timer")).to_contain_text("0:5")
    page.clock.fast_forward("01:01")
    expect(page.locator(".timer.rung")).to_be_visible()
    expect(in_view(page)).to_contain_text(["Brush"])


@pytest.mark.parametrize("wrong", ["1970-01-02", "2030-05-01T19:00", "2099-01-01"])
def test_a_jump_of_the_tablets_clock_loses_no_tick_and_no_time(page, save_board, press, wrong):
    save_board(ROUTINE)
    page.clock.install(time=datetime(2030, 5, 1, 20))
    page.goto("/boards/1")
    press("Done")
    press("Timer")
    page.clock.set_system_time(wrong)
    page.clock.fast_forward("01:00")
    expect(page.locator(".timer")).to_contain_text("0:5")
    expect(page.locator(".tick :checked")).to_have_count(1)


def test_the_timer_counts_the_time_that_the_tablet_slept(page, save_board, press):
    save_board("Brush your teeth for 2 minutes\nGo to bed")
    page.clock.install(time=datetime(2030, 5, 1, 20))
    page.goto("/boards/1")
    press("Timer")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    page.dispatch_event("html", "visibilitychange")
    page.clock.set_system_time(datetime(2030, 5, 1, 21))
    expect(page.locator(".timer.rung")).to_be_visible()


def test_a_medicine_has_no_tick_and_no_timer(app, client):
    app.config["WTF_CSRF_ENABLED"] = False
    text = "Wash your hands.\nTake two tablets for 10 minutes.\nGo to bed."
    as_steps, as_medicine = (
        client.post("/show", data={"text": text, "kind": kind}).text
        for kind in ("steps", "medicine")
    )
    assert (as_steps.count('class="tick"'), as_medicine.count('class="tick"')) == (2, 0)
    assert "data-seconds" not in as_steps + as_medicine


def test_a_card_of_words_alone_says_to_ask_someone(app, client):
    app.config["WTF_CSRF_ENABLED"] = False
    pages = (client.post("/show", data={"text": text}).text for text in ("Zorblax", "No dogs"))
    assert ["<figcaption>ask someone" in page for page in pages] == [True, False]


def test_two_sentences_fit_a_tablet(page, type_in):
    page.set_viewport_size({"width": 1024, "height": 768})
    type_in("Take two tablets with water. Do not take more than 8 tablets in 24 hours.")
    expect(page.locator(".card")).to_have_count(2)
    expect(page.get_by_role("button", name="More", exact=True)).to_be_hidden()


def test_two_prices_both_stand_apart(app):
    [dish, _] = ideas_of(app.extensions["assistant"].show_text("Curry £6 £10", kind="menu"))
    assert [price.numbers for price in dish.prices] == [(6,), (10,)]


def test_a_dish_is_enlarged_and_back_finds_the_menu(page, save_board, press, assert_usable):
    save_board("Soup £4\nPizza £8", "menu")
    page.goto("/boards/1")
    assert_usable()
    small = in_view(page).nth(1).evaluate("words => parseFloat(getComputedStyle(words).fontSize)")
    press("Show large: Pizza")
    expect(in_view(page)).to_have_text(["Pizza £8"])
    assert (
        in_view(page).evaluate("words => parseFloat(getComputedStyle(words).fontSize)")
        > small * 1.5
    )
    assert_usable()
    press("Back", "link")
    expect(in_view(page)).to_have_count(3)
    expect(page.get_by_role("button", name="Show large: Pizza")).to_be_focused()


def test_cards_below_the_edge_are_pointed_to(page, save_board):
    save_board("\n".join(["Soup £4"] * 6), "menu")
    page.goto("/boards/1")
    last = page.locator(".card").last
    expect(last).not_to_be_in_viewport()
    for _ in range(6):
        page.evaluate("sessionStorage.clear()")
        page.get_by_role("button", name="More").click(force=True)
    expect(last).to_be_in_viewport()
    expect(page.get_by_role("button", name="More")).to_be_disabled()


def test_a_story_is_offered_as_a_collage(page, press, assert_usable):
    page.goto("/")
    press("Try an example", "link")
    expect(page.get_by_role("button", name="A story")).to_be_visible()
    assert_usable()
    press("A story")
    expect(in_view(page)).to_have_count(2)
    assert_usable()
    press("One")
    page.keyboard.press("ArrowRight")
    expect(in_view(page)).to_contain_text(["milk"])
    press("Collage")
    page.wait_for_function("() => document.querySelector('.collage').naturalWidth")
    expect(page.locator(".collage")).to_be_visible()
    assert_usable()


def test_options(page, press, type_in, assert_usable):
    page.goto("/options")
    assert_usable()
    for name in ("Usual size", "Size: Large", "Usual colours", "All pictures"):
        with page.expect_navigation():
            press(name)
    assert_usable()
    type_in(STORY)
    expect(page.locator(".tile")).to_have_count(4)
    assert (
        in_view(page).first.evaluate("words => parseFloat(getComputedStyle(words).fontSize)") > 30
    )
    assert_usable()
    page.goto("/options")
    with page.expect_navigation():
        press("Fewer pictures")
    type_in(STORY)
    expect(page.locator(".tile")).to_have_count(0)
    assert_usable()


@pytest.mark.parametrize(
    "text",
    [
        "No dogs, bicycles or smoking in the park.",
        "Take two tablets in the morning with water.",
        "Eat an apple, a banana or an orange before bed.",
    ],
)
def test_fewer_pictures_never_changes_a_rule(app, text):
    ideas = ideas_of(app.extensions["assistant"].show_text(text))
    assert len(ideas[0].card.tiles) > 2
    assert with_fewer_tiles(ideas) == ideas


def test_half_a_sentence_is_never_alone(app):
    board = app.extensions["assistant"].show_text("No dogs, cats, horses, bicycles, cars or buses.")
    [idea] = ideas_of(board)
    assert len(board.cards) == 2
    assert (idea.card.text, idea.card.tiles) == (board.text, tuple(board.tiles()))


def test_a_long_shelf_comes_in_pages(page, save_board, press, assert_usable):
    for number in range(9):
        save_board("Go to bed", title=f"Board {number}")
    page.goto("/boards")
    assert_usable()
    press("More", "link")
    expect(page.locator(".choice")).to_have_count(5)
    press("Board 8", "link")
    expect(page.locator(".deck")).to_be_visible()
    press("Back", "link")
    expect(page.get_by_role("link", name="Board 8")).to_be_visible()


def test_nothing_on_the_readers_screens_leads_to_an_edit(client, save_board):
    save_board(ROUTINE)
    for path in ("/", "/type", "/examples", "/options", "/boards", "/boards/1", "/nowhere"):
        assert "/studio" not in client.get(path).text


def test_a_page_is_light_and_asks_nobody_else(page, address, save_board):
    save_board(ROUTINE)
    page.goto("/boards/1", wait_until="networkidle")
    fetched = page.evaluate(
        "performance.getEntries().filter(e => e.transferSize).map(e => e.toJSON())"
    )
    assert all(each["name"].startswith(address) for each in fetched)
    assert 30_000 < sum(e["transferSize"] for e in fetched if ".svg" not in e["name"]) < 100_000
