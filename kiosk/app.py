"""The application factory."""

from pathlib import Path

from flask import Flask

from kiosk import api, assets, care, display, failures, reader, security, studio, tiles, web
from kiosk.access import pages as access
from kiosk.line import Line
from ttp_assist.assistant import Assistant
from ttp_assist.reading.limits import MOST_BYTES
from ttp_assist.speech.speaker import Speaker

LARGEST_UPLOAD = MOST_BYTES + 1_000_000
# The longest text, with every character percent-encoded at its widest.
LARGEST_FORM = 2 * 1024 * 1024
# Each who waits holds one of the server's threads, and some must be left for everyone else.
PHOTOS_IN_LINE = 6
LONG_JOBS_IN_LINE = 4
SPEECHES_IN_LINE = 4


def create_app(home: Path | None = None, **config: object) -> Flask:
    """No model is loaded here, so the first page can be served at once."""
    app = Flask(__name__)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    assistant = Assistant(home)

    def give_memory_back() -> None:
        assistant.reader.rest()

    app.extensions.update(
        assistant=assistant,
        speaker=Speaker(),
        photo_line=Line(PHOTOS_IN_LINE, give_memory_back),
        long_line=Line(LONG_JOBS_IN_LINE, give_memory_back),
        speech_line=Line(SPEECHES_IN_LINE),
    )
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=LARGEST_FORM)
    security.init_app(app, assistant.store)
    app.config.update(config)
    failures.init_app(app)
    for area in (access, api, assets, care, display, reader, studio, tiles, web):
        app.register_blueprint(area.blueprint)
    return app
