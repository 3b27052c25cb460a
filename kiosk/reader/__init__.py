"""The reader's pages. Nothing here edits or deletes, and the main job needs no script."""

from flask import Blueprint

from kiosk.reader import options, pages, showing, speech

blueprint = Blueprint("reader", __name__)
for area in (options, pages, showing, speech):
    blueprint.register_blueprint(area.blueprint)
