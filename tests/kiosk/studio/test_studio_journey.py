"""A caregiver's whole journey, in Chromium."""

import io

import pypdfium2
from PIL import Image
from playwright.sync_api import expect

from ttp_assist.store import boards, catalogue, pictures

ROUTINE = ["Wake up", "Have a shower", "Get dressed", "Eat toast", "Find the dog", "Go outside"]


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def shown(store, board=1):
    return [tile.picture.name for tile in boards.get(store, board).board.tiles() if tile.picture]


def pdf_words(page, board=1):
    data = page.request.get(f"/studio/boards/{board}/export?format=pdf").body()
    sheets = pypdfium2.PdfDocument(data)
    return " ".join(" ".join(each.get_textpage().get_text_range() for each in sheets).split())


def test_a_routine_is_typed_corrected_and_printed(page, editor, store, assert_accessible):
    editor.start("\n".join(ROUTINE))
    expect(editor.steps).to_have_text(ROUTINE)
    page.get_by_label("Title").fill("Zoë’s <b>morning</b>")
    assert_accessible(page)

    editor.tile("dog").click()
    page.get_by_label("Search pictures").fill("cat")
    editor.pick("cat")
    page.get_by_label("Caption").fill("Felix")
    assert_accessible(page)
    editor.done()
    editor.write("\n".join(ROUTINE).replace("toast", "cereal"))
    expect(editor.tile("Felix")).to_be_visible()
    assert "cat" in shown(store)

    on_screen = page.locator(".tile").all_text_contents()
    page.get_by_role("link", name="Print or share").click()
    page.wait_for_load_state()
    assert page.locator("#preview").evaluate("image => image.naturalWidth") > 0
    assert_accessible(page)
    printed = pdf_words(page)
    assert "Zoë’s <b>morning</b>" in printed
    for caption in on_screen:
        assert caption.split()[-1] in printed
        printed = printed.partition(caption.split()[-1])[2]


def test_steps_move_by_button_and_by_dragging_and_undo(page, editor):
    editor.start("Wake up\nEat toast\nGo outside")
    editor.press("Move down: Wake up")
    expect(editor.words).to_have_value("Eat toast\nWake up\nGo outside")
    expect(page.get_by_label("Move down: Wake up")).to_be_focused()
    page.locator(".grip").nth(2).drag_to(page.locator(".grip").first)
    expect(editor.steps).to_have_text(["Go outside", "Eat toast", "Wake up"])
    editor.press("Merge with the step above: Eat toast")
    expect(page.locator(".joined")).to_have_count(1)
    editor.press("Remove: Wake up")
    expect(editor.steps).to_have_count(2)
    editor.press("Undo")
    expect(editor.words).to_have_value("Go outside\nEat toast\nWake up")


def test_a_repeated_press_removes_one_step(page, editor):
    editor.start("Wake up\nEat toast\nGo outside")
    page.get_by_label("Remove: Wake up").click(click_count=3, delay=80)
    page.wait_for_load_state("networkidle")
    expect(editor.steps).to_have_text(["Eat toast", "Go outside"])


def test_a_picture_is_corrected_once(page, editor, store):
    editor.start("Find the dog\nThe dog is here")
    editor.tile("dog").first.click()
    page.get_by_label("Search pictures").fill("cat")
    editor.pick("cat")
    page.get_by_label("Always use this picture").check()
    editor.done()
    editor.start("No dogs", "Sign")
    assert "dog" not in shown(store, 1) and shown(store, 2) == ["cat"]


def test_a_tile_takes_a_sideways_photo_and_a_mark(page, editor, store):
    exif, jpeg = Image.Exif(), io.BytesIO()
    exif[274] = 6
    Image.new("RGB", (80, 40), "blue").save(jpeg, "JPEG", exif=exif)
    editor.start("Cup")
    editor.tile("cup").click()
    expect(page.get_by_label("Take a photo")).to_have_attribute("capture", "environment")
    page.get_by_label("Choose a photo").set_input_files(upload("image.jpg", jpeg.getvalue()))
    page.get_by_label("Words for this photo").fill("my blue cup")
    editor.pick("Not allowed")
    editor.done()
    [photo], [tile] = pictures.listed(store), boards.get(store, 1).board.tiles()
    assert (tile.picture.id, tile.mark, photo.words) == (photo.id, "no", ("my blue cup",))
    assert Image.open(io.BytesIO(pictures.jpeg(store, photo.id))).size == (40, 80)


def test_words_come_from_files_and_photos_and_gaps_are_pointed_out(page, editor, sign):
    editor.start("Zorblax <img src=x>")
    expect(page.locator("#checks")).to_contain_text("Worth a look")
    page.get_by_label("Open a file").set_input_files(
        upload("a.txt", "1. Café\r\n".encode("utf-16"))
    )
    expect(editor.steps).to_have_text(["Zorblax <img src=x>", "Café"])
    page.get_by_label("Photograph").set_input_files(upload("sign.jpg", sign("NO DOGS")))
    expect(editor.tile("no dogs")).to_be_visible(timeout=60_000)
    page.get_by_label("Open a file").set_input_files(upload("torn.jpg", b"torn"))
    expect(page.get_by_role("alert")).to_be_visible()


