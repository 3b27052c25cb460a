from dataclasses import replace
from datetime import time

import pytest
from playwright.sync_api import expect

from kiosk.app import create_app
from ttp_assist.editing.desk import Desk
from ttp_assist.store import devices, pin, screens

DAY = "8:00 am Breakfast\n9:00 am Swimming\n12:00 pm Lunch"


def slide(page):
    return page.locator(".slide:visible")


def test_a_caregiver_sets_up_a_screen_and_announces(page, save_board, assert_accessible):
    save_board("No dogs", "sign", title="Rules")
    television = page.context.new_page()
    page.clock.install()
    television.goto("/display")
    expect(television.locator(".resting img")).to_be_visible()
    assert_accessible(television)
    page.goto("/studio/screens")
    page.get_by_role("button", name="Set the time").click()
    page.get_by_label("New screen’s name").fill("Hall")
    page.get_by_role("button", name="Add the screen").click()
    page.get_by_role("button", name="Add to Hall").click()
    expect(page.get_by_text("In rotation")).to_be_visible()
    page.get_by_text("Only on some days").click()
    assert_accessible(page)
    page.clock.fast_forward(3000)
    expect(slide(television)).to_contain_text("No dogs")
    expect(television.locator("footer .clock")).to_be_visible()
    assert_accessible(television)
    page.get_by_label("Announcement").fill("The <bus> is here")
    page.get_by_role("button", name="See the pictures").click()
    expect(page.get_by_text("Do the pictures say it?")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_text("The announcement is showing")).to_be_visible()
    page.clock.fast_forward(3000)
    expect(slide(television)).to_contain_text("The <bus> is here")
    assert_accessible(television)
    page.get_by_role("button", name="End it").click()
    expect(page.get_by_text("The announcement has ended")).to_be_visible()
    page.clock.fast_forward(3000)
    expect(slide(television)).to_contain_text("No dogs")


def test_boards_take_turns_and_edits_arrive(app, page, show):
    first = show("No dogs", title="First")
    show("No cats", title="Second")
    page.clock.install()
    page.goto("/display")
    expect(slide(page)).to_contain_text("First")
    desk = Desk(app.extensions["assistant"])
    desk.save(first, desk.pictured(replace(first.sheet, text="No horses")))
    page.clock.fast_forward(3000)
    expect(slide(page)).to_contain_text("No horses")
    page.clock.fast_forward(18_000)
    expect(slide(page)).to_contain_text("Second")


def test_it_rides_out_a_restart_with_no_stale_now(
    page, server, serve, home, show, set_time, assert_accessible
):
    show(DAY, "schedule", "Today")
    set_time(8, 30)
    page.clock.install()
    page.goto("/display", wait_until="networkidle")
    expect(page.locator(".now")).to_contain_text("Breakfast")
    expect(page.locator(".next")).to_contain_text("Swimming")
    assert_accessible(page)
    server.stop()
    page.clock.fast_forward(16_000)
    expect(page.locator(".offline")).to_be_visible()
    expect(page.locator(".now:visible, .clock:visible")).to_have_count(0)
    expect(slide(page).locator(".card")).to_have_count(3)
    assert slide(page).evaluate("s => [...s.querySelectorAll('img')].every(i => i.naturalWidth)")
    assert_accessible(page)
    set_time(9, 10)
    serve(create_app(home), server.bind_addr[1])
    page.clock.fast_forward(3000)
    expect(page.locator(".now:visible")).to_contain_text("Swimming")
    expect(page.locator(".offline")).to_be_hidden()


def test_a_timed_board_ends_on_time_with_no_network(page, show, set_time):
    show("No dogs", title="Always")
    show("Soup", "menu", "Lunch", hours=(time(12), time(13)))
    set_time(12, 50)
    page.clock.install()
    page.goto("/display")
    expect(slide(page)).to_contain_text("Lunch")
    page.context.set_offline(True)
    page.clock.fast_forward("05:00")
    expect(page.locator(".offline")).to_be_visible()
    expect(slide(page)).to_contain_text("Lunch")
    page.clock.fast_forward("06:00")
    expect(slide(page)).to_contain_text("Always")


def test_timed_cards_wait_for_a_trusted_clock(page, show, set_time, assert_accessible):
    show(DAY, "schedule")
    page.clock.install()
    page.goto("/display")
    expect(page.locator("footer .unset")).to_contain_text("while the power was off")
    expect(page.locator(".now, .clock:visible")).to_have_count(0)
    assert_accessible(page)
    set_time(12)
    page.clock.fast_forward(3000)
    expect(page.locator(".now")).to_contain_text("Lunch")


@pytest.mark.parametrize("wrong", ["1970-01-02", "2099-01-01"])
def test_a_televisions_own_clock_changes_nothing(page, show, set_time, wrong):
    show(DAY, "schedule")
    set_time(8, 30)
    page.clock.install()
    page.goto("/display")
    expect(page.locator(".now:visible")).to_contain_text("Breakfast")
    page.clock.set_system_time(wrong)
    with page.expect_response("**/feed*"):
        page.clock.fast_forward(3000)
    expect(page.locator(".now:visible")).to_contain_text("Breakfast")
    expect(page.locator("footer .clock")).to_contain_text("8:30 am")
    page.context.set_offline(True)
    page.clock.fast_forward(16_000)
    expect(page.locator(".now:visible, .clock:visible")).to_have_count(0)


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920), (800, 480)])
def test_a_page_fits_any_screen(page, show, size):
    show("Tomato soup £4\nFish and chips £9\nApple pie £3", "menu")
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.goto("/display", wait_until="networkidle")
    expect(slide(page).locator(".card").first).to_be_visible()
    for card in slide(page).locator(".card").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    assert slide(page).locator(".tiles img").first.bounding_box()["width"] > min(size) / 8


def test_leaving_takes_the_pin(page, store, show, assert_accessible):
    show("No dogs")
    pin.change(store, "121212")
    page.clock.install()
    page.goto("/display")
    page.goto("/")
    expect(page).to_have_url("/display")
    page.get_by_role("link", name="Leave the display").click()
    expect(page.locator(".keypad")).to_be_visible()
    assert_accessible(page)
    page.clock.fast_forward("01:01")
    expect(page).to_have_url("/display")
    page.get_by_role("link", name="Leave the display").click()
    for digit in "121212":
        page.get_by_role("button", name=digit).click()
    page.get_by_role("button", name="Open the studio").click()
    page.get_by_role("link", name="Reader").click()
    expect(page.get_by_text("Take a photo")).to_be_visible()


def test_an_unpaired_television_goes_blank(page, lan_address, store, screen, show):
    show("No dogs")
    page.clock.install()
    page.goto(lan_address)
    devices.pair(store, page.locator(".code").inner_text(), "Television", screen=screen.id)
    page.clock.fast_forward(2000)
    expect(slide(page)).to_contain_text("No dogs")
    screens.remove(store, screen.id)
    page.clock.fast_forward(3000)
    expect(page.locator(".code")).to_be_visible()
