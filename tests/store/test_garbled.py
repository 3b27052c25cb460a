"""Changed bytes and values, in the database and in imported boards."""

import io
import json
import random
import sqlite3
from contextlib import closing, suppress
from zipfile import ZIP_LZMA, ZipFile

import pytest

from ttp_assist.errors import TtpError
from ttp_assist.store import StorageError, Store, backup, boards, catalogue, people
from ttp_assist.store.printing import export_saved


def zipped(database, **options):
    file = io.BytesIO()
    with ZipFile(file, "w", **options) as archive:
        archive.writestr("ttp-assist.db", database)
    return file


def everything(store):
    entries = catalogue.listed(store)
    saved = [boards.get(store, entry.id) for entry in entries]
    svgs = [boards.kept_svgs(store, each) for each in saved]
    return [entry.cover for entry in entries], saved, svgs, people.names(store)


def test_a_garbled_database_is_read_or_named_and_never_restored_unreadable(store, board, tmp_path):
    board("No dogs")
    whole, chance = store.path.read_bytes(), random.Random(0)
    used = [place for place, byte in enumerate(whole) if byte]
    other, refused = Store(tmp_path / "other"), 0
    for _ in range(40):
        garbled = bytearray(whole)
        garbled[chance.choice(used)] = chance.randrange(256)
        store.path.write_bytes(garbled)
        with suppress(TtpError):
            everything(store)
        before = sorted(other.home.glob("*"))
        try:
            backup.restore(other, zipped(garbled))
        except TtpError:
            refused += 1
            assert sorted(other.home.glob("*")) == before
        else:
            everything(other)
    assert refused


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE versions SET sheet = x'00'",
        "UPDATE artwork SET svg = replace(svg, '1', '2')",
        "UPDATE boards SET cover = '{'",
        "UPDATE boards SET title = CAST(x'ff' AS TEXT)",
    ],
)
def test_garbled_work_never_replaces_a_good_backup(store, board, tmp_path, damage):
    board("No dogs")
    file = tmp_path / "backup.zip"
    backup.save_backup(store, file)
    good = file.read_bytes()
    with closing(sqlite3.connect(store.path)) as connection, connection:
        connection.execute(damage)
    with pytest.raises(StorageError, match="damaged"):
        backup.save_backup(store, file)
    assert file.read_bytes() == good


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_an_import_with_odd_values_is_usable_or_changes_nothing(desk, store, board):
    exported = export_saved(store, board("Take 2 tablets at 8 am."), "obf", {})
    chance = random.Random(0)
    for _ in range(25):
        grid, before = json.loads(exported), store.path.read_bytes()
        holder, key = chance.choice(list(places(grid)))
        holder[key] = chance.choice([None, "", -1, 1e308, [], {}, "\ud800", "\0", "<&>"])
        try:
            [saved] = desk.import_boards(json.dumps(grid).encode(), None)
        except TtpError:
            assert store.path.read_bytes() == before
        else:
            assert b"<svg" in export_saved(store, saved, "svg", {})


def test_a_packing_that_has_no_bound_is_refused(store):
    people.add(store, "Anna")
    with pytest.raises(TtpError, match="not a backup"):
        backup.restore(store, zipped(store.path.read_bytes(), compression=ZIP_LZMA))
