"""How this device shows things. The choices live in its own cookie."""

from flask import Blueprint, Response, make_response, redirect, render_template, url_for

from kiosk.access import cookies

COOKIE = "ttp-assist-options"
# Each option's settings, with their labels. A press moves to the next; the first is the default.
OPTIONS = {
    "size": {"usual": "Usual size", "large": "Large", "largest": "Largest"},
    "contrast": {"usual": "Usual colours", "high": "High contrast"},
    "pictures": {"all": "All pictures", "fewer": "Fewer pictures", "none": "Words only"},
    "view": {"usual": "Usual view", "one": "One at a time", "all": "All together"},
    "switches": {
        "off": "Touch",
        "two": "Two switches",
        "slow": "One switch, slow",
        "quick": "One switch, quick",
    },
}

blueprint = Blueprint("options", __name__)


@blueprint.app_template_global("reader_options")
def chosen() -> dict[str, str]:
    kept = cookies.kept(COOKIE).split(".")
    return {
        name: next((each for each in settings if f"{name}-{each}" in kept), next(iter(settings)))
        for name, settings in OPTIONS.items()
    }


@blueprint.get("/options")
def page() -> str:
    return render_template("reader/options.html", labels=OPTIONS)


@blueprint.post(f"/options/<any({', '.join(OPTIONS)}):name>")
def change(name: str) -> Response:
    options, settings = chosen(), list(OPTIONS[name])
    options[name] = settings[(settings.index(options[name]) + 1) % len(settings)]
    response = make_response(redirect(url_for(".page", changed=name), 303))
    cookies.keep(response, COOKIE, ".".join(map("-".join, options.items())))
    return response


def renewed(response: Response) -> Response:
    """Or the cookie would one day lapse, and take someone's switches with it."""
    if kept := cookies.kept(COOKIE):
        cookies.keep(response, COOKIE, kept)
    return response
