import io
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import httpx
import pytest
from PIL import Image

from kiosk.app import LONG_JOBS_IN_LINE, PHOTOS_IN_LINE
from kiosk.line import Line
from ttp_assist.errors import TtpError
from ttp_assist.limits import check_text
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


def test_long_jobs_wait_their_turn_and_hold_up_no_photo_or_sentence(app, client, sign):
    def send(text=None, photo=None):
        data = {"text": text} if text else {"photo": (io.BytesIO(photo), "file")}
        return client.post("/api/show", data=data).status_code

    Image.open(io.BytesIO(sign("NO DOGS"))).save(pdf := io.BytesIO(), "PDF")
    long_text, release = "No dogs. " * 600, Event()
    jobs = [app.extensions["long_line"].join(release.wait) for _ in range(LONG_JOBS_IN_LINE)]
    try:
        assert [send(long_text), send(photo=pdf.getvalue())] == [503, 503]
        assert [send("No dogs"), send(photo=sign("NO DOGS"))] == [200, 200]
        assert send(long_text * 20) == 413
    finally:
        release.set()
    jobs[-1].result()
    assert [send(long_text), send(photo=pdf.getvalue())] == [200, 200]


def test_a_job_apart_has_its_own_process_and_its_refusals_come_back():
    line = Line(1)
    assert line.join_apart(os.getpid).result() != os.getpid()
    with pytest.raises(TtpError, match="empty"):
        line.join_apart(partial(check_text, "")).result()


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
