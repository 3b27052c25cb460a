import io
import json

import pytest
from click.testing import CliRunner

from ttp_assist.assistant import Assistant
from ttp_assist.cli import main
from ttp_assist.editing import web_verdicts
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet
from ttp_assist.store import NotFound, announcements, backup, boards, screens, web_pictures

TEXT = "Find the sundial."


@pytest.fixture
def found(show, site):
    site.add_photo("sundial")
    return show(TEXT)["sundial"].picture


def pictures_of(board):
    return [tile.picture for tile in board.tiles()]


@pytest.mark.parametrize(
    "text",
    [
        "No sundials",
        "Do not touch the sundial.",
        "Beware of the sundial.",
        "May contain sundial.",
        "Take one tablet daily. Find the sundial.",
    ],
)
def test_grave_uses_wait_for_approval(show, found, assistant, text):
    assert not show(text)
    web_pictures.approve(assistant.store, found.id)
    assert show(text)["sundial"].picture == found


def test_displays_and_saved_boards_get_approved_pictures_only(found, assistant):
    desk = Desk(assistant)
    assert found not in pictures_of(assistant.show_text(TEXT))
    board = desk.create(desk.pictured(Sheet(text=TEXT)))
    assert found not in pictures_of(board.board)
    web_pictures.approve(assistant.store, found.id)
    assert found in pictures_of(assistant.show_text(TEXT))
    assert found in pictures_of(desk.redrawn(board).board)


def test_an_approved_phrase_is_found_from_its_last_word(show, site, assistant):
    site.add_photo("garden trowel")
    picture = show("Find the garden trowel.")["trowel"].picture
    web_pictures.approve(assistant.store, picture.id)
    assert picture in pictures_of(assistant.show_text("Find the garden trowel."))
    assert picture not in pictures_of(assistant.show_text("Find the trowel."))


@pytest.mark.parametrize("binned", [False, True])
def test_a_rejected_picture_leaves_saved_boards(found, assistant, binned):
    web_pictures.approve(assistant.store, found.id)
    desk = Desk(assistant)
    board = desk.create(desk.pictured(Sheet(text=TEXT)))
    boards.set_binned(assistant.store, board.id, binned)
    assert found in pictures_of(board.board)
    web_verdicts.reject(assistant.store, found.id)
    board = boards.get(assistant.store, board.id)
    assert found not in pictures_of(board.board)
    assert (board.binned, board.can_undo) == (binned, False)
    assert found.id not in board.snapshot
    with pytest.raises(NotFound):
        assistant.artwork(found.id)


def test_a_rejected_picture_leaves_an_announcement(found, assistant):
    store = assistant.store
    web_pictures.approve(store, found.id)
    screens.add(store, "Hall")
    [screen] = screens.listed(store)
    announcements.send(store, assistant.show_text(TEXT), [screen.id], 10)
    assert found in pictures_of(announcements.current(store, screen.id).board)
    web_verdicts.reject(assistant.store, found.id)
    assert found not in pictures_of(announcements.current(store, screen.id).board)


def test_a_rejected_picture_never_returns_and_the_next_waits(show, found, assistant, site):
    web_verdicts.reject(assistant.store, found.id)
    web_pictures.clear(assistant.store)
    site.add_photo("sundial", "red")  # the same photo, under another id
    site.add_photo("sundial", "blue")
    assert not show(TEXT)
    [second] = web_pictures.listed(assistant.store)
    assert (second.origin, second.status) == ("openverse:photo-3", "held")


def test_after_three_rejections_a_word_stays_a_word(show, site, assistant):
    for colour in ("red", "green", "blue", "black"):
        site.add_photo("sundial", colour)
    for _ in range(3):
        show(TEXT)
        web_verdicts.reject(assistant.store, web_pictures.listed(assistant.store)[0].id)
    site.requests.clear()
    assert not show(TEXT)
    assert not site.requests


def test_a_full_cache_drops_the_oldest_but_never_an_approved_picture(
    show, site, assistant, monkeypatch
):
    def fetch(word):
        site.add_photo(word)
        show(f"Find the {word}.")
        return [each.term.phrase for each in web_pictures.listed(assistant.store)]

    def approve_newest():
        web_pictures.approve(assistant.store, web_pictures.listed(assistant.store)[0].id)

    fetch("sundial")
    size = len(web_pictures.jpeg(assistant.store, web_pictures.listed(assistant.store)[0].id))
    monkeypatch.setattr(web_pictures, "MOST_BYTES", 2 * size)
    approve_newest()
    assert fetch("windlass") == ["windlass", "sundial"]
    assert fetch("pergola") == ["pergola", "sundial"]
    approve_newest()
    assert fetch("hassock") == ["pergola", "sundial"]


def test_a_backup_holds_pictures_and_verdicts(found, assistant, tmp_path):
    web_pictures.approve(assistant.store, found.id)
    file = io.BytesIO()
    backup.write_backup(assistant.store, file)
    other = Assistant(tmp_path / "other")
    backup.restore(other.store, file)
    assert found in pictures_of(other.show_text("No sundials"))
    assert other.artwork(found.id) == assistant.artwork(found.id)


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words])


def shown(*options):
    board = json.loads(run("show", TEXT, "--json", *options).stdout)
    return [tile["picture"]["id"] for tile in board["cards"][0]["tiles"] if tile["picture"]]


def test_the_commands(assistant, site, tmp_path):
    site.add_photo("sundial")
    local = shown()
    assert not site.requests
    [picture] = set(shown("--web")) - set(local)
    assert picture in shown()
    assert not assistant.settings.web_allowed
    assert run("web", "list").stdout.startswith(f"{picture}\tnew\tsundial\t“Sundial”")
    run("web", "save", picture, tmp_path / "a.jpg")
    assert (tmp_path / "a.jpg").read_bytes().startswith(b"\xff\xd8")
    run("web", "approve", picture)
    run("web", "clear")
    assert "\tapproved\t" in run("web", "list").stdout
    run("web", "reject", picture)
    assert shown() == local
    assert run("web", "approve", picture).exit_code == 2


def test_the_papers_method_on_the_command_line(assistant, site):
    site.add_photo("sundial", title="Untitled")
    assert [picture[:4] for picture in shown("--web", "--method", "paper")] == ["web:"]


def test_fetch_needs_permission_and_says_what_is_wrong(assistant, site):
    assert run("web", "fetch").exit_code == 2
    run("settings", "web-allowed", "yes")
    shown()
    site.overrides["openverse"] = (200, b"<html>")
    result = run("web", "fetch")
    assert result.stdout == "sundial\n"
    assert "Openverse will be tried again later" in result.stderr
