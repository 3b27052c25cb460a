import io

import pytest

from kiosk.app import LARGEST_UPLOAD


def test_text_gives_a_board_and_stores_nothing(client, home):
    before = sorted(home.iterdir())
    [card] = client.post("/api/show", json={"text": "No dogs"}).json["cards"]
    assert [(tile["lemma"], tile["mark"]) for tile in card["tiles"]] == [("dog", "no")]
    assert sorted(home.iterdir()) == before


def test_a_forms_line_breaks_are_as_they_were_typed(client):
    answer = client.post("/api/show", data={"text": "No dogs\r\nNo cats"})
    assert answer.json["text"] == "No dogs\nNo cats"


def test_photo_gives_a_board(client, sign):
    answer = client.post("/api/show", data={"photo": (io.BytesIO(sign("NO DOGS")), "a.jpg")})
    assert answer.json["cards"][0]["tiles"][0]["mark"] == "no"


def test_health_waits_for_the_models(app, client):
    assert client.get("/api/health").status_code == 503
    app.extensions["assistant"].load()
    assert client.get("/api/health").status_code == 200


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"json": []},
        {"json": {"text": 5}},
        {"json": {"text": "No dogs", "kind": ["sign"]}},
        {"json": {"text": "a " * 60_000}},
        {"data": "[" * 100_000, "content_type": "application/json"},
        {"data": {"photo": (io.BytesIO(b"x"), "a.jpg"), "region": "0,0,nan,1"}},
        {"data": "{", "content_type": "application/json"},
        {"data": {"photo": (io.BytesIO(b""), "a.jpg")}},
        {"data": {"photo": (io.BytesIO(b"not a photo"), "a.jpg")}},
        {"data": b" " * (LARGEST_UPLOAD + 1), "content_type": "application/json"},
    ],
)
def test_bad_input_gets_one_sentence(client, request_):
    answer = client.post("/api/show", **request_)
    assert 400 <= answer.status_code < 500
    assert answer.json["error"].endswith(".")


def test_other_hosts_and_sites_are_refused(client):
    assert client.get("/", headers={"Host": "kiosk.invalid"}).status_code == 400
    from_elsewhere = {"Origin": "http://site.invalid"}
    assert client.post("/api/show", json={"text": "a"}, headers=from_elsewhere).status_code == 403
    assert client.post("/show", data={"text": "No dogs"}).status_code == 400


def test_only_tiles_that_were_shown_can_be_fetched(client):
    assert client.get("/tile/made.up.svg").status_code == 404
