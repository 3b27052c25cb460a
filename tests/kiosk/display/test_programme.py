from dataclasses import replace
from datetime import datetime, time

import pytest

from kiosk.display.paging import pages_of
from kiosk.display.programme import listed_on, programme
from ttp_assist.board import Board, Card, Tile
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.doses import DoseCheck, confirmed
from ttp_assist.errors import TtpError
from ttp_assist.store import announcements, boards, people, screens

DAY = "8:00 am Breakfast\n10:30 Swimming\n1:00 Lunch\n6:00 pm Dinner"
DOSE = "8:00 am Take two tablets"


@pytest.fixture
def at(store, screen):
    def slides(hour=None, minute=0, day=1, screen=screen):
        now = None if hour is None else datetime(2030, 4, day, hour, minute).timestamp()
        shown = programme(store, listed_on(store, screen), now)
        return [slide for slide in shown.slides if not slide.standby]

    return slides


def now_and_next(slides):
    [slide] = slides
    slots = (slide.moment.now, slide.moment.next) if slide.moment else (None, None)
    return tuple(slot and slot.ideas[0].card.text.split()[-1] for slot in slots)


@pytest.mark.parametrize(
    ("hour", "minute", "expected"),
    [
        (7, 59, (None, "Breakfast")),
        (8, 0, ("Breakfast", "Swimming")),
        (10, 15, (None, "Swimming")),
        (13, 0, ("Lunch", "Dinner")),
        (19, 0, ("Dinner", None)),
        (23, 0, (None, None)),
    ],
)
def test_now_and_next(show, at, hour, minute, expected):
    show(DAY, "schedule")
    assert now_and_next(at(hour, minute)) == expected


@pytest.mark.parametrize(
    ("text", "hour", "expected"),
    [
        ("2:00 Swimming\n4:00 Tea", 2, (None, None)),
        ("2:00 Swimming\n4:00 Tea", 14, (None, None)),
        ("3:00 pm Swimming\n9:00 am Breakfast", 15, (None, None)),
        ("9 am to 3 pm Swimming\n6 pm Dinner", 14, ("Swimming", "Dinner")),
        ("8 am Breakfast\nNo television after 9 am", 9, ("Breakfast", None)),
        ("Tuesday 9 am Swimming\n6 pm Dinner", 9, (None, "Dinner")),
        ("Monday\n9 am Swimming\nTuesday\n10 am Shopping", 10, ("Swimming", None)),
    ],
)
def test_now_is_never_a_guess(show, at, text, hour, expected):
    show(text, "schedule")
    assert now_and_next(at(hour)) == expected


def test_a_dose_is_now_only_briefly_and_only_once_checked(app, store, save_board, save_dose, at):
    person = people.add(store, "Room 1").id
    bedroom = screens.add(store, "Bedroom", person)
    with pytest.raises(TtpError, match="unchecked"):
        screens.assign(store, bedroom.id, save_board(DOSE, "schedule", person).id)
    saved = save_dose(DOSE, person=person)
    screens.assign(store, bedroom.id, saved.id)
    assert at(8, 29, screen=bedroom)[0].moment.now
    assert not at(8, 30, screen=bedroom)[0].moment
    Desk(app.extensions["assistant"]).save(saved, replace(saved.sheet, title="Changed"))
    assert at(8, screen=bedroom) == []


@pytest.mark.parametrize("form", ["schedule", "medicine-chart", "sign"])
def test_everyones_dose_reaches_no_screen_and_no_reader(client, store, screen, save_dose, form):
    bedroom = screens.add(store, "Bedroom", people.add(store, "Room 1").id)
    saved = save_dose(DOSE, form)
    assert not saved.draft
    for each in (screen, bedroom):
        with pytest.raises(TtpError, match="doses"):
            screens.assign(store, each.id, saved.id)
    assert client.get(f"/boards/{saved.id}").status_code == 404


def test_with_nobody_added_a_dose_reaches_the_reader_but_no_screen(
    client, store, screen, save_dose
):
    saved = save_dose(DOSE, "schedule")
    assert client.get(f"/boards/{saved.id}").status_code == 200
    with pytest.raises(TtpError, match="doses"):
        screens.assign(store, screen.id, saved.id)


def test_a_dose_added_to_a_communal_board_takes_it_off(app, client, store, show):
    saved, kiosk = show("8:00 am Breakfast", "schedule"), app.extensions["assistant"]
    assert "Breakfast" in client.get("/display/feed").json["html"]
    sheet = Desk(kiosk).pictured(replace(saved.sheet, text=DOSE))
    sheet, word = confirmed(sheet, [DoseCheck(True)], by="Sam")
    boards.save(store, saved, sheet, kiosk.artwork, confirmation=word)
    assert "tablets" not in client.get("/display/feed").json["html"]
    assert "a dose shows only to its own person" in client.get("/studio/screens").text


