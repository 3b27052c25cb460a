"""No typed word is lost to a dropped connection, a second tab or a restart."""

import pytest
from playwright.sync_api import expect

from kiosk.app import create_app
from ttp_assist.store import boards, pictures, pin


def saved_words(store, board=1):
    return boards.get(store, board).sheet.text


def type_with_no_connection(editor, text):
    editor.page.route("**/boards/1/*", lambda route: route.abort())
    editor.words.fill(text)
    editor.words.blur()
    expect(editor.status).to_have_text("Not saved")


def test_words_are_saved_after_a_lost_connection_and_before_leaving(page, editor, store):
    editor.open("Wake up")
    page.context.set_offline(True)
    editor.words.fill("Eat toast")
    expect(editor.status).to_have_text("Not saved")
    page.context.set_offline(False)
    editor.wait_until_saved()
    assert saved_words(store) == "Eat toast"
    editor.words.fill("Go outside")
    page.get_by_role("link", name="Boards").click()
    expect(page.get_by_role("link", name="Go outside")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_a_save_whose_answer_was_lost_is_no_conflict(page, editor, store):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    editor.open("Wake up")
    page.route("**/write", lose_the_answer, times=1)
    editor.words.fill("Eat toast")
    editor.words.blur()
    expect(editor.status).to_have_text("Not saved")
    editor.write("Eat toast\nGo outside")
    assert saved_words(store) == "Eat toast\nGo outside"


def test_words_outlive_a_page_that_is_closed_with_no_connection(editor, second_editor, store):
    editor.open("Wake up")
    type_with_no_connection(editor, "Eat toast")
    editor.page.close()
    with second_editor.page.expect_response("**/write"):
        second_editor.page.goto("/studio/boards/1")
    expect(second_editor.steps).to_have_text(["Eat toast"])
    second_editor.wait_until_saved()
    assert saved_words(store) == "Eat toast"


def test_words_left_by_a_closed_page_never_overwrite_newer_ones(editor, second_editor, store):
    editor.open("Wake up")
    second_editor.page.goto(editor.page.url)
    type_with_no_connection(editor, "Eat toast")
    editor.page.close()
    second_editor.write("Go outside")
    second_editor.page.reload()
    second_editor.press("Keep my words as a copy")
    second_editor.page.wait_for_url("**/boards/2")
    assert [saved_words(store, board) for board in (1, 2)] == ["Go outside", "Eat toast"]


def test_two_tabs_cannot_overwrite_each_other(page, editor, second_editor, store):
    editor.open("Wake up")
    second_editor.page.goto(page.url)
    second_editor.write("Eat toast")
    editor.words.fill("Go outside")
    editor.press("Drop my words")
    expect(editor.words).to_have_value("Eat toast")

    second_editor.write("Sit down")
    editor.words.fill("Go outside")
    editor.press("Keep my words as a copy")
    page.wait_for_url("**/boards/2")
    assert [saved_words(store, board) for board in (1, 2)] == ["Sit down", "Go outside"]


def test_words_from_one_tab_join_a_correction_from_another(page, editor, second_editor, store):
    editor.open("Find the dog")
    second_editor.page.goto(page.url)
    second_editor.tile("dog").click()
    second_editor.page.get_by_label("Caption").fill("Rex")
    second_editor.done()
    editor.write("Find the dog\nEat toast")
    expect(editor.tile("Rex")).to_be_visible()

    second_editor.press("Remove: Find the dog")
    expect(second_editor.page.get_by_role("alert")).to_contain_text("changed somewhere else")
    expect(second_editor.steps).to_have_text(["Find the dog", "Eat toast"])
    assert saved_words(store) == "Find the dog\nEat toast"


def test_words_can_be_kept_when_their_board_was_deleted_for_good(page, editor, store):
    editor.open("Tea", "choice")
    boards.set_binned(store, 1, True)
    boards.empty_bin(store)
    editor.words.fill("Tea\nCoffee")
    editor.press("Keep my words as a copy")
    page.wait_for_url("**/boards/2")
    assert (saved_words(store, 2), boards.get(store, 2).sheet.form) == ("Tea\nCoffee", "choice")


@pytest.mark.parametrize("locked", [False, True])
def test_words_typed_during_a_restart_are_saved(page, editor, store, server, serve, home, locked):
    editor.open("Wake up")
    port = server.bind_addr[1]
    server.stop()
    editor.words.fill("Eat toast")
    editor.words.blur()
    expect(editor.status).to_have_text("Not saved")
    if locked:
        pin.change(store, "246813")
    serve(create_app(home), port)
    if locked:
        page.on("dialog", lambda dialog: dialog.accept())
        page.reload()
        page.get_by_label("PIN").fill("246813")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        with page.expect_response("**/write"):
            page.goto("/studio/boards/1")
    editor.wait_until_saved()
    assert saved_words(store) == "Eat toast"


def test_words_typed_before_the_script_has_loaded_are_saved(page, editor, store, save_board):
    save_board("Wake up")
    held = []
    page.route("**/editor.js", lambda route: held.append(route))
    with page.expect_request("**/editor.js"):
        page.goto("/studio/boards/1", wait_until="commit")
    editor.words.fill("Eat toast")
    with page.expect_response("**/write"):
        held[0].continue_()
    assert saved_words(store) == "Eat toast"


def test_a_photos_words_are_saved_after_a_lost_connection(page, store, sign):
    pictures.add(store, sign("TEA"), ["tea"])
    page.goto("/studio/pictures")
    page.context.set_offline(True)
    page.get_by_label("Words for this photo").fill("cup, two tablets")
    page.keyboard.press("Tab")
    expect(page.locator(".photo")).to_contain_text("Not saved")
    page.context.set_offline(False)
    expect(page.locator(".photo")).to_contain_text("Saved, but “two tablets” is not used")
    assert pictures.listed(store)[0].words == ("cup", "two tablets")
