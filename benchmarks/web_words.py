"""What the web fallback would send from real sentences, and what deciding that costs a reader."""

import time
from pathlib import Path

from benchmarks import Tables
from benchmarks._bulk_texts import sentences
from clipart_db import Library
from ttp_assist.choosing.web.gaps import gaps
from ttp_assist.choosing.web.vocabulary import is_ambiguous
from ttp_assist.illustrator import Illustrator

TEXTS = ("medicine", "menu", "sign", "steps", "story")
SENTENCES = 1000


def run(data: Path) -> Tables:
    library = Library()
    illustrator = Illustrator(library)
    gaps(illustrator.board("Find the sundial."), library, "default")
    rows: list[dict[str, object]] = []
    for name in TEXTS:
        boards = [illustrator.board(text) for text in sentences(data, name)[:SENTENCES]]
        start = time.process_time()
        found = [gap for board in boards for gap in gaps(board, library, "default").values()]
        seconds = time.process_time() - start
        sent = [gap for gap in found if not gap.private]
        rows.append(
            {
                "Text": name,
                "Sentences": len(boards),
                "Tiles with no picture": sum(not t.picture for b in boards for t in b.tiles()),
                "Sent": len(sent),
                "May be shown unapproved": sum(
                    not (gap.grave or is_ambiguous(gap.term)) for gap in sent
                ),
                "CPU ms a sentence": round(1000 * seconds / len(boards), 2),
            }
        )
    yield "Words that the web fallback would send", rows
