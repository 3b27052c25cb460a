import json
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from clipart_db.own import bare_jpeg, photo_svg
from ttp_assist.errors import TooLarge, TtpError
from ttp_assist.export import ExportOptions, export
from ttp_assist.export.open_board import read
from ttp_assist.export.raster import data_uri, to_image


def png(colour):
    file = BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


def zipped(files):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def grid(*images, **fields):
    buttons = [{"id": n, "label": f"b{n}", "image_id": n} for n in range(len(images))]
    numbered = [{"id": n, **image} for n, image in enumerate(images)]
    return json.dumps({"name": "Words", "buttons": buttons, "images": numbered} | fields).encode()


def colours(imported):
    svgs = (t.picture and imported.artwork[t.picture.id] for t in imported.board.tiles())
    return [svg and to_image(svg, 8).getpixel((4, 4))[:3] for svg in svgs]


def test_a_package_has_what_other_aids_need(make):
    board = make.board(*[make.dose_card()] * 8)
    archive = ZipFile(BytesIO(export(board, "obz", make.artwork)))
    manifest = json.loads(archive.read("manifest.json"))
    paths = manifest["paths"]["boards"]
    assert len(paths) == 2 and manifest["root"] in paths.values() and "root" not in paths
    for path in paths.values():
        page = json.loads(archive.read(path))
        assert (page["format"], page["locale"], page["sounds"]) == ("open-board-0.1", "en", [])
        order = page["grid"]["order"]
        assert [len(row) for row in order] == [page["grid"]["columns"]] * page["grid"]["rows"]
        assert [cell for row in order for cell in row if cell] == [b["id"] for b in page["buttons"]]
        assert all(button["label"] for button in page["buttons"])
        assert page["buttons"][-1]["load_board"]["path"] in set(paths.values()) - {path}
        for image in page["images"]:
            assert image["path"].startswith("images/") and image["content_type"] == "image/png"
            assert Image.open(archive.open(image["path"])).size == (image["width"], image["height"])


@pytest.mark.parametrize("format", ["obf", "obz"])
def test_an_export_imports_again_with_its_marks_and_doses(varied, make, format):
    ((title, board, artwork),) = read(
        export(varied, format, make.artwork, ExportOptions(title="Zoë"))
    )

    def facts(cards):
        return [(c.text, c.dose, c.unsure, c.role, [t.caption for t in c.tiles]) for c in cards]

    assert (title, board.kind) == ("Zoë", varied.kind)
    assert board.cards[0].text == varied.notice.text
    assert facts(board.cards[1:]) == facts(varied.cards)
    no_dogs = board.cards[2].tiles[0].picture
    assert no_dogs.credit == "Discs, CC0"
    red, green, blue, _ = to_image(artwork[no_dogs.id], 100).getpixel((50, 50))
    assert red > 190 and green < 30 and blue < 50  # the slash


@pytest.mark.parametrize("folder", ["", "My boards/"])
def test_pictures_come_from_data_then_path_and_never_from_an_address(folder):
    page = grid(
        {"data": data_uri(png("red"), "image/png"), "path": "images/b.png"},
        {"path": "images/b.png"},
        {},
        {"url": "http://pictures.invalid/a.png"},
        {"path": "../outside.png"},
        {"data": "data:image/png;base64,AAAA"},
    )
    manifest = json.dumps({"root": "a.obf", "paths": {"images": {"2": "images/b.png"}}})
    files = {
        "manifest.json": manifest,
        "a.obf": page,
        "images/b.png": png("blue"),
        "._a.obf": "litter",
    }
    (imported,) = read(zipped({folder + name: content for name, content in files.items()}))
    assert colours(imported) == [(255, 0, 0), (0, 0, 255), (0, 0, 255), None, None, None]


def test_buttons_follow_the_grid_and_hidden_ones_stay_out():
    buttons = [
        {"id": 0, "label": "zero"},
        {"id": "1", "label": "one"},
        {"id": 2, "label": "x", "hidden": True},
    ]
    data = b"\xef\xbb\xbf" + grid(buttons=buttons, grid={"order": [[1, None], [2, 0]]})
    assert [card.text for card in read(data)[0].board.cards] == ["one", "zero"]


def test_an_svg_picture_loses_its_script_and_links():
    svg = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="go()">
    <script>go()</script><image href="photo.png"/><rect width="9" height="9" fill="red"/></svg>"""
    (imported,) = read(grid({"data": data_uri(svg, "image/svg")}))
    assert not any("go()" in kept or "photo.png" in kept for kept in imported.artwork.values())


@pytest.mark.parametrize(
    "data",
    [b"", b"PK\x03\x04", b"[]", b"{}", b"[" * 100_000, png("red"), zipped({"a.txt": "a"})],
    ids=["empty", "cut short", "list", "no buttons", "deep", "picture", "other zip"],
)
def test_another_kind_of_file_is_refused(data):
    with pytest.raises(TtpError, match=r"\.obz"):
        read(data)


@pytest.mark.parametrize(
    ("data", "fault"),
    [(b'{"buttons": [],\n}', "line 1"), (b'{"buttons": [{}]}', "buttons.0.id is missing")],
)
def test_a_slip_in_a_file_edited_by_hand_is_located(data, fault):
    with pytest.raises(TtpError, match=fault):
        read(data)


def test_a_photo_is_a_jpeg_that_imports_again(make):
    photo = photo_svg(bare_jpeg(Image.new("RGB", (40, 40), "blue")))
    package = export(make.routine(1), "obz", lambda _: photo)
    assert sum(name.endswith(".jpeg") for name in ZipFile(BytesIO(package)).namelist()) == 1
    assert colours(read(package)[0]) == [pytest.approx((0, 0, 255), abs=4)]


def test_too_much_is_refused():
    for data in (zipped({"a.obf": b" " * 61_000_000}), grid(buttons=[{"id": 1}] * 10_001)):
        with pytest.raises(TooLarge):
            read(data)


PACKAGE = zipped({"manifest.json": "{}", "a.obf": grid({"path": "a.png"}), "a.png": png("red")})


@given(st.integers(0, len(PACKAGE) - 1), st.binary(min_size=1, max_size=4))
def test_a_damaged_package_is_read_rightly_or_refused(place, damage):
    with suppress(TtpError):
        (imported,) = read(PACKAGE[:place] + damage + PACKAGE[place + len(damage) :])
        assert imported.board.text == "b0"
