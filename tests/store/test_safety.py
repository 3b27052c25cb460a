"""Backups, and everything that can go wrong with a disk."""

import io
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ttp_assist.assistant import Assistant
from ttp_assist.errors import TtpError
from ttp_assist.store import (
    Conflict,
    StorageError,
    Store,
    backup,
    boards,
    catalogue,
    people,
    pictures,
)
from ttp_assist.store import settings as saved_settings
from ttp_assist.store.printing import export_saved

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def backup_of(store):
    data = io.BytesIO()
    backup.write_backup(store, data)
    return data.getvalue()


def names(store):
    return [person.name for person in people.listed(store)]


def run(script, **options):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, **options)


def test_a_backup_restores_everything_on_a_new_box(assistant, store, pack, photo, board, tmp_path):
    anna = people.add(store, "Anna").id
    pictures.add(store, photo(), ["cup"], anna)
    saved_settings.change(store, skin="dark", web_allowed=False)
    saved = board("Find the cup", person=anna)
    new = Assistant(tmp_path / "new")
    backup.restore(new.store, io.BytesIO(backup_of(store)))
    assert new.settings == assistant.settings
    shown = [box.show_text("A dog and a cup", person=anna) for box in (assistant, new)]
    assert shown[0] == shown[1]
    assert {tile.picture.source for tile in shown[1].tiles()} == {"pack", "own"}
    restored = boards.get(new.store, saved.id)
    assert export_saved(new.store, restored, "svg", {}) == export_saved(store, saved, "svg", {})


def test_a_restore_keeps_what_it_replaces_and_outdates_open_pages(desk, store, board):
    saved = board("Feed the dog")
    data = backup_of(store)
    people.add(store, "Anna")
    earlier = backup.restore(store, io.BytesIO(data))
    assert names(store) == [] and b"Anna" in earlier.read_bytes()
    with pytest.raises(Conflict):
        desk.save(saved, replace(saved.sheet, title="Late"))


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(where=st.floats(0, 1, exclude_max=True), byte=st.integers(0, 255), cut=st.booleans())
def test_a_damaged_backup_changes_nothing(store, where, byte, cut):
    if not store.path.exists():
        people.add(store, "Anna")
    data, before = bytearray(backup_of(store)), store.path.read_bytes()
    at = int(where * len(data))
    data[at : None if cut else at + 1] = [byte]
    try:
        backup.restore(store, io.BytesIO(data))
    except TtpError:
        assert store.path.read_bytes() == before
    assert names(store) == ["Anna"]


@pytest.mark.parametrize("sql", ["DROP TABLE choices", "PRAGMA user_version = 999"])
def test_a_backup_of_something_else_is_refused(store, tmp_path, sql):
    other = Store(tmp_path / "other")
    with other.writing() as db:
        db.execute(sql)
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.write(other.path, other.path.name)
    with pytest.raises(TtpError):
        backup.restore(store, data)
    assert not store.path.exists()


def test_a_kill_in_the_middle_of_a_write_loses_nothing(store):
    people.add(store, "Anna")
    size = store.path.stat().st_size
    run("""if True:
        import os
        from ttp_assist.store import Store
        with Store().writing() as db:
            db.execute("DELETE FROM people")
            db.execute("INSERT INTO artwork VALUES ('big', zeroblob(8000000))")
            os.kill(os.getpid(), 9)""")
    assert store.path.stat().st_size > size, "the half-written change had reached the file"
    assert names(store) == ["Anna"]


def test_a_kill_in_the_middle_of_a_restore_loses_nothing(store, pack, tmp_path):
    backup.save_backup(store, tmp_path / "backup.zip")
    people.add(store, "Anna")
    script = """if True:
        import os, sys
        from ttp_assist.store import Store, backup
        def kill_at_the_last_move(event, values):
            if event == "os.rename" and str(values[1]).endswith(".db"):
                os.kill(os.getpid(), 9)
        sys.addaudithook(kill_at_the_last_move)
        backup.restore(Store(), open("backup.zip", "rb"))"""
    assert run(script, cwd=tmp_path).returncode in (9, -9)
    assert names(store) == ["Anna"]


@posix
def test_a_full_disk_is_named_and_changes_nothing(store, photo, tmp_path):
    people.add(store, "Anna")
    (tmp_path / "cup.jpg").write_bytes(photo())
    script = f"""if True:
        import resource
        from ttp_assist.cli import main
        resource.setrlimit(resource.RLIMIT_FSIZE, ({store.path.stat().st_size},) * 2)
        main(["pictures", "add", "cup.jpg"])"""
    result = run(script, cwd=tmp_path)
    assert result.returncode == 2 and "disk is full" in result.stderr
    assert names(store) == ["Anna"] and pictures.listed(store) == []


@posix
def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written():
    script = """if True:
        import os
        from pathlib import Path
        from ttp_assist.store import Store, people
        if os.getuid() == 0:
            os.setuid(65534)  # Root ignores permissions.
        print(people.listed(Store(Path.cwd()))[0].name)
        people.add(Store(Path.cwd()), "Ben")"""
    with TemporaryDirectory() as folder:
        people.add(Store(Path(folder)), "Anna")
        Path(folder).chmod(0o555)
        result = run(script, cwd=folder)
    assert result.stdout == "Anna\n"
    assert "cannot be written, so nothing was changed" in result.stderr


def test_a_damaged_database_is_named_spares_readers_and_can_be_restored(assistant, store):
    people.add(store, "Anna")
    data = backup_of(store)
    store.path.write_bytes(b"not a database" * 500)
    with pytest.raises(StorageError, match="damaged"):
        catalogue.listed(store)
    assert assistant.show_text("No dogs").cards
    backup.restore(store, io.BytesIO(data))
    assert names(store) == ["Anna"]


def test_the_first_releases_data_folder_still_opens(desk, store, home):
    home.mkdir()
    with closing(sqlite3.connect(store.path)) as connection:
        connection.executescript(Path(__file__).with_name("first-release.sql").read_text("utf-8"))
    [entry] = catalogue.for_reader(store, people.named(store, "Anna").id)
    saved = boards.get(store, entry.id)
    assert (saved.sheet.title, saved.confirmation.by) == ("Morning", "Sam")
    assert {tile.picture.source for tile in entry.cover.tiles} == {"own"}
    assert export_saved(store, saved, "pdf", {}).startswith(b"%PDF")
    assert desk.assistant.settings.skin == "dark"
    assert desk.save(saved, replace(saved.sheet, title="Evening")).draft
