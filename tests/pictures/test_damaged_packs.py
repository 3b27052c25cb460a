"""Seeded damage to everything that a pack is made from."""

import random
import sqlite3
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from clipart_db.errors import LibraryError, UnknownPicture
from clipart_db.packs.install import install
from clipart_db.packs.labels import labels_of
from clipart_db.packs.safe_svg import UnusablePicture, from_raster


def damaged(data, times):
    chance = random.Random(0)
    for _ in range(times):
        copy = bytearray(data)
        copy[chance.randrange(len(copy))] = chance.randrange(256)
        yield bytes(copy)


def test_a_damaged_zip_is_installed_or_changes_nothing(home, make_pack):
    source = Path(make_pack("dog.svg", "cat.png"))
    installed = install(home, str(source)).pack.path
    for data in damaged(source.read_bytes(), 15):
        source.write_bytes(data)
        before = installed.read_bytes()
        try:
            assert install(home, str(source)).pack.size()
        except LibraryError:
            assert installed.read_bytes() == before
        assert list(installed.parent.iterdir()) == [installed]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_photo_with_any_tag_in_the_wrong_type_is_used_or_left_out():
    exif, file = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.XResolution] = 6, 72.0
    Image.new("RGB", (8, 4)).save(file, "JPEG", exif=exif)
    for tag in range(256):
        with suppress(UnusablePicture):
            data = file.getvalue().replace(b"\x01\x1a\x00\x05", bytes([1, tag, 0, 5]))
            assert from_raster(data).startswith("<svg")


def test_an_index_with_old_line_ends_is_read_and_an_endless_one_refused():
    assert not labels_of(["dog.svg"], "symbol-en,rated\rdog,1\r")
    with pytest.raises(LibraryError, match="damaged"):
        labels_of(["dog.svg"], 'symbol-en\n"' + "x" * 200_000)


@pytest.mark.parametrize(
    "index", ["symbol-en;rated\ndog;1", "Symbols\nsymbol-en,rated\ndog,1", "symbol-en\ndog"]
)
def test_an_index_that_no_longer_gives_the_ratings_is_refused(index):
    with pytest.raises(LibraryError, match="as published"):
        labels_of(["dog.svg"], index)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_credit_reads_the_same_however_it_was_saved(home, make_pack, encoding):
    source = make_pack("dog.svg", contents={"credit.txt": "© Zoë Ray".encode(encoding)})
    assert install(home, source).pack.credit == "© Zoë Ray"


def test_a_garbled_picture_in_an_installed_pack_is_unknown(home, make_pack):
    pack = install(home, make_pack("dog.svg")).pack
    with closing(sqlite3.connect(pack.path)) as connection, connection:
        connection.execute("update artwork set svg = x'00'")
    with pytest.raises(UnknownPicture):
        pack.svg("dog")
