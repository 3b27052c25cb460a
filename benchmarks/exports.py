"""Time, size and memory of each export, on real recipe steps and on a caregiver's own photos."""

import pickle
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks import Row, Tables
from benchmarks._bulk_texts import sentences
from benchmarks._measuring import cpu_seconds, whole_process
from clipart_db import Library, Picture, own
from ttp_assist import layout
from ttp_assist.board import Board, Card, Figure, Tile
from ttp_assist.errors import TooLarge
from ttp_assist.export import FORMATS, ExportOptions, export
from ttp_assist.export.limits import MOST_DIFFERENT_TILES
from ttp_assist.export.tile import tile_svg
from ttp_assist.layout.scene import look
from ttp_assist.limits import LONGEST_TEXT

STEPS = ExportOptions("steps")
USUAL_CARDS = 55  # ten pages
PHOTOS = 20


def _different_tiles(board: Board) -> list[Tile]:
    return list(dict.fromkeys(map(look, board.tiles())))


def _first_cards(board: Board, count: int) -> Board:
    return replace(board, cards=board.cards[:count])


def _recipes(data: Path) -> dict[str, Board]:
    from ttp_assist.illustrator import Illustrator  # its models would count as the exports' memory

    text = "\n".join(sentences(data, "steps-open"))[:LONGEST_TEXT]
    longest = Illustrator(Library()).board(text, "steps")
    starts = [_first_cards(longest, count) for count in range(1000, 0, -5)]
    return {
        "A routine": _first_cards(longest, 6),
        "Ten pages": _first_cards(longest, USUAL_CARDS),
        "Tenfold": _first_cards(longest, 10 * USUAL_CARDS),
        "At the limit": next(b for b in starts if len(_different_tiles(b)) <= MOST_DIFFERENT_TILES),
    }


def _photos(data: Path) -> tuple[Board, dict[str, str]]:
    """Each photo is shown in several counts, which draw up to six copies of it."""
    files = sorted((data / "photos").rglob("*.jpg"))[:PHOTOS]
    svgs = {f"own:{file.stem}": own.photo_svg(own.bare_jpeg(Image.open(file))) for file in files}
    cards = (
        Card("Cups", (Tile("", "", "cups", Picture(id_, ""), None, (n,), figure=Figure("count")),))
        for n, id_ in product(range(2, 7), svgs)
    )
    return Board("steps", "Cups", tuple(cards)), svgs


def _costs(board: Board, svgs: dict[str, str]) -> list[Row]:
    rows: list[Row] = []
    with TemporaryDirectory() as folder:
        job = Path(folder, "job")
        job.write_bytes(pickle.dumps((board, svgs)))
        for format in FORMATS:
            process = whole_process([sys.executable, "-m", __name__, job, format])
            seconds, size = process.output.split()
            rows.append(
                {"format": format, "CPU s": seconds, "file MB": size, "peak MB": process.peak_mb}
            )
    return rows


def run(data: Path) -> Tables:
    recipes, library = _recipes(data), Library()
    tiles = _different_tiles(recipes["Ten pages"])
    timings: Row = {}
    for name in ("first CPU ms", "cached CPU ms"):
        seconds = cpu_seconds(lambda: [tile_svg(tile, library.svg) for tile in tiles])
        timings[name] = round(1000 * seconds / len(tiles), 3)
    yield f"One tile, mean of {len(tiles)}", [timings]

    jobs = {name: (board, {}) for name, board in recipes.items()} | {"Photos": _photos(data)}
    for name, (board, svgs) in jobs.items():
        pages = sum(1 for _ in layout.pages(board, STEPS))
        counts = f"{len(board.cards)} cards, {len(_different_tiles(board))} different tiles"
        yield f"{name}: {counts}, {pages} pages", _costs(board, svgs)


def _export_once(job: Path, format: str) -> None:
    """No tile is cached. An empty board loads the format's libraries beforehand."""
    board, svgs = pickle.loads(job.read_bytes())
    artwork = svgs.__getitem__ if svgs else Library().svg
    export(replace(board, cards=()), format, artwork)
    sizes = []

    def write() -> None:
        try:
            sizes.append(f"{len(export(board, format, artwork, STEPS)) / 1e6:.2f}")
        except TooLarge:
            sizes.append("refused")

    print(f"{cpu_seconds(write):.2f}", *sizes)


if __name__ == "__main__":
    _export_once(Path(sys.argv[1]), sys.argv[2])
