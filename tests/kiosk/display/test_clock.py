"""A box whose clock jumps: nothing is lost, no wrong "now" is shown, and the cause is named."""

import io
import os
import re
import time
from datetime import UTC, datetime, timedelta
from datetime import time as time_of_day

import pytest

from ttp_assist import clock
from ttp_assist.errors import TtpError
from ttp_assist.store import announcements, backup, devices, people, pin, screens

DAY = "8:00 am Breakfast\n9:00 am Swimming\n12:00 pm Lunch"
MORNING = datetime(2030, 4, 1, 8, 30)
JUMPS = {
    "jumped back": MORNING - timedelta(hours=3),
    "jumped forward": MORNING + timedelta(days=40, hours=1),
    "it is 1970": datetime(1970, 1, 2),
}
each_jump = pytest.mark.parametrize("cause", JUMPS)
TOKEN = r'name="csrf_token" value="(.*?)"'


@pytest.fixture
def morning(box_clock):
    """It had the time from the internet an hour ago, and is now offline."""
    box_clock.jump_to(MORNING - timedelta(hours=1))
    box_clock.synchronise()
    box_clock.wait(60)


def now_on(client, path="/display/feed"):
    found = re.search(r'class="now">.*?data-say="(.*?)"', client.get(path).json["html"], re.S)
    return found and found[1].split()[-1]


def test_a_pi_waits_for_the_network_or_a_clock_with_a_battery(box_clock, store):
    assert "while the power was off" in clock.read(store).doubt
    clock.HARDWARE_CLOCK.write_text("42")
    assert not clock.read(store).now
    clock.HARDWARE_CLOCK.write_text(str(int(time.time())))
    assert clock.read(store).now
    clock.HARDWARE_CLOCK.unlink()
    box_clock.reboot()
    assert not clock.read(store).now
    box_clock.synchronise()
    assert clock.read(store).now


def test_1970_is_never_believed(box_clock, store):
    clock.SINGLE_BOARD.unlink()
    box_clock.jump_to(datetime(1970, 1, 2))
    assert clock.read(store).doubt == "The clock says that it is 1970."


def test_a_clock_behind_the_saved_work_stays_in_doubt_after_the_next_save(store, save_board):
    clock.SINGLE_BOARD.unlink()
    save_board("Go to bed")
    os.utime(store.path, (time.time() + 3600,) * 2)
    assert "behind the last saved change" in clock.read(store).doubt
    save_board("Get up")
    assert "behind the last saved change" in clock.read(store).doubt


@each_jump
def test_a_jump_withdraws_now_and_says_why(client, show, box_clock, morning, set_time, cause):
    show(DAY, "schedule")
    assert now_on(client) == "Breakfast"
    box_clock.jump_to(JUMPS[cause])
    feed = client.get("/display/feed").json
    assert (now_on(client), feed["time"]) == (None, None)
    assert cause in feed["html"] and "Swimming" in feed["html"]
    assert cause in client.get("/studio/screens").text
    set_time(9, 5)
    assert now_on(client) == "Swimming"


def test_the_network_mends_a_jump_and_outranks_a_caregiver(store, box_clock, set_time):
    set_time(8)
    box_clock.jump_to(MORNING)
    box_clock.synchronise()
    assert f"{clock.read(store).now:%H:%M}" == "08:30"
    box_clock.wait(60)
    assert f"{clock.read(store).now:%H:%M}" == "09:30"


def test_a_wrong_time_zone_is_named(box_clock, set_time):
    box_clock.jump_to(MORNING)
    box_clock.synchronise()
    with pytest.raises(TtpError, match=r"time zone \(BST\)"):
        set_time(10, 30)


@each_jump
def test_a_caregivers_time_runs_on_until_a_reboot(store, box_clock, set_time, cause):
    set_time(8, 30)
    box_clock.jump_to(JUMPS[cause])
    box_clock.wait(15)
    assert f"{clock.read(store).now:%F %H:%M}" == "2030-04-01 08:45"
    box_clock.reboot()
    assert not clock.read(store).now


