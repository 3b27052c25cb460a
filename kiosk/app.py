"""The application factory."""

from pathlib import Path

from flask import Flask

from kiosk import api, assets, failures, reader, security, studio, tiles
from ttp_assist.assistant import Assistant
from ttp_assist.reading.files import MOST_BYTES

LARGEST_UPLOAD = MOST_BYTES + 1_000_000
# The longest text, with every character percent-encoded at its widest.
LARGEST_FORM = 2 * 1024 * 1024


def create_app(home: Path | None = None, **config: object) -> Flask:
    """No model is loaded here, so the first page can be served at once."""
    app = Flask(__name__)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    assistant = app.extensions["assistant"] = Assistant(home)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=LARGEST_FORM)
    security.init_app(app, assistant.store.home)
    app.config.update(config)
    failures.init_app(app)
    for area in (api, assets, reader, studio, tiles):
        app.register_blueprint(area.blueprint)
    return app
