"""A caregiver's whole journey, in Chromium."""

import io

import pypdfium2
from PIL import Image
from playwright.sync_api import expect

from kiosk.ideas import ideas_of
from ttp_assist.store import boards, pictures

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
    page.goto("/studio")
    editor.press("Numbered steps")
    editor.words.fill("\n".join(ROUTINE))
    editor.wait_until_saved()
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
    page.locator("#preview").evaluate("image => image.decode()")
    with page.expect_response("**/export?*large_print*"):
        page.get_by_label("Large print").check()
    assert_accessible(page)
    printed = pdf_words(page)
    assert "Zoë’s <b>morning</b>" in printed
    for caption in on_screen:
        assert caption.split()[-1] in printed
        printed = printed.partition(caption.split()[-1])[2]


def test_steps_move_by_button_and_by_dragging_and_undo(page, editor):
    editor.open("Wake up\nEat toast\nGo outside")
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
    editor.open("Wake up\nEat toast\nGo outside")
    page.get_by_label("Remove: Wake up").click(click_count=3, delay=80)
    editor.press("Move up: Go outside")
    expect(editor.steps).to_have_text(["Go outside", "Eat toast"])


def test_a_press_reaches_its_step_though_typing_has_just_moved_it(page, editor):
    editor.open("Eat toast\nGo outside")
    held = []
    page.route("**/preview", lambda route: held.append(route), times=1)
    with page.expect_request("**/preview"):
        editor.words.fill("Wake up\nSit down\nEat toast\nGo outside")
    editor.press("Remove: Go outside")
    held[0].continue_()
    expect(editor.steps).to_have_text(["Wake up", "Sit down", "Eat toast"])


def test_steps_are_numbered_as_they_print(page, editor, store):
    editor.open("Have a shower and wash your hair\nEat toast")
    editor.write("Wake up\nHave a shower and wash your hair\nEat toast")
    numbers = [str(idea.number) for idea in ideas_of(boards.get(store, 1).board)]
    expect(page.locator(".number")).to_have_text(numbers)


def test_a_picture_is_corrected_once(page, editor, store):
    editor.open("Find the dog\nThe dog is here")
    editor.tile("dog").first.click()
    page.get_by_label("Search pictures").fill("cat")
    editor.pick("cat")
    page.get_by_label("Always use this picture").check()
    editor.done()
    editor.save_board("No dogs", "sign")
    assert "dog" not in shown(store, 1) and shown(store, 2) == ["cat"]


def test_a_tile_takes_a_sideways_photo_and_a_mark(page, editor, store):
    exif, jpeg = Image.Exif(), io.BytesIO()
    exif[274] = 6
    Image.new("RGB", (80, 40), "blue").save(jpeg, "JPEG", exif=exif)
    editor.open("Cup")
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
    editor.open("Zorblax <img src=x>")
    expect(page.locator("#checks")).to_contain_text("Worth a look")
    page.get_by_label("Open a file").set_input_files(
        upload("a.txt", "1. Café\r\n".encode("utf-16"))
    )
    expect(editor.steps).to_have_text(["Zorblax <img src=x>", "Café"])
    page.get_by_label("Photograph").set_input_files(upload("sign.jpg", sign("NO DOGS")))
    expect(editor.tile("no dogs")).to_be_visible()
    page.get_by_label("Open a file").set_input_files(upload("torn.jpg", b"torn"))
    expect(page.get_by_role("alert")).to_be_visible()


def test_a_medicine_chart_is_a_draft_until_confirmed(page, editor, store, assert_accessible):
    editor.open("Take one tablet in the morning. Never more than 8 in a week.", "medicine-chart")
    assert "unchecked" in pdf_words(page)
    page.get_by_role("link", name="Check the doses").click()
    expect(page.get_by_role("heading", name="Never more than 8")).to_be_visible()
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
    expect(page.get_by_text("only to the person they are for")).to_be_visible()
    printed = pdf_words(page)
    assert all(value in printed for value in [*particulars.values(), "2 March 2999"])
    assert "unchecked" not in printed and not boards.get(store, 1).draft

    page.get_by_role("link", name="Edit").click()
    editor.write("Take two tablets in the morning.")
    assert boards.get(store, 1).draft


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
    page.get_by_label("More for this board").click()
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
    page.get_by_label("Add photos for").select_option("Anna")
    files = [upload("IMG_0001.jpg", sign("TEA")), upload("torn.jpg", b"torn")]
    page.get_by_label("Choose photos").set_input_files(files)
    expect(page.locator("#skipped")).to_contain_text("torn.jpg")
    page.get_by_role("button", name="tea", exact=True).click()
    expect(page.get_by_label("Words for this photo")).to_have_value("tea")
    page.get_by_label("Words for this photo").fill("cup")
    page.keyboard.press("Tab")
    expect(page.locator(".photo")).to_contain_text("Saved")
    assert_accessible(page)

    editor.open("Find the cup")
    [photo] = pictures.listed(store)
    assert photo.id not in boards.get(store, 1).sheet.picture_ids()
    with page.expect_response("**/person"):
        page.get_by_label("Who it is for").select_option("Anna")
    assert photo.id in boards.get(store, 1).sheet.picture_ids()

    page.goto("/studio/settings")
    page.get_by_text("Dark", exact=True).click()
    editor.press("Save settings")
    expect(page.get_by_label("Dark", exact=True)).to_be_checked()
    expect(page.locator("[name=web_allowed]:checked")).to_have_count(0)
    assert_accessible(page)


def test_every_page_is_accessible_and_fits_a_narrow_phone(page, editor, assert_accessible):
    editor.open("Wake up\nTake two tablets in the morning with water")
    for width in (1024, 820, 600, 320):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    board = "boards/1"
    others = ["", "bin", "pictures", "web", "people", "settings", "boards/9"]
    for path in [board, f"{board}/doses", f"{board}/print", *others]:
        page.goto(f"/studio/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
        assert_accessible(page)
