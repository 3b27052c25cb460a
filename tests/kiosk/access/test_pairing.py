import io

from click.testing import CliRunner
from playwright.sync_api import expect

from ttp_assist.cli import main
from ttp_assist.store import backup, devices, people, screens


def run(*words):
    return CliRunner().invoke(main, words)


def is_in(client):
    return client.get("/boards").status_code == 200


def test_pairing_and_unpairing_from_the_command_line(store, stranger, code_of):
    people.add(store, "Room 1")
    tablet, other = stranger(), stranger()
    code_of(other)
    run("devices", "pair", code_of(tablet).lower(), "Tablet", "--person", "room 1")
    assert "not seen yet" in run("devices", "list").output
    assert (is_in(other), is_in(tablet)) == (False, True)
    assert run("devices", "list").output == "Tablet\tRoom 1\treader\tpaired\n"
    assert tablet.get_cookie("ttp-assist-device").value.encode() not in store.path.read_bytes()
    run("devices", "unpair", "tablet")
    assert not is_in(tablet)
    assert run("devices", "unpair", "tablet").exit_code == 2
    assert run("devices", "pair", "000", "Tablet").exit_code == 2


def test_a_code_that_nobody_claims_lapses(client, paired, box_clock):
    tablet = paired()
    box_clock.wait(11)
    assert not is_in(tablet)
    assert "Not seen in time: pair it again" in client.get("/studio/devices").text


def test_a_device_whose_clock_jumps_past_its_cookies_keeps_its_pairing_and_options(paired):
    tablet = paired()
    tablet.post("/options/switches")
    for dated in ("ttp-assist-device", "ttp-assist-options"):
        tablet.delete_cookie(dated)
    assert 'data-switches="two"' in tablet.get("/").text
    assert tablet.get_cookie("ttp-assist-device").max_age
    assert tablet.get_cookie("ttp-assist-options").max_age


def test_a_device_goes_with_its_person_or_its_screen(store, paired):
    person, screen = people.add(store, "Room 1").id, screens.add(store, "Hall").id
    tablet, television = paired(person=person), paired("Television", screen=screen)
    assert is_in(tablet)
    assert television.get("/").location == "/display"
    people.remove(store, person)
    screens.remove(store, screen)
    assert tablet.get("/").location == television.get("/display").location == "/pair"


def test_a_restore_does_not_pair_a_lost_tablet_again(store, paired):
    tablet = paired()
    assert is_in(tablet)
    backup.write_backup(store, earlier := io.BytesIO())
    devices.unpair(store, devices.named(store, "Tablet").id)
    backup.restore(store, earlier)
    assert not is_in(tablet)


def test_pairing_in_the_browser(app, page, lan_address, the_pin, assert_accessible):
    app.config.update(WTF_CSRF_ENABLED=True, ADDRESSES=lambda: [lan_address])
    tablet = page.context.new_page()
    page.clock.install()
    tablet.goto(lan_address)
    assert_accessible(tablet)
    page.goto("/studio/devices")
    page.get_by_label("PIN").fill("000000")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not the PIN")
    assert_accessible(page)
    page.get_by_label("PIN").fill(the_pin)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Devices").click()
    page.get_by_label("Its code").fill(tablet.locator(".code").inner_text())
    page.get_by_label("Name", exact=True).fill("Kitchen <tablet>")
    page.get_by_role("button", name="Pair", exact=True).click()
    expect(page.get_by_text("The device will open")).to_be_visible()
    page.clock.fast_forward(2000)
    expect(tablet.get_by_text("Take a photo")).to_be_visible()
    assert_accessible(page)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Unpair Kitchen <tablet>").click()
    expect(page.get_by_text("is unpaired")).to_be_visible()
    tablet.get_by_role("link", name="Type").click()
    expect(tablet.locator(".code")).to_be_visible()