@pytest.mark.parametrize(("day", "hour"), [((3, 31), 4), ((10, 27), 2)])
def test_a_caregivers_time_follows_daylight_saving(store, box_clock, day, hour):
    box_clock.jump_to(datetime(1970, 1, 2))
    clock.confirm(store, datetime(2030, *day))
    box_clock.wait(180)
    assert clock.read(store).now.hour == hour


@pytest.mark.parametrize("day", [(3, 31), (10, 27)])
def test_a_dose_is_now_for_one_half_hour_when_the_clocks_change(
    client, store, save_dose, box_clock, day
):
    person = people.add(store, "Room 1").id
    bedroom = screens.add(store, "Bedroom", person).id
    screens.assign(store, bedroom, save_dose("1:45 am Take two tablets", person=person).id)
    clock.confirm(store, datetime(2030, *day, 0, 5))
    quarters = ""
    for _ in range(16):
        quarters += "#" if now_on(client, f"/studio/screens/feed?screen={bedroom}") else " "
        box_clock.wait(15)
    assert quarters.split() == ["##"]


@pytest.mark.parametrize(("day", "hours"), [((3, 30), 7), ((10, 26), 9)])
def test_a_night_board_ends_at_six_when_the_clocks_change(client, store, show, day, hours):
    show("Be quiet", hours=(time_of_day(22), time_of_day(6)))
    clock.confirm(store, datetime(2030, *day, 22))
    assert client.get("/display/feed").json["lives"] == [pytest.approx(hours * 3600, abs=60)]


@each_jump
def test_an_announcement_lasts_its_minutes(app, store, screen, box_clock, morning, cause):
    board = app.extensions["assistant"].show_text("The bus is here.")
    announcements.send(store, board, [screen.id], 10)
    box_clock.jump_to(JUMPS[cause])
    box_clock.wait(9)
    assert 0 < announcements.current(store, screen.id).seconds_left <= 60
    box_clock.wait(1)
    box_clock.jump_to(MORNING + timedelta(minutes=1))
    assert not announcements.current(store, screen.id)


@each_jump
def test_a_pairing_code_lasts_its_ten_minutes(store, box_clock, morning, cause):
    devices.pair(store, "AAAAAA", "Prompt")
    devices.pair(store, "CCCCCC", "Late")
    box_clock.jump_to(JUMPS[cause])
    assert devices.recognise(store, "one", "AAAAAA").name == "Prompt"
    box_clock.wait(11)
    box_clock.jump_to(MORNING)
    assert not devices.recognise(store, "two", "CCCCCC")


@each_jump
def test_logins_locks_and_open_pages_are_as_they_were(app, store, box_clock, morning, cause):
    pin.change(store, "246810")
    caregiver, guesser, display = (app.test_client() for _ in range(3))
    guesser.environ_base["REMOTE_ADDR"] = "192.0.2.7"

    def form_for(client, digits):
        return {"pin": digits, "csrf_token": re.search(TOKEN, client.get("/login").text)[1]}

    caregiver.post("/login", data=form_for(caregiver, "246810"))
    for _ in range(5):
        guesser.post("/login", data=form_for(guesser, "000000"))
    left_open = form_for(guesser, "246810")
    display.get("/display")
    box_clock.jump_to(JUMPS[cause])
    assert guesser.post("/login", data=left_open).status_code == 429
    assert caregiver.get("/studio").status_code == 200
    assert display.get("/").location == "/display"


def test_work_is_saved_shared_and_backed_up_in_1970(client, store, save_board, box_clock):
    box_clock.jump_to(datetime(1970, 1, 2, tzinfo=UTC))
    saved = save_board("Go to bed")
    for format in ("pdf", "obz"):
        assert client.get(f"/studio/boards/{saved.id}/export?format={format}").status_code == 200
    backup.write_backup(store, kept := io.BytesIO())
    backup.restore(store, kept)
    assert "Go to bed" in client.get(f"/boards/{saved.id}").text
