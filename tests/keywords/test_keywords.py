import json
import subprocess
import sys
from zipfile import ZipFile

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from ttp_assist.cli import main
from ttp_assist.errors import TtpError
from ttp_assist.keywords import Labelled, fingerprint, likeness, model, pairs, suggest
from ttp_assist.keywords.methods import quietly
from ttp_assist.keywords.text_words import text_words


def keywords(*arguments):
    return CliRunner().invoke(main, ["keywords", *map(str, arguments)])


@pytest.fixture(scope="module")
def model_file(pairs_file):
    path = pairs_file.with_name("model")
    result = keywords("train", pairs_file, "-o", path)
    assert result.exit_code == 0, result.output
    return path


@pytest.mark.parametrize("method", ["default", "paper", "lda"])
def test_each_method_names_a_new_photo(method, pairs_file, draw, tmp_path):
    keywords("train", pairs_file, "-o", tmp_path / "m", "--method", method, "--topics", 12)
    draw("box", 99).save(tmp_path / "new.png")
    result = keywords(
        "suggest", tmp_path / "new.png", "--model", tmp_path / "m", "--json", "--no-read"
    )
    answer = json.loads(result.stdout)
    assert answer["file"] == str(tmp_path / "new.png")
    # The recipe lets the shop's boilerplate through.
    assert set([w for w in answer["keywords"] if w not in ("year", "guarantee")][:2]) == {
        "blue",
        "box",
    }


def test_the_baseline_ignores_the_photo(pairs_file, draw, tmp_path):
    keywords("train", pairs_file, "-o", tmp_path / "m", "--method", "baseline")
    blind = model.load(tmp_path / "m")
    assert len(suggest(draw("box", 0), model=blind)) == 6
    assert suggest(draw("box", 0), model=blind) == suggest(draw("ball", 0), model=blind)


def test_more_photos_than_landmarks(pairs_file, draw, monkeypatch):
    monkeypatch.setattr(likeness, "_MOST_LANDMARKS", 20)
    monkeypatch.setattr(likeness, "_BATCH", 7)
    learnt = model.train(*pairs.open_pairs(pairs.read_pairs(pairs_file), quietly, pytest.fail))
    assert len(learnt.method.landmarks) == 20
    assert set(suggest(draw("ball", 3), model=learnt)) == {"red", "ball"}


def test_an_accent_is_read_the_same_however_it_is_saved():
    assert text_words(["A red cafe\u0301."] * 3, as_published=False)[0] == ["red", "café"]


def test_text_filters():
    texts = ["A stylish red cup for the kitchen. It holds. Ten year guarantee."] * 10
    texts += ["A rare teapot."] * 3
    assert text_words(texts, as_published=True)[0] == ["red", "cup", "kitchen", "year", "guarantee"]
    assert text_words(texts, as_published=True)[-1] == []
    assert text_words(texts, as_published=False)[0] == ["red", "cup", "kitchen"]


def test_nothing_is_suggested_for_an_unfamiliar_photo(model_file, draw):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8))
    assert suggest(noise, model=model.load(model_file)) == []
    for photo in (noise, draw("box", 0), Image.new("RGB", (300, 300), "white")):
        assert suggest(photo) == []


@settings(max_examples=15)
@given(st.integers(1, 600), st.integers(1, 600), st.sampled_from(["RGB", "L", "RGBA", "P"]))
def test_any_blank_picture_gets_no_suggestion(width, height, mode):
    assert suggest(Image.new(mode, (width, height))) == []


def test_labelled_photos_lend_their_words(draw):
    labelled = [
        Labelled(fingerprint(draw("box", 1)), ["Anna's bricks", "toy"]),
        Labelled(fingerprint(draw("ball", 1)), ["beads"]),
        Labelled(b"from another release", ["stale"]),
    ]
    assert suggest(draw("box", 2), labelled=labelled) == ["Anna's bricks", "toy"]
    assert suggest(draw("fence", 2), labelled=labelled) == []


def test_printed_words_are_real_and_picturable(draw):
    printed = "Xqzt ORIGINAL 500ml\nTomato SOUP\nbest before"
    assert suggest(draw("box", 0), printed=printed) == ["tomato", "soup"]


def test_the_command_reads_the_object(tmp_path):
    carton = Image.new("RGB", (480, 320), "white")
    ImageDraw.Draw(carton).text((60, 110), "SHAMPOO", "navy", ImageFont.load_default(70))
    carton.save(tmp_path / "a.png")
    assert keywords("suggest", tmp_path / "a.png").stdout.endswith("\tshampoo\n")


