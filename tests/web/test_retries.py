import socket
import threading
from dataclasses import replace

import pytest

from ttp_assist.assistant import Assistant
from ttp_assist.choosing.web.services import OPENVERSE
from ttp_assist.choosing.web.terms import Term, TryLater
from ttp_assist.store import Store, settings, web_limits, web_pictures, web_queue

TEXT = "Find the sundial."
SUNDIAL = Term("sundial")
SIGN_IN = b"<html><body>Sign in to use this network</body></html>"


@pytest.mark.parametrize(
    "answer",
    [
        (200, SIGN_IN),
        (404, SIGN_IN),
        (511, SIGN_IN),
        (302, b"", {"Location": "/sign-in"}),
        (200, {"captive": True}),
        (200, b"[" * 100_000),
        (401, {"detail": "A key is needed"}),
        (500, b""),
        (503, b""),
        lambda request: None,
    ],
)
def test_trouble_is_not_taken_for_no_match(show, site, assistant, skip_time, answer):
    site.add_photo("sundial")
    site.overrides["/"] = answer
    assert not show(TEXT)
    assert list(web_queue.waiting(assistant.store)) == [SUNDIAL]
    assert len(web_limits.troubles(assistant.store)) == 2
    assert not site.paths("sign-in")
    site.overrides.clear()
    skip_time(3601)
    assert show(TEXT)


def test_offline_each_service_is_tried_once_however_many_words_wait(show, assistant):
    hosts = []

    def offline(host):
        hosts.append(host)
        raise socket.gaierror

    assistant.web.network = replace(assistant.web.network, mirror="", resolve=offline)
    assert not show("Find the sundial. Find the windlass. Find the pergola.")
    assert hosts == ["globalsymbols.com", "api.openverse.org"]
    assert len(web_queue.waiting(assistant.store)) == 3


def test_a_sign_in_page_in_place_of_a_picture_is_retried_a_few_times(show, site, assistant):
    site.add_photo("sundial", file=SIGN_IN)
    for _ in range(5):
        assert not show(TEXT)
    assert len(site.paths("thumb")) == 3
    assert not web_queue.waiting(assistant.store)


@pytest.mark.parametrize("part", ["images/?q", "thumb"])
def test_retry_after_holds_across_a_restart(show, site, home, skip_time, part):
    site.add_photo("sundial")
    site.add_photo("sundial")
    site.overrides[part] = (429, b"", {"Retry-After": "900"})
    show(TEXT)
    assert len(site.paths(part)) == 1
    site.overrides.clear()
    site.requests.clear()
    restarted = Assistant(home)
    assert web_queue.waiting(restarted.store)[SUNDIAL] == pytest.approx(900, abs=60)
    skip_time(800)
    restarted.web.after_waiting(restarted.show_text(TEXT))
    assert not site.requests
    skip_time(101)
    assert show(TEXT)
    assert not site.paths("globalsymbols")


def test_one_service_in_trouble_does_not_hold_up_the_next(show, site, assistant):
    site.overrides["globalsymbols"] = (401, b"")
    site.add_photo("sundial")
    assert show(TEXT)
    assert not web_queue.waiting(assistant.store)


def test_openverse_is_asked_20_times_a_minute_and_200_a_day(home, skip_time):
    for _ in range(10):
        for _ in range(20):
            web_limits.spend(Store(home), OPENVERSE)
        with pytest.raises(TryLater):
            web_limits.spend(Store(home), OPENVERSE)
        skip_time(61)
    with pytest.raises(TryLater) as refusal:
        web_limits.spend(Store(home), OPENVERSE)
    assert refusal.value.seconds > 23 * 3600
    skip_time(refusal.value.seconds + 1)
    web_limits.spend(Store(home), OPENVERSE)


def test_a_clock_that_is_set_back_neither_ends_a_pause_nor_lengthens_it(home, skip_time):
    store = Store(home)
    web_limits.pause(store, OPENVERSE, TryLater("it asked for a pause", 600))
    skip_time(-365 * 24 * 3600)
    with pytest.raises(TryLater):
        web_limits.spend(store, OPENVERSE)
    skip_time(601)
    web_limits.spend(store, OPENVERSE)


def test_delays_double_up_to_a_limit_and_words_expire(home, skip_time):
    store, delays = Store(home), []
    web_queue.want(store, {SUNDIAL: {"openverse"}})
    for _ in range(12):
        web_queue.begin(store, SUNDIAL)
        delays.append(web_queue.waiting(store)[SUNDIAL])
    assert delays[:3] + delays[-2:] == pytest.approx([30, 60, 120, 21600, 21600], abs=5)
    skip_time(web_queue.SECONDS_KEPT + 1)
    assert not web_queue.waiting(store)


def test_the_queue_drops_its_oldest_words(home, monkeypatch):
    monkeypatch.setattr(web_queue, "MOST_TERMS", 2)
    for word in ("anvil", "trivet", "sundial"):
        web_queue.want(Store(home), {Term(word): {"openverse"}})
    assert list(web_queue.waiting(Store(home))) == [SUNDIAL, Term("trivet")]


@pytest.fixture
def stalled(site):
    """The first search gets no answer until this is called."""
    released = threading.Event()
    site.overrides["labels/search"] = lambda _: released.wait(30) and (200, [])
    yield released.set
    released.set()


def test_the_board_comes_first_and_the_picture_after(assistant, site, allowed, stalled, eventually):
    site.add_photo("sundial")
    assistant.web.start()
    board = assistant.show_text(TEXT)
    filling = assistant.web.for_reader(board)
    eventually(site.paths)
    assert filling.board == assistant.web.for_reader(board).board == board
    stalled()
    [tile] = eventually(lambda: assistant.web.filled(filling.awaited)).values()
    assert tile.picture.source == "web"


def test_a_command_waits_only_so_long(assistant, site, stalled):
    board = assistant.show_text(TEXT)
    assert assistant.web.after_waiting(board, seconds=0.2) == board
    assert list(web_queue.waiting(assistant.store)) == [SUNDIAL]


def test_the_queue_is_taken_up_after_a_restart(assistant, site, allowed, home, eventually):
    site.add_photo("sundial")
    assistant.web.look_for(assistant.show_text(TEXT))
    assert not site.requests
    Assistant(home).web.start()
    assert eventually(lambda: web_pictures.listed(assistant.store))


def test_the_worker_tries_again_by_itself(assistant, site, allowed, eventually, monkeypatch):
    monkeypatch.setattr(web_queue, "FIRST_DELAY", 0.1)
    monkeypatch.setattr("ttp_assist.choosing.web.network.SHORTEST_PAUSE", 0.1)
    site.add_photo("sundial")
    site.overrides["images/?q"] = lambda _: (
        site.overrides.clear() or (429, b"", {"Retry-After": "0"})
    )
    assistant.web.start()
    assistant.web.look_for(assistant.show_text(TEXT))
    eventually(lambda: web_pictures.listed(assistant.store))
    assert len(site.paths("images/?q")) == 2


def test_saying_no_stops_a_search_that_is_under_way(assistant, site, allowed, stalled, eventually):
    assistant.web.start()
    assistant.web.look_for(assistant.show_text(TEXT))
    eventually(site.paths)
    settings.change(assistant.store, web_allowed=False)
    stalled()
    eventually(lambda: not assistant.web._worker._running)
    assert len(site.requests) == 1


def test_a_damaged_data_folder_still_shows_the_board(assistant, allowed):
    assistant.store.path.write_bytes(b"not a database" * 100)
    board = assistant.show_text(TEXT)
    assert assistant.web.for_reader(board).board == board
