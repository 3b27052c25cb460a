"""Settings, picture packs and backups."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import get_args

from flask import Blueprint, flash, redirect, render_template, request, send_file, url_for
from werkzeug import Response
from werkzeug.utils import secure_filename

from clipart_db import packs
from kiosk.context import assistant, store
from kiosk.studio import fields
from ttp_assist.errors import TtpError
from ttp_assist.store import backup, settings
from ttp_assist.store.faults import disk_faults

LARGEST_ARCHIVE = 4 * 1024**3

blueprint = Blueprint("settings", __name__, url_prefix="/settings")


@blueprint.url_value_preprocessor
def allow_large_archives(endpoint: str | None, _values: object) -> None:
    """This runs before the CSRF check, which is the first to read the body."""
    if endpoint in ("studio.settings.restore", "studio.settings.install_pack"):
        request.max_content_length = LARGEST_ARCHIVE


@blueprint.get("")
def page() -> str:
    return render_template(
        "studio/settings.html",
        settings=assistant().settings,
        skins=get_args(settings.Skin),
        sources=_sources(),
        built_in=packs.BUILT_IN,
        home=store().home,
    )


@blueprint.get("/skin/<skin>.svg")
def skin_sample(skin: str) -> Response:
    from clipart_db.drawing.artwork import openmoji_svg

    if skin not in get_args(settings.Skin):
        raise TtpError("Choose one of the skin tones on the settings page.")
    return Response(openmoji_svg("1F44B", skin), mimetype="image/svg+xml")


@blueprint.post("")
def change() -> Response:
    chosen = {name: request.form[name] for name in settings.NAMES if name in request.form}
    settings.change(store(), **chosen)
    return _done("Settings saved. Saved boards keep their look until you update their pictures.")


@blueprint.post("/packs/install")
def install_pack() -> Response:
    from clipart_db.packs.install import install

    if "mulberry" in request.form:
        installed = install(store().home, "mulberry")
    else:
        file = fields.upload()
        with disk_faults(store().home), TemporaryDirectory() as folder:
            path = Path(folder, secure_filename(file.filename or "") or "pictures.zip")
            file.save(path)
            installed = install(store().home, str(path))
    left_out = f" {len(installed.left_out)} could not be used." if installed.left_out else ""
    return _done(f"Pictures installed: {installed.pack.size()}.{left_out}")


@blueprint.post("/packs/earlier")
def prefer_pack() -> Response:
    order, name = _sources(), request.form["pack"]
    if name in order[1:]:
        at = order.index(name)
        order[at - 1 : at + 1] = name, order[at - 1]
    settings.change(store(), pack_order=order)
    return _done("The order is saved.")


@blueprint.post("/packs/remove")
def remove_pack() -> Response:
    packs.remove(store().home, request.form["pack"])
    return _done("The pack is removed. Saved boards keep their pictures.")


@blueprint.get("/backup")
def download_backup() -> Response:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    backup.write_backup(store(), file)
    file.seek(0)
    name = f"ttp-assist-backup-{date.today()}.zip"
    response = send_file(file, "application/zip", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/restore")
def restore() -> Response:
    backup.restore(store(), fields.upload().stream)
    flash("The backup is restored.")
    return redirect(url_for("studio.boards.index"), 303)


def _sources() -> list[str]:
    names = [pack.name for pack in packs.installed(store().home)]
    return packs.in_order(names, assistant().settings.pack_order)


def _done(message: str) -> Response:
    flash(message)
    return redirect(url_for(".page"), 303)
