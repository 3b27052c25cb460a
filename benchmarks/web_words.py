"""What the web fallback would send from real sentences, and what deciding that costs a reader."""

from functools import partial
from pathlib import Path

from benchmarks import Row, Tables
from benchmarks._bulk_texts import sentences
from benchmarks._measuring import cpu_ms
from clipart_db import Library
from ttp_assist.board import KINDS, Board
from ttp_assist.choosing.web.gaps import gaps
from ttp_assist.choosing.web.vocabulary import is_ambiguous
from ttp_assist.illustrator import Illustrator

SENTENCES = 1000
LEAFLET_LINES = 10_000
CHARACTERS = (1_000, 10_000, 100_000)


def run(data: Path) -> Tables:
    library = Library()
    illustrator = Illustrator(library)
    gaps(illustrator.board("Find the sundial."), library, "default")
    rows = []
    for kind in KINDS:
        lines = sentences(data, kind)[: LEAFLET_LINES if kind == "medicine" else SENTENCES]
        rows.append({"text": kind, **_sent(list(illustrator.boards(lines)), library)})
    yield "Words that the web fallback would send", rows

    steps = "\n".join(sentences(data, "steps"))
    boards = [illustrator.board(f"Find the sundial.\n{steps}"[:size]) for size in CHARACTERS]
    rows = [
        {"characters": len(each.text), "CPU ms": cpu_ms(partial(gaps, each, library, "default"))}
        for each in boards
    ]
    yield "Deciding what to send from one text", rows


def _sent(boards: list[Board], library: Library) -> Row:
    found = [gap for board in boards for gap in gaps(board, library, "default").values()]
    sent = [gap for gap in found if not gap.private]
    return {
        "sentences": len(boards),
        "tiles with no picture": sum(not t.picture for board in boards for t in board.tiles()),
        "sent": len(sent),
        "may be shown unapproved": sum(not (gap.grave or is_ambiguous(gap.term)) for gap in sent),
    }
