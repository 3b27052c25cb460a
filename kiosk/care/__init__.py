"""The studio's pages for looking after the box: its screens, devices, PIN and voice."""

from flask import Blueprint

from kiosk.care import devices, screens

blueprint = Blueprint("care", __name__, url_prefix="/studio")
for area in (devices, screens):
    blueprint.register_blueprint(area.blueprint)