def test_a_medicine_chart_is_a_draft_until_confirmed(page, editor, store, assert_accessible):
    editor.start("Take one tablet in the morning.", "Medicine chart")
    assert "unchecked" in pdf_words(page)
    page.get_by_role("link", name="Check the doses").click()
    particulars = {
        "Medicine": "Senna",
        "Strength": "7.5 mg",
        "How it is taken": "by mouth",
        "Who it is for": "Anna",
        "Your name": "Sam",
    }
    for label, value in {**particulars, "Review on": "2999-03-02"}.items():
        page.get_by_label(label).fill(value)
    page.get_by_label("match the label").check()
    assert_accessible(page)
    editor.press("Confirm the doses")
    expect(page.get_by_text("The doses are confirmed")).to_be_visible()
    printed = pdf_words(page)
    assert all(value in printed for value in [*particulars.values(), "2 March 2999"])
    assert "unchecked" not in printed and catalogue.for_reader(store, None)

    page.get_by_role("link", name="Edit").click()
    editor.write("Take two tablets in the morning.")
    assert not catalogue.for_reader(store, None)


def test_two_tabs_cannot_overwrite_each_other(page, editor, second_editor, store):
    editor.start("Wake up")
    second_editor.page.goto(page.url)
    second_editor.write("Eat toast")
    editor.words.fill("Go outside")
    editor.press("Keep my words as a copy")
    page.wait_for_url("**/boards/2")
    assert [boards.get(store, id_).sheet.text for id_ in (1, 2)] == ["Eat toast", "Go outside"]


def test_words_are_saved_after_a_lost_connection_and_before_leaving(page, editor, store):
    editor.start("Wake up")
    page.context.set_offline(True)
    editor.words.fill("Eat toast")
    expect(page.locator("#status")).to_have_text("Not saved")
    page.context.set_offline(False)
    editor.wait_until_saved()
    editor.words.fill("Go outside")
    page.get_by_role("link", name="Boards").click()
    expect(page.get_by_role("link", name="Go outside")).to_be_visible()


def test_words_typed_before_the_script_has_loaded_are_saved(page, editor, store):
    editor.start("Wake up")
    held = []
    page.route("**/editor.js", lambda route: held.append(route))
    with page.expect_request("**/editor.js"):
        page.reload(wait_until="commit")
    editor.words.fill("Eat toast")
    with page.expect_response("**/edit/write"):
        held[0].continue_()
    assert boards.get(store, 1).sheet.text == "Eat toast"


def test_exports_import_again_and_a_backup_brings_work_back(page, editor, store):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/studio")
    page.get_by_role("button", name="Morning routine").click()
    page.get_by_role("link", name="Print or share").click()
    with page.expect_download() as obz:
        page.get_by_role("button", name="Open Board Format").click()
    page.goto("/studio/settings")
    with page.expect_download() as backup:
        page.get_by_role("link", name="Download a backup").click()

    page.goto("/studio")
    page.get_by_label("Import Open Board file").set_input_files(obz.value.path())
    page.wait_for_url("**/boards/2")
    assert len(shown(store, 2)) >= len(boards.get(store, 1).sheet.steps)
    editor.press("Delete this board")
    page.get_by_role("link", name="Bin").click()
    page.get_by_role("button", name="Put back").click()
    expect(page.get_by_role("link", name="Morning routine")).to_have_count(2)

    page.goto("/studio/settings")
    page.get_by_label("Restore a backup").set_input_files(backup.value.path())
    expect(page.get_by_role("link", name="Morning routine")).to_have_count(1)


def test_people_photos_and_settings(page, editor, store, sign, assert_accessible):
    page.goto("/studio/people")
    page.get_by_label("New person’s name").fill("Anna")
    editor.press("Add")
    expect(page.get_by_label("Name of Anna")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="Photos", exact=True).click()
    page.get_by_label("Whose photos").select_option("Anna")
    files = [upload("IMG_0001.jpg", sign("TEA")), upload("torn.jpg", b"torn")]
    page.get_by_label("Choose photos").set_input_files(files)
    expect(page.locator("#skipped")).to_contain_text("torn.jpg")
    page.get_by_role("button", name="tea", exact=True).click(timeout=60_000)
    expect(page.get_by_label("Words for this photo")).to_have_value("tea")
    page.get_by_label("Words for this photo").fill("cup")
    page.keyboard.press("Tab")
    expect(page.locator(".photo")).to_contain_text("Saved as “cup”")
    assert_accessible(page)

    editor.start("Find the cup")
    [photo] = pictures.listed(store)
    assert photo.id not in boards.get(store, 1).sheet.picture_ids()
    with page.expect_response("**/edit/person"):
        page.get_by_label("Who it is for").select_option("Anna")
    assert photo.id in boards.get(store, 1).sheet.picture_ids()

    page.goto("/studio/settings")
    page.get_by_text("Dark", exact=True).click()
    editor.press("Save settings")
    expect(page.get_by_label("Dark", exact=True)).to_be_checked()
    expect(page.locator("[name=web_allowed]:checked")).to_have_count(0)
    assert_accessible(page)


def test_every_page_is_accessible_and_fits_a_narrow_phone(page, editor, assert_accessible):
    editor.start("Wake up\nTake two tablets in the morning with water")
    for width in (1024, 820, 600, 320):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    board = "boards/1"
    others = ["", "bin", "pictures", "people", "settings", "boards/9"]
    for path in [board, f"{board}/doses", f"{board}/print", *others]:
        page.goto(f"/studio/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
        assert_accessible(page)
