"""Backups, and everything that can go wrong with a disk."""

import io
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clipart_db.drafts import draft_folder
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


KILLED_AT_A_MOVE = """if True:
    import os, sys
    from ttp_assist.cli import main
    def kill(event, values):
        if event == "os.rename" and str(values[1]).endswith({ending!r}):
            os.kill(os.getpid(), 9)
    sys.addaudithook(kill)
    main({command!r})"""


@pytest.mark.parametrize("ending", [".db", ".sqlite"])
def test_a_killed_restore_loses_nothing_and_is_cleared_away(store, pack, tmp_path, ending):
    backup.save_backup(store, tmp_path / "backup.zip")
    people.add(store, "Anna")
    script = KILLED_AT_A_MOVE.format(ending=ending, command=["restore", "backup.zip"])
    assert run(script, cwd=tmp_path).returncode in (9, -9)
    assert names(store) == ["Anna"] and list(store.home.glob(".*"))
    people.add(store, "Ben")
    assert not list(store.home.glob(".*"))


def test_a_killed_backup_spares_the_last_one_and_is_taken_over(store, tmp_path):
    people.add(store, "Anna")
    file = tmp_path / "backup.zip"
    file.write_bytes(b"the last one")
    run(KILLED_AT_A_MOVE.format(ending=".zip", command=["backup", str(file)]))
    assert file.read_bytes() == b"the last one"
    backup.save_backup(store, file)
    assert sorted(tmp_path.iterdir()) == [file, store.home]


def test_a_draft_in_use_is_spared_however_old_it_looks(store):
    with draft_folder(store.home) as draft:
        (draft / "work").touch()
        os.utime(draft, (0, 0))
        people.add(store, "Anna")
        run("from ttp_assist.cli import main; main(['people', 'add', 'Ben'])", check=True)
        assert (draft / "work").exists()


def test_a_restore_waits_for_a_write_that_is_under_way(store):
    people.add(store, "Anna")
    restoring = threading.Thread(target=backup.restore, args=(store, io.BytesIO(backup_of(store))))
    with store.writing() as db:
        db.execute("UPDATE people SET name = 'Ben'")
        restoring.start()
        restoring.join(0.5)
        assert restoring.is_alive()
    restoring.join()
    assert names(store) == ["Anna"]


def test_a_backup_that_was_unzipped_and_zipped_again_is_restored(store, pack, tmp_path):
    people.add(store, "Anna")
    again, new = io.BytesIO(), Store(tmp_path / "new")
    with ZipFile(io.BytesIO(backup_of(store))) as first, ZipFile(again, "w") as second:
        for name in first.namelist():
            second.writestr(f"My backup/{name}", first.read(name))
        second.writestr("My backup/packs/._pets.sqlite", "litter")
    backup.restore(new, again)
    assert names(new) == ["Anna"]
    assert [file.name for file in (new.home / "packs").iterdir()] == ["pets.sqlite"]


@posix
def test_a_backup_and_a_folder_made_by_an_install_are_private(store, pack, tmp_path):
    backup.save_backup(store, tmp_path / "backup.zip")
    assert [path.stat().st_mode & 0o077 for path in (store.home, tmp_path / "backup.zip")] == [0, 0]


def test_an_empty_folder_never_replaces_a_backup(store, tmp_path):
    (tmp_path / "backup.zip").write_bytes(b"the last one")
    with pytest.raises(TtpError, match="Nothing is saved"):
        backup.save_backup(store, tmp_path / "backup.zip")
    assert (tmp_path / "backup.zip").read_bytes() == b"the last one"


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
