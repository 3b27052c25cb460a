import io

import pytest
from click.testing import CliRunner

from kiosk.access import logins
from ttp_assist.cli import main
from ttp_assist.store import backup, pin


@pytest.fixture
def later(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(logins, "monotonic", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


def log_in(client, digits):
    return client.post("/login", data={"pin": digits}).status_code


def in_studio(client):
    return client.get("/studio").status_code == 200


def test_it_is_set_on_the_box_alone_and_stored_hashed(client, stranger, home):
    form = {"pin": "135790", "again": "135790"}
    assert stranger().post("/studio/devices/pin", data=form).location == "/login"
    assert client.post("/studio/devices/pin", data=form | {"again": "1"}).status_code == 400
    assert client.post("/studio/devices/pin", data={"pin": "12", "again": "12"}).status_code == 400
    client.post("/studio/devices/pin", data=form)
    assert in_studio(client)
    assert not any(b"135790" in file.read_bytes() for file in home.iterdir())
    laptop = stranger()
    assert log_in(laptop, "135790") == 303
    assert laptop.post("/studio/devices/pin", data=form).status_code == 403


def test_guessing_slows_down_and_cannot_lock_the_box_out(client, stranger, the_pin, later):
    assert [log_in(stranger(), "000000") for _ in range(6)] == [403] * 5 + [429]
    assert log_in(stranger(), the_pin) == 429
    assert log_in(client, the_pin) == 303
    later(31)
    assert log_in(stranger(), "000000") == 403
    later(31)
    assert log_in(stranger(), the_pin) == 429
    later(31)
    assert log_in(stranger(), the_pin) == 303


def test_a_login_ends_when_idle_or_locked(app, client, the_pin, later):
    log_in(client, the_pin)
    for _ in range(2):
        later(logins.IDLE_SECONDS - 1)
        assert in_studio(client)
    later(logins.IDLE_SECONDS + 1)
    assert not in_studio(client)
    log_in(client, the_pin)
    copy = app.test_client()
    copy.set_cookie("ttp-assist", client.get_cookie("ttp-assist").value)
    client.post("/logout")
    assert not in_studio(client)
    assert not in_studio(copy)


def test_the_command_line_resets_it(client, the_pin):
    log_in(client, the_pin)
    assert CliRunner().invoke(main, ["pin", "set"], input="999999\n999999\n").exit_code == 0
    assert not in_studio(client)
    assert [log_in(client, the_pin), log_in(client, "999999")] == [403, 303]


def test_neither_a_restore_nor_damage_unlocks_the_studio(client, store, save_board):
    save_board("Go to bed")
    backup.write_backup(store, earlier := io.BytesIO())
    pin.change(store, "246810")
    backup.restore(store, earlier)
    assert not in_studio(client)
    store.path.write_bytes(b"damaged" * 1000)
    assert client.get("/studio").location == "/login"
    assert client.get("/").status_code == 200
    (store.home / pin.FILE_NAME).write_bytes(b"")
    assert log_in(client, "") == 403


def test_a_tablet_or_the_box_handed_back_to_its_reader_is_locked(client, paired, the_pin):
    for device in (paired(), client):
        log_in(device, the_pin)
        assert in_studio(device)
        device.get("/")
        assert not in_studio(device)