def test_a_bad_photo_is_named_and_the_rest_are_answered(pairs_file, model_file, tmp_path):
    (tmp_path / "bad.jpg").write_text("not a photo")
    good = pairs_file.parent / "photos/ball0.png"
    result = keywords("suggest", tmp_path / "bad.jpg", good, "--model", model_file, "--no-read")
    assert result.exit_code == 2
    assert "bad.jpg" in result.stderr
    assert "ball" in result.stdout.split("\t")[1]


def test_the_model_never_replaces_the_pairs(pairs_file):
    before = pairs_file.read_bytes()
    assert keywords("train", pairs_file, "-o", pairs_file).exit_code == 2
    assert pairs_file.read_bytes() == before


def test_training_skips_and_names_a_missing_photo(pairs_file, tmp_path):
    listing = pairs_file.with_name("gap.jsonl")
    listing.write_text(pairs_file.read_text() + '\n{"file": "gone.jpg", "text": "A cup"}')
    result = keywords("train", listing, "-o", tmp_path / "m", "--method", "baseline")
    assert "gone.jpg" in result.stderr
    assert "from 36 photos" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_pairs_as_windows_saves_them(encoding, tmp_path):
    text = '{"file": "a\\\\b.jpg", "text": "A cup from the café"}\r\n\r\n'
    (tmp_path / "p.jsonl").write_bytes(text.encode(encoding))
    assert pairs.read_pairs(tmp_path / "p.jsonl") == [(tmp_path / "a/b.jpg", "A cup from the café")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "too few"),
        ("file,text", "Line 1"),
        ('\n{"file": "a.jpg"}', "Line 2"),
        ("[1]", "Line 1"),
    ],
)
def test_unusable_pairs(content, message, tmp_path):
    (tmp_path / "p.jsonl").write_text(content)
    result = keywords("train", tmp_path / "p.jsonl", "-o", tmp_path / "m")
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert not (tmp_path / "m").exists()


@pytest.mark.parametrize(
    "change",
    [
        {"words": np.array([{"a": 1}], object)},
        {"words": np.array(["one"])},
        {"weights": np.zeros((2, 2))},
        {"reach": np.array(np.nan)},
        {"method": np.array("other")},
        {"format": np.array(2)},
    ],
)
def test_a_model_with_wrong_arrays_is_refused(change, model_file, tmp_path):
    np.savez(tmp_path / "m.npz", **{**np.load(model_file), **change})
    with pytest.raises(TtpError, match="damaged"):
        model.load(tmp_path / "m.npz")


@settings(max_examples=40)
@given(st.floats(0, 0.999), st.booleans())
def test_a_damaged_model_is_refused_or_unharmed(model_file, place, cut):
    data = bytearray(model_file.read_bytes())
    at = int(place * len(data))
    data[at:] = b"" if cut else bytes([data[at] ^ 0xFF]) + data[at + 1 :]
    damaged = model_file.with_name("damaged")
    damaged.write_bytes(data)
    try:
        assert np.array_equal(model.load(damaged).method.weights, np.load(model_file)["weights"])
    except TtpError as error:
        assert "damaged" in str(error)


def test_a_model_whose_member_is_no_array_is_refused(model_file, tmp_path):
    with ZipFile(model_file) as whole, ZipFile(tmp_path / "odd.npz", "w") as odd:
        for name in whole.namelist():
            odd.writestr(name, b"words" if name == "words.npy" else whole.read(name))
    with pytest.raises(TtpError, match="damaged"):
        model.load(tmp_path / "odd.npz")


def test_showing_a_sign_imports_none_of_this():
    code = (
        "import sys, ttp_assist.assistant, ttp_assist.photo_board, ttp_assist.cli.keywords;"
        "sys.exit('ttp_assist.keywords' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_command_uses_the_caregivers_labels(pairs_file, home):
    photos = pairs_file.parent / "photos"
    assert keywords("suggest", photos / "box2.png", "--no-read").stdout.endswith("suggestion)\n")
    assert not home.exists()
    CliRunner().invoke(main, ["pictures", "add", str(photos / "box1.png"), "bricks"])
    assert keywords("suggest", photos / "box2.png", "--no-read").stdout.endswith("\tbricks\n")


def test_a_picturable_word_comes_before_an_equally_likely_one(pairs_file, draw):
    photos, _ = pairs.open_pairs(pairs.read_pairs(pairs_file)[:12], quietly, pytest.fail)
    learnt = model.train(photos, ["The advantage of a ball."] * 12)
    assert suggest(draw("ball", 0), model=learnt) == ["ball", "advantage"]
