"""The first screen, and the boards that a caregiver has saved."""

from dataclasses import dataclass

from flask import Blueprint, Response, abort, make_response, render_template, request

from kiosk.access.visitor import visitor
from kiosk.context import store
from kiosk.reader import options
from kiosk.reader.view import View
from ttp_assist.store import StorageError, boards, catalogue
from ttp_assist.store.catalogue import Entry

MOST_CHOICES = 5


@dataclass(frozen=True, slots=True)
class Example:
    label: str
    concept: str
    text: str


EXAMPLES = [
    Example("A sign", "dog", "No dogs or cycling.\nCaution: wet floor."),
    Example("A menu", "soup", "Tomato soup £4.50\nFish and chips £9.00\nApple pie £3.50"),
    Example("Steps", "brush teeth", "Wash your face.\nBrush your teeth for 2 minutes.\nGo to bed."),
    Example(
        "A story",
        "goat",
        "First the farmer gives hay to the goat. Then the farmer gets milk from the cow.",
    ),
]

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def start() -> Response:
    try:
        shelf = _shelf()
    except StorageError:
        shelf = []  # A sign can still be read.
    page = render_template("reader/start.html", shelf=shelf, examples=EXAMPLES)
    return options.renewed(make_response(page))


@blueprint.get("/type")
def typing() -> str:
    return render_template("reader/type.html")


@blueprint.get("/examples")
def examples() -> str:
    return render_template("reader/examples.html", examples=EXAMPLES)


@blueprint.get("/boards")
def shelf() -> str:
    pages = _pages(_shelf())
    page = request.args.get("page", 0, type=int) % len(pages)
    more = page + 1 < len(pages)
    return render_template("reader/shelf.html", entries=pages[page], page=page, more=more)


@blueprint.get("/boards/<int:board>")
def saved(board: int) -> str:
    pages = _pages(_shelf())
    page = next((n for n, entries in enumerate(pages) if board in (e.id for e in entries)), None)
    if page is None:
        abort(404)
    found = boards.get(store(), board)
    if (board, found.revision) not in ((entry.id, entry.revision) for entry in pages[page]):
        abort(404)  # It has just been changed, and may no longer be fit for this reader.
    sheet = found.sheet
    view = View(found.board, sheet.form, sheet.title, found.snapshot, f"{board}.{found.revision}")
    return render_template("reader/board.html", view=view, shelf_page=page)


def _shelf() -> list[Entry]:
    """Oldest first, so that a board stays where its reader has learnt to find it."""
    return sorted(catalogue.for_reader(store(), visitor().person), key=lambda entry: entry.id)


def _pages(entries: list[Entry]) -> list[list[Entry]]:
    """Every page but the last keeps one place for "More"."""
    pages = []
    while len(entries) > MOST_CHOICES:
        pages.append(entries[: MOST_CHOICES - 1])
        entries = entries[MOST_CHOICES - 1 :]
    return [*pages, entries]
