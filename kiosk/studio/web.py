"""The question whether to use the web, and the review of what was found there."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from werkzeug import Response

from kiosk.context import assistant, store
from kiosk.studio import paging
from ttp_assist.editing import web_verdicts
from ttp_assist.store import settings, web_limits, web_pictures, web_queue

blueprint = Blueprint("web", __name__, url_prefix="/web")


@blueprint.app_template_global()
def web_is_undecided() -> bool:
    return assistant().settings.web_allowed is None


@blueprint.get("")
def page() -> str:
    return render_template(
        "studio/web.html",
        page=paging.page_from(web_pictures.listed(store())[paging.offset() :]),
        settings=assistant().settings,
        waiting=[term.phrase for term in web_queue.waiting(store())],
        troubles=web_limits.troubles(store()),
    )


@blueprint.post("/answer")
def answer() -> Response:
    form = request.form
    changes = {name: form[name] for name in ("web_allowed", "non_commercial") if name in form}
    if settings.change(store(), **changes).web_allowed:
        flash("Missing pictures will be looked for on the web. Check them under Web pictures.")
    else:
        flash("Nothing will leave this device. You can change that in Settings.")
    return redirect(url_for("studio.boards.index"), 303)


@blueprint.get("/<picture>.jpg")
def jpeg(picture: str) -> Response:
    return Response(web_pictures.jpeg(store(), picture), mimetype="image/jpeg")


@blueprint.post("/<picture>/approve")
def approve(picture: str) -> Response:
    phrase = web_pictures.approve(store(), picture).term.phrase
    return _done(f"Approved for “{phrase}”. A saved board takes it up when you next change it.")


@blueprint.post("/<picture>/reject")
def reject(picture: str) -> Response:
    phrase = web_verdicts.reject(store(), picture).term.phrase
    return _done(
        f"Rejected for good. Any other picture for “{phrase}” will wait for your approval."
    )


def _done(message: str) -> Response:
    flash(message)
    return redirect(url_for(".page"), 303)
