"""How each of these pages' forms ends."""

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue


def done(message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for(".page"), 303)
