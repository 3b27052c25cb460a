import shutil

import numpy as np
import pytest

from benchmarks._scenes import DEEP, REGULAR, panel
from ttp_assist.errors import TtpError
from ttp_assist.reading import PhotoReader
from ttp_assist.reading.tesseract import TesseractEngine

installed = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
SIGN = panel(["NO DOGS", "ON THE BEACH"], colours=DEEP[0])


@installed
@pytest.mark.parametrize("degrees", [0, 90])
def test_reads_a_sign(show, degrees):
    board = show(SIGN.rotate(degrees, expand=True), reader=PhotoReader("tesseract"))
    assert board.text == "NO DOGS ON THE BEACH"
    assert ("dog", "no") in [(tile.lemma, tile.mark) for tile in board.tiles()]


@installed
def test_confirms_a_dose(show):
    board = show(panel(["Take 2.5 ml twice a day"], 40, font=REGULAR), PhotoReader("tesseract"))
    assert (2.5,) in [tile.numbers for tile in board.tiles()]
    assert board.cards[0].crop


@installed
def test_times_out():
    with pytest.raises(TtpError, match="took too long"):
        TesseractEngine(timeout=0.001).read(np.asarray(SIGN))


@installed
def test_without_its_english_data(show, monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    with pytest.raises(TtpError, match="English data"):
        show(SIGN, PhotoReader("tesseract"))


def test_not_installed(show, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(TtpError, match="not installed"):
        show(SIGN, PhotoReader("tesseract"))
