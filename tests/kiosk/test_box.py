"""The voice and the doctor."""

import io
import os
import wave
from pathlib import Path

import pytest
from click.testing import CliRunner
from flask import Flask, abort

from ttp_assist.cli import main
from ttp_assist.speech import voices

VOICE = "en_US-ljspeech-medium"
REAL_VOICES = os.environ.get("TTP_ASSIST_TEST_VOICES")


def run(*words):
    return CliRunner().invoke(main, words)


def test_a_voice_is_downloaded_whole_or_not_at_all(serve, home, monkeypatch):
    hub = Flask("hub")

    @hub.get("/rhasspy/piper-voices/resolve/main/en/<locale>/<speaker>/<quality>/<name>")
    def file(locale, speaker, quality, name):
        return name if speaker == "ljspeech" or name.endswith(".json") else abort(404)

    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{serve(hub).bind_addr[1]}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert run("voices", "download", "en_GB-none-high").exit_code == 2
    assert run("voices", "download", "../../etc").exit_code == 2
    assert not list(home.rglob("*.json"))
    assert run("voices", "download").exit_code == 0
    assert run("voices", "list").output == f"{VOICE}\n"
    assert voices.installed(home)[VOICE].read_text() == f"{VOICE}.onnx"


def test_a_missing_or_broken_voice_gets_a_sentence(app, client, tmp_path):
    pytest.importorskip("piper")
    app.config["WTF_CSRF_ENABLED"] = False

    def speak():
        return client.post("/speak", data={"text": "Hello"}, headers={"Accept": "application/json"})

    assert speak().json["error"] == voices.NO_VOICE
    assert run("voices", "add", str(tmp_path)).exit_code == 2
    for name in ("broken.onnx", "broken.onnx.json"):
        (tmp_path / name).write_text("{}")
    assert run("voices", "add", str(tmp_path)).output == "broken\n"
    assert "did not work" in speak().json["error"]


@pytest.mark.skipif(not REAL_VOICES, reason="set TTP_ASSIST_TEST_VOICES to a folder of voices")
def test_the_box_speaks(app, client, home):
    app.config["WTF_CSRF_ENABLED"] = False
    voices.add(home, Path(REAL_VOICES))
    answer = client.post("/speak", data={"text": "Do not touch the oven."})
    app.extensions["speaker"].close()
    with wave.open(io.BytesIO(answer.data)) as sound:
        assert 0.8 < sound.getnframes() / sound.getframerate() < 5


def test_the_doctor_passes_a_sound_box_and_leaves_no_trace(home):
    result = run("doctor")
    assert (result.exit_code, "A sign was read" in result.output) == (0, True)
    assert not home.exists()


def test_the_doctor_names_a_damaged_database(store):
    store.path.write_bytes(b"damaged" * 1000)
    result = run("doctor")
    assert result.exit_code == 1
    assert "BROKEN Saved work" in result.output
    assert "ttp-assist restore" in result.output
