import json

import pytest
from click.testing import CliRunner
from PIL import Image

import ttp_assist
from ttp_assist.cli import main

STEPS = "Don’t run\nAdd ½ cup of milk\nCafé soup £3\n"


def run(*arguments, **options):
    return CliRunner().invoke(
        main, ["show", *map(str, arguments)], catch_exceptions=False, **options
    )


def boards(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_is_one_line_with_the_documented_fields():
    (board,) = boards(run("NO DOGS", "--json"))
    (tile,) = board["cards"][0]["tiles"]
    assert (board["format"], board["kind"], board["text"]) == (1, "sign", "NO DOGS")
    assert (tile["words"], tile["lemma"], tile["caption"]) == ("DOGS", "dog", "no dogs")
    assert (tile["picture"]["name"], tile["mark"], tile["numbers"]) == ("dog", "no", [])


def test_explain_gives_each_tile_its_reason():
    assert "“no” applies to it" in run("No dogs", "--explain").stdout


@pytest.mark.parametrize(
    ("ending", "signature"),
    [("png", b"\x89PNG"), ("svg", b"<svg"), ("pdf", b"%PDF"), ("HTML", b"<html"), ("obz", b"PK")],
)
def test_the_ending_chooses_the_format(tmp_path, ending, signature):
    assert run("No dogs", "-o", tmp_path / f"sign.{ending}").exit_code == 0
    assert signature in (tmp_path / f"sign.{ending}").read_bytes()[:200]


def test_each_line_gets_its_own_board_and_file(tmp_path):
    result = run(
        "--file", "-", "--each-line", "--json", "-o", tmp_path / "a.png", input="Push\n\nPull\n"
    )
    assert [board["text"] for board in boards(result)] == ["Push", "Pull"]
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["a-1.png", "a-2.png"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "steps.txt").write_text(STEPS, encoding, newline="\r\n")
    (saved,) = boards(run("--file", tmp_path / "steps.txt", "--json"))
    assert saved["cards"] == boards(run(STEPS, "--json"))[0]["cards"]


@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        ([], b"", "Give one of"),
        (["  "], b"", "empty"),
        (["x" * 100_001], b"", "100,000"),
        (["--file", "input"], b"", "empty"),
        (["--file", "input"], b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xff\xfe", "not plain text"),
        (["--file", "missing"], b"", "Cannot read"),
        (["--photo", "input"], b"", "empty"),
        (["--photo", "input"], b"\xff\xd8\xff broken", "input:"),
        (["No dogs", "-o", "sign.doc"], b"", "formats"),
        (["No dogs", "-o", "missing/sign.png"], b"", "Cannot write"),
        (["No dogs", "-o", "sign.png", "--layout", "spiral"], b"", "layouts"),
    ],
)
def test_bad_input_gets_one_sentence_and_exit_2(tmp_path, monkeypatch, arguments, content, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "input").write_bytes(content)
    result = run(*arguments)
    (message,) = result.stderr.splitlines()
    assert result.exit_code == 2
    assert cause in message


def test_one_bad_photo_does_not_stop_the_others(tmp_path):
    Image.effect_mandelbrot((640, 480), (-2, -1, 1, 1), 30).save(tmp_path / "art.png")
    result = run("--photo", tmp_path / "gone.jpg", "--photo", tmp_path / "art.png", "--json")
    (board,) = boards(result)
    assert (result.exit_code, board["cards"]) == (2, [])
    assert board["notice"]


def test_showing_writes_nothing_to_the_data_folder(home):
    run("No dogs")
    assert not home.exists()


def test_python_callers_get_the_same_board(tmp_path):
    board = ttp_assist.show_text("No dogs")
    ttp_assist.save(board, tmp_path / "sign.png")
    assert json.loads(board.to_json()) == boards(run("No dogs", "--json"))[0]
    assert Image.open(tmp_path / "sign.png").format == "PNG"
