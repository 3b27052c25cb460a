"""Every route against every role. A new route needs a caregiver unless it is named here."""

import re

import pytest

from ttp_assist.store import people, screens

FOR_ANYONE = r"/(static/.*|font/.*|picture/.*|pair|login|logout)"
FOR_DISPLAYS = r"/(api/health|api/show|display|display/feed|tile/.*|web/.*)"
FOR_READERS = r"/(|type|examples|boards|boards/<int:board>|options.*|show|collage|speak)"
JSON = {"Accept": "application/json"}


def requests_for(app):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield rule.rule, method, re.sub(r"<.*?>", "1", path)


@pytest.mark.parametrize(
    ("role", "reach"),
    [
        ("stranger", [FOR_ANYONE]),
        ("through a proxy", [FOR_ANYONE]),
        ("stranger, no PIN set", [FOR_ANYONE]),
        ("unpaired", [FOR_ANYONE]),
        ("display", [FOR_ANYONE, FOR_DISPLAYS]),
        ("box on the display", [FOR_ANYONE, FOR_DISPLAYS]),
        ("reader", [FOR_ANYONE, FOR_DISPLAYS, FOR_READERS]),
        ("box", [FOR_ANYONE, FOR_DISPLAYS, FOR_READERS]),
        ("box, no PIN set", [".*"]),
        ("caregiver", [".*"]),
    ],
)
def test_every_route(app, store, stranger, paired, request, role, reach):
    the_pin = None if "no PIN" in role else request.getfixturevalue("the_pin")

    def arrive():
        client = app.test_client() if "box" in role or "proxy" in role else stranger()
        if role in ("reader", "unpaired", "display"):
            client = paired(screen=screens.add(store, "Hall").id if role == "display" else None)
        if role == "unpaired":
            assert client.get("/").status_code == 200
            with store.writing() as db:
                db.execute("DELETE FROM devices")
        if role == "through a proxy":
            client.environ_base["HTTP_X_FORWARDED_FOR"] = "192.0.2.7"
        if role == "box on the display":
            client.get("/display")
        if role == "caregiver":
            client.post("/login", data={"pin": the_pin})
        return client

    client, wrong = arrive(), []
    for rule, method, path in requests_for(app):
        status = client.open(path, method=method, headers=JSON).status_code
        allowed = any(re.fullmatch(pattern, rule) for pattern in reach)
        if (status != 401) != allowed or status == 500:
            wrong.append((method, rule, status))
        if path in ("/logout", "/display") and role in ("caregiver", "box", "reader"):
            client.delete_cookie("ttp-assist")
            client = client if role == "reader" else arrive()
    assert not wrong


def test_every_post_but_the_api_needs_the_csrf_token(app, client):
    app.config["WTF_CSRF_ENABLED"] = True
    for rule, method, path in requests_for(app):
        if method == "POST" and rule != "/api/show":
            assert "out of date" in client.post(path, headers=JSON).json["error"], rule


def test_a_stranger_is_sent_to_a_page_that_holds_nothing(stranger, save_board):
    save_board("Brush your teeth", title="Private title")
    for path in ("/", "/boards/1", "/display", "/studio", "/studio/none", "/none"):
        answer = stranger().get(path, follow_redirects=True)
        assert answer.request.path in ("/pair", "/login")
        assert "Private" not in answer.text


def test_a_device_sees_its_own_boards_and_everyones(client, store, paired, save_board):
    first, second = (people.add(store, name).id for name in ("Room 1", "Room 2"))
    everyones, own, others = (save_board("Go to bed", person=p).id for p in (None, first, second))
    draft = save_board("Take two tablets at night", "medicine-chart", first).id
    tablet = paired(person=first)
    found = {board for board in range(1, 6) if tablet.get(f"/boards/{board}").status_code == 200}
    assert found == {everyones, own}
    listed = set(map(int, re.findall(r'href="/boards/(\d+)', tablet.get("/boards").text)))
    assert listed == found
    assert not {others, draft} & listed
    assert client.get(f"/boards/{own}").status_code == 404


@pytest.mark.parametrize(
    "trace",
    [
        {"headers": {"Forwarded": "for=192.0.2.7"}},
        {"headers": {"X-Forwarded-For": "127.0.0.1"}},
        {"headers": {"X-Forwarded-Proto": "https"}},
        {"headers": {"X-Real-IP": "192.0.2.7"}},
        {"headers": {"Via": "1.1 proxy"}},
        {"headers": {"Host": "192.0.2.1:8765"}},
        {"environ_overrides": {"SERVER_PROTOCOL": "HTTP/1.0"}},
        {"environ_overrides": {"REMOTE_ADDR": "127.0.0.2"}},
    ],
)
def test_nothing_relayed_passes_for_the_box(client, trace):
    assert client.get("/studio").status_code == 200
    assert client.get("/studio", **trace).location == "/login"
    assert client.post("/api/show", json={"text": "No dogs"}, **trace).status_code == 401


def test_behind_a_declared_proxy_nobody_is_the_box(app, client, the_pin):
    app.config["PROXY"] = origin = "https://kiosk.test"
    assert client.get("/").location == "/pair"
    client.post("/login", data={"pin": the_pin}, headers={"Origin": origin})
    assert client.get("/studio").status_code == 200


@pytest.mark.parametrize(
    ("lan", "host", "known"),
    [
        (False, "localhost:8765", True),
        (False, "[::1]:8765", True),
        (False, "192.0.2.1", False),
        (True, "192.0.2.1:8765", True),
        (True, "site.invalid", False),
        (True, "127.0.0.1.site.invalid", False),
        (True, "[", False),
    ],
)
def test_host_names(app, client, lan, host, known):
    app.config["LAN"] = lan
    answer = client.get("/static/base.css", environ_overrides={"HTTP_HOST": host})
    assert answer.status_code == (200 if known else 400)


def test_a_stranger_cannot_upload(stranger):
    assert stranger().post("/login", data={"pin": "1" * 20_000}).status_code == 413


def test_pages_allow_no_inline_script_and_are_not_cached(client):
    headers = client.get("/").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_the_log_holds_no_user_text(app, client, caplog, monkeypatch):
    def fail(text, **_):
        raise KeyError(text)

    monkeypatch.setattr(app.extensions["assistant"], "show_text", fail)
    assert client.post("/api/show?q=private", json={"text": "private words"}).status_code == 500
    assert "KeyError in api.show" in caplog.text
    assert "private" not in caplog.text
