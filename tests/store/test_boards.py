import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from clipart_db import packs
from ttp_assist.cli import main
from ttp_assist.editing.doses import DoseCheck, confirmed
from ttp_assist.editing.gaps import gaps
from ttp_assist.editing.starters import STARTERS
from ttp_assist.errors import TtpError
from ttp_assist.store import Conflict, boards, catalogue, people, settings
from ttp_assist.store.printing import export_saved

DOSE = "Take two tablets in the morning."


def confirm(desk, saved):
    sheet, confirmation = confirmed(saved.sheet, [DoseCheck(True)], by="Sam")
    return boards.save(desk.store, saved, sheet, desk.assistant.artwork, confirmation=confirmation)


def test_showing_does_not_create_the_data_folder(assistant, home):
    assert assistant.show_text("No dogs").cards
    assert catalogue.listed(assistant.store) == []
    assert not home.exists()


def test_a_stale_copy_cannot_overwrite(desk, board):
    first = board("Wash your hands")
    desk.save(first, replace(first.sheet, title="One"))
    with pytest.raises(Conflict):
        desk.save(first, replace(first.sheet, title="Two"))
    assert boards.get(desk.store, first.id).sheet.title == "One"


def test_undo_and_redo(desk, store, board):
    saved = board("Wash your hands")
    saved = desk.save(saved, replace(saved.sheet, title="One"))
    saved = boards.travel(store, saved, -1)
    assert (saved.sheet.title, saved.can_undo, saved.can_redo) == ("", False, True)
    assert boards.travel(store, saved, 1).sheet.title == "One"


def test_the_bin_gives_boards_back_until_it_is_emptied(store, board):
    saved = board("Feed the dog")
    boards.set_binned(store, saved.id, True)
    assert catalogue.listed(store) == catalogue.for_reader(store, None) == []
    boards.set_binned(store, saved.id, False)
    assert [entry.title for entry in catalogue.listed(store)] == ["Feed the dog"]
    boards.set_binned(store, saved.id, True)
    boards.empty_bin(store)
    assert b"Feed the dog" not in store.path.read_bytes()


@pytest.mark.parametrize("year", [1970, 2099])
def test_a_clock_that_jumps_loses_nothing_and_keeps_the_order(
    desk, store, board, monkeypatch, year
):
    first, binned = board("Feed the dog"), board("Eat lunch")
    boards.set_binned(store, binned.id, True)
    with monkeypatch.context() as jumped:
        jumped.setattr(boards, "timestamp", lambda: f"{year}-01-01T00:00:00.000+00:00")
        second = board("Wash your hands")
        first = desk.save(first, replace(first.sheet, title="One"))
    assert [entry.id for entry in catalogue.listed(store)] == [first.id, second.id]
    third = board("Go to bed")
    assert [entry.id for entry in catalogue.listed(store)] == [third.id, first.id, second.id]
    assert [entry.id for entry in catalogue.listed(store, binned=True)] == [binned.id]
    assert boards.travel(store, first, -1).sheet.title == ""


def test_a_name_is_the_same_however_it_is_typed_and_is_never_everyone(store):
    zoe = people.add(store, "Zo\u00eb  Ray")
    assert people.named(store, " zoe\u0308 ray") == zoe
    for name in ("ZOE\u0308 RAY", "everyone"):
        with pytest.raises(TtpError):
            people.add(store, name)


def test_search_ignores_case_and_accents_and_has_no_wildcards(store, board):
    board("Visit Zoë at the café")
    assert catalogue.listed(store, "CAFE zoe")
    assert not catalogue.listed(store, "%")


def test_a_board_outlasts_its_pack_and_the_skin_tone(desk, store, home, pack, board):
    saved = board("Feed the dog\nWash your face")
    assert any(picture.startswith("pack:") for picture in saved.snapshot)
    before = export_saved(store, saved, "svg", {})
    packs.remove(home, pack.name)
    settings.change(store, skin="dark")
    assert export_saved(store, boards.get(store, saved.id), "svg", {}) == before
    saved = desk.save(saved, desk.pictured(replace(saved.sheet, text=saved.sheet.text + "\nSit")))
    assert any(picture.startswith("pack:") for picture in saved.sheet.picture_ids())
    assert not any(
        picture.startswith("pack:") for picture in desk.redrawn(saved).sheet.picture_ids()
    )


