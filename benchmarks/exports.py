"""Time, size and memory of each export, on real recipe steps."""

import resource
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from time import process_time

from benchmarks import Tables
from benchmarks._bulk_texts import sentences
from clipart_db import Library
from ttp_assist import layout
from ttp_assist.board import Board
from ttp_assist.errors import TooLarge
from ttp_assist.export import FORMATS, ExportOptions, export
from ttp_assist.export.tile import tile_svg
from ttp_assist.illustrator import Illustrator
from ttp_assist.layout.pages import pages
from ttp_assist.layout.scene import look

STEPS = ExportOptions("steps")
LONGEST_TEXT = 100_000


def _first_export(board: Board, format: str) -> dict[str, object]:
    """No tile is cached. An empty board loads the format's libraries beforehand."""
    library = Library()
    export(replace(board, cards=()), format, library.svg)
    began = process_time()
    try:
        size: object = round(len(export(board, format, library.svg, STEPS)) / 1e6, 2)
    except TooLarge:
        size = "refused"
    return {
        "format": format,
        "CPU s": round(process_time() - began, 2),
        "file MB": size,
        "peak MB": _peak(),
    }


def _peak() -> int:
    """Linux counts this in kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def _pages(board: Board) -> int:
    return sum(1 for _ in pages(board, layout.rows(board, STEPS), STEPS))


def run(data: Path) -> Tables:
    # Workers come from a server that starts now, so that they inherit none of our memory.
    workers = ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1)
    workers.submit(_peak).result()
    library = Library()
    text = "\n".join(sentences(data, "steps-open"))[:LONGEST_TEXT]
    longest = Illustrator(library).board(text, "steps")
    starts = (replace(longest, cards=longest.cards[:count]) for count in range(120, 0, -1))
    ten_pages = next(board for board in starts if _pages(board) <= 10)

    tiles = list(dict.fromkeys(map(look, ten_pages.tiles())))
    timings: dict[str, object] = {}
    for name in ("first ms", "cached ms"):
        began = process_time()
        for tile in tiles:
            tile_svg(tile, library.svg)
        timings[name] = round(1000 * (process_time() - began) / len(tiles), 3)
    yield f"One tile, mean of {len(tiles)}", [timings]

    with workers:
        for title, board in (("Ten pages", ten_pages), ("100,000 characters", longest)):
            different = len(set(map(look, board.tiles())))
            yield (
                f"{title}: {len(board.cards)} cards, {different} pictures, {_pages(board)} pages",
                [workers.submit(_first_export, board, format).result() for format in FORMATS],
            )
