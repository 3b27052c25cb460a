"""The box's voice, for a device that has none."""

from flask import Blueprint, Response, current_app, request

from kiosk.context import assistant, store
from ttp_assist.speech import voices

blueprint = Blueprint("speech", __name__)


@blueprint.post("/speak")
def speak() -> Response:
    model, text = voices.chosen(store().home, assistant().settings.voice), request.form["text"]
    speaker, line = current_app.extensions["speaker"], current_app.extensions["speech_line"]
    return Response(line.join(lambda: speaker.wav(model, text)).result(), mimetype="audio/wav")
