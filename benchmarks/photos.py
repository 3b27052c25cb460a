"""Photo to board, beside stock RapidOCR. Each reader is one whole process on one core (Linux)."""

from collections import Counter
from pathlib import Path

from benchmarks import Row, Tables, _menu_pairs
from benchmarks._measuring import Process
from benchmarks._photo_scores import boards, labelled_photos, read, scores

LONG_RUN = 500


def run(data: Path) -> Tables:
    truth = labelled_photos(data)
    paths = [photo["path"] for photo in truth]
    runs = {reader: read(reader, paths) for reader in ("stock", "rapidocr", "tesseract")}
    yield "Photos", [scores(reader, each, truth) for reader, each in runs.items()]
    yield "Dishes and their prices", [_pairs(r, runs[r], paths) for r in ("rapidocr", "tesseract")]
    long_run = read("rapidocr", [paths[index % len(paths)] for index in range(LONG_RUN)])
    lengths = {len(paths): runs["rapidocr"], LONG_RUN: long_run}
    yield "A long run", [{"photos": count} | each.cost for count, each in lengths.items()]


def _pairs(reader: str, process: Process, paths: list[Path]) -> Row:
    counts: Counter[str] = Counter()
    for path, board in zip(paths, boards(process), strict=True):
        dishes = [c["text"] for c in board["cards"] if c["role"] == "idea" and not c["unsure"]]
        counts.update(outcome for _, outcome in _menu_pairs.outcomes(path.name, dishes))
    outcomes = ("right", "no price", "wrong price", "not found")
    return {"reader": reader, "pairs": counts.total()} | {name: counts[name] for name in outcomes}