def test_timed_boards_take_over_and_wait_for_the_clock(show, at):
    show("No dogs", title="Always")
    show("Soup", title="Lunch", days="01234", hours=(time(12), time(13)))
    show("Be quiet", title="Night", days="0", hours=(time(22), time(6)))
    moments = [(11, 59), (12, 0), (13, 0), (12, 0, 6), (5, 0, 1), (5, 0, 2), (None,)]
    titles = [[slide.title for slide in at(*moment)] for moment in moments]
    assert titles == [["Always"], ["Lunch"], *[["Always"]] * 3, ["Night"], ["Always"]]


def test_a_long_menu_has_its_advice_on_every_page(show, at):
    show("\n".join(f"Soup with bread £{price}" for price in range(1, 9)), "menu")
    pages = at(12)
    assert len(pages) > 1
    assert sum(len(page.ideas) - 1 for page in pages) == 8
    assert {page.ideas[-1].card.role for page in pages} == {"advice"}


@pytest.mark.parametrize(
    ("steps", "cut"), [(6, [6]), (7, [4, 3]), (13, [5, 5, 3]), (19, [6, 5, 5, 3])]
)
def test_pages_are_few_and_evenly_filled(steps, cut):
    step = Card("Feed the dog", (Tile("", "", "feed"), Tile("", "", "dog")))
    assert [len(page) for page in pages_of(Board("steps", "", (step,) * steps))] == cut


def test_a_list_that_runs_on_keeps_its_heading():
    cards = [Card("Tuesday", role="heading"), *[Card("Swimming")] * 15]
    cards += [Card("Friday", role="heading"), *[Card("Shopping")] * 15]
    for page in pages_of(Board("steps", "", tuple(cards))):
        days = {"Swimming": "Tuesday", "Shopping": "Friday"}
        assert page[0].card.text == days[page[1].card.text]
        assert page[-1].card.role == "idea"


def test_one_persons_boards_stay_off_communal_screens(app, client, store, screen, show, save_board):
    person = people.add(store, "Room 1").id
    private = save_board("Go to bed", person=person)
    with pytest.raises(TtpError, match="someone else"):
        screens.assign(store, screen.id, private.id)
    screens.assign(store, screens.add(store, "Bedroom", person).id, private.id)
    refused = client.get("/display/feed?screen=Bedroom").json["html"]
    assert ("No screen to show" in refused, "bed" in refused) == (True, False)
    shared = show("No dogs")
    assert "dogs" in client.get("/display/feed").json["html"]
    Desk(app.extensions["assistant"]).save(shared, replace(shared.sheet, person=person))
    assert "dogs" not in client.get("/display/feed").json["html"]


def test_named_screens_differ_and_an_unchanged_one_is_not_sent_again(
    client, store, show, save_board
):
    show("No dogs")
    screens.assign(store, screens.add(store, "Kitchen").id, save_board("No cats", "sign").id)
    hall, kitchen = (client.get(f"/display/feed?screen={n}").json for n in ("hall", "Kitchen"))
    assert ("dogs" in hall["html"], "dogs" in kitchen["html"]) == (True, False)
    assert client.get(f"/display/feed?has={hall['version']}").json["html"] is None


def test_an_announcement_gives_no_dose_and_ends_with_a_reboot(app, store, screen, box_clock):
    pictured = app.extensions["assistant"].show_text
    with pytest.raises(TtpError, match="dose"):
        announcements.send(store, pictured("Take two tablets at night."), [screen.id], 5)
    announcements.send(store, pictured("The bus is here."), [screen.id], 5)
    assert 0 < announcements.current(store, screen.id).seconds_left <= 300
    box_clock.reboot()
    assert announcements.current(store, screen.id) is None


@pytest.mark.parametrize(
    ("action", "form"),
    [
        ("add", {"name": "hall"}),
        ("assign", {"day": "0", "start": "09:00"}),
        ("assign", {"day": "0", "start": "09:00", "end": "09:00"}),
        ("assign", {"day": "9"}),
        ("assign", {"day": "0", "screen": "7"}),
        ("pace", {"seconds": "0"}),
        ("announce", {"text": " "}),
        ("announce", {"text": "Lunch", "send": "", "minutes": "0"}),
        ("clock", {"time": "9999-12-31T23:59"}),
        ("clock", {"time": "soon"}),
    ],
)
def test_bad_forms_get_a_sentence(app, client, show, action, form):
    app.config["WTF_CSRF_ENABLED"] = False
    form = {"screen": "1", "board": str(show("No dogs").id)} | form
    answer = client.post(
        f"/studio/screens/{action}", data=form, headers={"Accept": "application/json"}
    )
    assert answer.status_code in (400, 404)
    assert answer.json["error"].endswith(".")
