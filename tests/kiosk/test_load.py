import io
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx
import pytest

from kiosk.app import PHOTOS_IN_LINE
from ttp_assist.store import screens


@pytest.fixture
def full_line(app):
    release = Event()
    jobs = [app.extensions["photo_line"].join(release.wait) for _ in range(PHOTOS_IN_LINE)]
    yield lambda: (release.set(), jobs[-1].result())
    release.set()


def test_a_full_line_says_please_wait_and_text_goes_past(client, sign, full_line):
    def send():
        return client.post("/api/show", data={"photo": (io.BytesIO(sign("NO DOGS")), "a.jpg")})

    refused = send()
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
    assert "please wait" in refused.json["error"]
    assert client.post("/api/show", json={"text": "No dogs"}).status_code == 200
    full_line()
    assert send().status_code == 200


def test_twenty_displays_and_five_readers_at_once(address, store, save_board, sign):
    screens.assign(store, screens.add(store, "Hall").id, save_board("Go to bed").id)
    things = ["DOGS", "CATS", "FOOD", "BALLS", "HORSES"]
    photos = [sign(f"NO {thing}") for thing in things]

    http = httpx.Client(base_url=address, trust_env=False, timeout=120)

    def read(photo):
        return http.post("/api/show", files={"photo": photo}).json()["text"]

    def watch(_):
        return http.get("/display/feed").json()["html"]

    with http, ThreadPoolExecutor(25) as pool:
        texts, pages = pool.map(read, photos), pool.map(watch, range(100))
        assert list(texts) == [f"NO {thing}" for thing in things]
        assert all("Go to bed" in page for page in pages)