def test_a_dose_is_a_draft_until_confirmed_and_again_after_any_edit(desk, store, board):
    anna = people.add(store, "Anna").id
    saved = board(f"Get up.\n{DOSE}", person=anna)
    assert saved.draft and not catalogue.for_reader(store, anna)
    saved = confirm(desk, saved)
    assert not saved.draft and catalogue.for_reader(store, anna)
    assert b"unchecked" not in export_saved(store, saved, "html", {})
    saved = desk.save(saved, replace(saved.sheet, title="Tablets"))
    assert saved.draft and boards.travel(store, saved, -1).draft


def test_a_caller_cannot_declare_a_draft_checked(store, board):
    assert b"unchecked" in export_saved(store, board(DOSE), "html", {"confirmed_by": "Sam"})


def test_a_chart_needs_every_dose_and_particular(board):
    sheet = board(DOSE, form="medicine-chart").sheet
    whole = DoseCheck(True, "Senna", "7.5 mg", "by mouth")
    given = {"by": "Sam", "review_on": "2999-01-01", "person": "Anna"}
    for missing in given:
        with pytest.raises(TtpError):
            confirmed(sheet, [whole], **given | {missing: ""})
    for check in (replace(whole, matches=False), replace(whole, strength=" ")):
        with pytest.raises(TtpError):
            confirmed(sheet, [check], **given)
    [(_, _, card)] = confirmed(sheet, [whole], **given)[0].doses()
    assert card.dose.medicine == "Senna"


def test_a_reader_gets_only_their_own_boards_and_everyones(store, board):
    anna, ben = people.add(store, "Anna").id, people.add(store, "Ben").id
    for title, person in [("hers", anna), ("his", ben), ("shared", None)]:
        board("Eat lunch", title=title, person=person)
    assert {entry.title for entry in catalogue.for_reader(store, anna)} == {"hers", "shared"}
    assert {entry.title for entry in catalogue.for_reader(store, None)} == {"shared"}
    with pytest.raises(TtpError, match="still has boards"):
        people.remove(store, anna)


@pytest.mark.parametrize("starter", STARTERS.values(), ids=STARTERS)
def test_each_starter_is_wholly_pictured_and_prints(starter, assistant, board):
    saved = board(starter.text, title=starter.title, form=starter.form)
    assert gaps(saved.sheet) == []
    assert [name for name in starter.cover if not assistant.library.picture(name)] == []
    assert export_saved(assistant.store, saved, "svg", {}).count(b"<svg") >= 1


def test_the_command_line_adds_lists_and_exports(tmp_path):
    def run(*words):
        result = CliRunner().invoke(main, words)
        assert result.exit_code == 0, result.output
        return result.stdout

    run("people", "add", "Zoë")
    board = run("boards", "add", DOSE, "--title", "Tablets", "--person", "zoë").strip()
    assert run("boards", "list") == f"{board}\tZoë\tsteps\tdraft\tTablets\n"
    assert json.loads(run("boards", "export", board))["notice"]["code"] == "unchecked"
    run("boards", "export", board, "-o", str(tmp_path / "board.obz"))
    run("boards", "import", str(tmp_path / "board.obz"))
    assert run("boards", "list").count("\tdraft\t") == 2
    run("settings", "web-allowed", "no")
    assert run("settings", "web-allowed") == "web-allowed\tno\n"
    assert run("settings", "paper", "letter") == "paper\tLetter\n"
    assert run("settings", "pack-order", "built-in", "pets") == "pack-order\tbuilt-in pets\n"


@pytest.mark.parametrize(
    "words",
    [
        ["settings", "skin", "green"],
        ["settings", "store", "1"],
        ["boards", "export", "9" * 30],
        ["boards", "list", "--person", "Nobody"],
        ["pictures", "remove", "own:0"],
    ],
)
def test_a_mistaken_command_exits_2(words):
    assert CliRunner().invoke(main, words).exit_code == 2


def test_commands_that_need_no_model_import_nothing_slow():
    script = """if True:
        import sys
        from ttp_assist.cli import main
        for line in ("--help", "boards list", "packs list", "people add A", "settings skin dark"):
            main(line.split(), standalone_mode=False)
        sys.exit(" ".join({"numpy", "pydantic", "PIL", "spacy"} & set(sys.modules)) or None)"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_change_from_elsewhere_reaches_a_running_assistant(assistant, store):
    settings.change(store, skin="light")
    os.utime(store.path, (0, 0))
    assert assistant.settings.skin == "light"
    for skin in ("dark", "medium"):
        CliRunner().invoke(main, ["settings", "skin", skin])
        assert assistant.settings.skin == skin
