"""The caregiver's studio. Every route that edits is inside this one blueprint."""

from flask import Blueprint

from kiosk.studio import boards, doses, editor, people, picker, pictures, printing, settings, web

blueprint = Blueprint("studio", __name__, url_prefix="/studio")
for area in (boards, doses, editor, people, picker, pictures, printing, settings, web):
    blueprint.register_blueprint(area.blueprint)
