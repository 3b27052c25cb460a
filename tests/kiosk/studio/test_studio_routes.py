import io
from zipfile import ZipFile

import pytest

from ttp_assist.store import boards, people, pictures, settings


@pytest.fixture
def client(app):
    app.config["WTF_CSRF_ENABLED"] = False
    client = app.test_client()
    client.post("/studio/boards", data={"starter": "morning"})
    return client


TILE = {"revision": 1, "step": 0, "card": 0, "tile": 0}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("boards", {"form": "poster"}),
        ("boards", {"person": 9}),
        ("boards", {"person": "9" * 30}),
        ("boards/import", {}),
        ("boards/import", {"file": (io.BytesIO(b"{}"), "a.obf")}),
        ("boards/1/write", {"revision": 7, "title": "", "text": "Sit"}),
        ("boards/1/write", {"revision": 1, "title": "", "text": " " * 100_001}),
        ("boards/1/form", {"revision": 1, "form": "poster"}),
        ("boards/1/move", {"revision": 1, "step": 0, "to": -1}),
        ("boards/1/join", {"revision": 1, "step": 0}),
        ("boards/1/remove", {"revision": 1, "step": "last"}),
        ("boards/1/tile", TILE | {"tile": 9}),
        ("boards/1/tile", TILE | {"picture": "drawn:nothing at all"}),
        ("boards/1/tile", TILE | {"mark": "maybe"}),
        ("boards/1/tile", TILE | {"number": "lots"}),
        ("boards/1/doses", {"revision": 1, "by": "Sam"}),
        ("people/add", {"name": " "}),
        ("pictures/own:0/words", {"words": "cup"}),
        ("settings", {"skin": "green"}),
        ("settings/packs/install", {"file": (io.BytesIO(b"torn"), "a.zip")}),
        ("settings/restore", {"file": (io.BytesIO(b"torn"), "a.zip")}),
    ],
)
def test_a_mistake_is_refused_and_changes_nothing(client, store, path, fields):
    before = store.path.read_bytes()
    assert 400 <= client.post(f"/studio/{path}", data=fields).status_code < 500
    assert store.path.read_bytes() == before


def test_a_pack_is_installed_ordered_and_removed(app, client, store, sign):
    def source():
        return app.extensions["assistant"].library.picture("dog").source

    pack = io.BytesIO()
    with ZipFile(pack, "w") as archive:
        archive.writestr("dog.jpg", sign("dog"))
    client.post(
        "/studio/settings/packs/install", data={"file": (io.BytesIO(pack.getvalue()), "pets.zip")}
    )
    assert source() == "pack" and "Pictures installed: 1." in client.get("/studio/settings").text
    client.post("/studio/settings/packs/earlier", data={"pack": "built-in"})
    assert settings.load(store).pack_order == ("built-in", "pets") and source() != "pack"
    client.post("/studio/settings/packs/remove", data={"pack": "pets"})
    assert "pets" not in client.get("/studio/settings").text.replace(str(store.home), "")


def test_a_copy_has_the_same_pictures(client, store):
    client.post("/studio/boards/1/copy")
    original, copy = (boards.get(store, id_) for id_ in (1, 2))
    assert (copy.board, copy.snapshot) == (original.board, original.snapshot)


def test_settings_still_opens_for_a_restore_when_the_database_is_damaged(client, store):
    backup = client.get("/studio/settings/backup").data
    store.path.write_bytes(b"not a database" * 500)
    assert "damaged" in client.get("/studio").text
    assert "Restore a backup" in client.get("/studio/settings").text
    client.post("/studio/settings/restore", data={"file": (io.BytesIO(backup), "backup.zip")})
    assert boards.get(store, 1).sheet.title == "Morning routine"


def test_a_preview_draws_only_the_steps_that_are_new(client, store):
    held, text = (
        client.get("/studio/boards/1/latest").json["order"],
        boards.get(store, 1).sheet.text,
    )
    lines = text.splitlines()
    fields = {"revision": 1, "title": "", "held": " ".join(held)}
    fields["text"] = "\n".join([*lines[:2], "Find the dog", *lines[2:]])
    answer = client.post("/studio/boards/1/preview", data=fields).json
    [(key, markup)] = answer["drawn"].items()
    assert answer["order"] == [*held[:2], key, *held[2:]] and "Find the dog" in markup
    assert boards.get(store, 1).sheet.text == text


def test_updating_pictures_that_are_up_to_date_changes_nothing(client):
    assert client.post("/studio/boards/1/redraw", data={"revision": 1}).json["revision"] == 1


def test_photos_are_found_by_their_words_and_their_person(client, store, sign):
    anna = people.add(store, "Anna").id
    photos = [
        pictures.add(store, sign("CAFE"), ["Café"], anna),
        pictures.add(store, sign("BUS"), ["bus"]),
    ]

    def found(query):
        page = client.get(f"/studio/pictures?{query}").text
        return [photo.words[0] for photo in photos if photo.id in page]

    assert [found(query) for query in ("", "q=cafe", f"person={anna}", "person=")] == [
        ["Café", "bus"],
        ["Café"],
        ["Café"],
        ["bus"],
    ]
