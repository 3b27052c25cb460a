"""Photo to board, beside stock RapidOCR. Each reader is one whole process on one core (Linux)."""

import json
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Row, Tables, _menu_pairs
from benchmarks._measuring import TTP_ASSIST, Process, whole_process
from benchmarks._scenes import camera_sized

STOCK = """
import json, sys
from rapidocr import RapidOCR
read = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1,
                        "Global.log_level": "error"})
for photo in sys.argv[1:]:
    print(json.dumps({"text": " ".join(getattr(read(photo), "txts", None) or ())}))
"""
KINDS = ("signs", "menus", "instructions")
LONG_RUN = 500


def run(data: Path) -> Tables:
    folder = data / "photos"
    truth = [json.loads(line) for line in (folder / "truth.jsonl").read_text("utf-8").splitlines()]
    paths = [folder / photo["file"] for photo in truth]
    runs = {reader: _read(reader, paths) for reader in ("stock", "rapidocr", "tesseract")}
    yield "Photos", [_scores(reader, each, truth) for reader, each in runs.items()]
    yield "Dishes and their prices", [_pairs(r, runs[r], paths) for r in ("rapidocr", "tesseract")]
    with TemporaryDirectory() as scratch:
        large = [_enlarged(path, Path(scratch)) for path in paths]
        rows = [_scores(reader, _read(reader, large), truth) for reader in ("stock", "rapidocr")]
    yield "Enlarged to 12 megapixels", rows
    long_run = _read("rapidocr", [paths[index % len(paths)] for index in range(LONG_RUN)])
    lengths = {len(paths): runs["rapidocr"], LONG_RUN: long_run}
    yield "A long run", [{"photos": count} | each.cost for count, each in lengths.items()]


def _read(reader: str, paths: list[Path]) -> Process:
    if reader == "stock":
        return whole_process([sys.executable, "-c", STOCK, *paths])
    with TemporaryDirectory() as home:
        whole_process([*TTP_ASSIST, "settings", "reader-engine", reader], Path(home))
        photos = [f"--photo={path}" for path in paths]
        return whole_process([*TTP_ASSIST, "show", "--json", *photos], Path(home))


def _boards(process: Process) -> list[dict]:
    return [json.loads(line) for line in process.output.splitlines()]


def _bag(text: str) -> Counter[str]:
    plain = unicodedata.normalize("NFD", re.sub("['’®™]", "", text.lower()))
    return Counter(re.findall("[a-z0-9]{2,}", re.sub("[\u0300-\u036f]", "", plain)))


def _scores(reader: str, process: Process, truth: list[dict]) -> Row:
    hits: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for photo, board in zip(truth, _boards(process), strict=True):
        wanted, read = _bag(" ".join(photo["words"])), _bag(board["text"])
        hits[photo["kind"]] += (wanted & read).total()
        words[photo["kind"]] += wanted.total() + read.total()
    return {
        "reader": reader,
        **{f"F1, {kind}": round(2 * hits[kind] / words[kind], 3) for kind in KINDS},
        "invented words": words["no-text"],
        **process.cost,
    }


def _pairs(reader: str, process: Process, paths: list[Path]) -> Row:
    counts: Counter[str] = Counter()
    for path, board in zip(paths, _boards(process), strict=True):
        dishes = [c["text"] for c in board["cards"] if c["role"] == "idea" and not c["unsure"]]
        counts.update(outcome for _, outcome in _menu_pairs.outcomes(path.name, dishes))
    outcomes = ("right", "no price", "wrong price", "not found")
    return {"reader": reader, "pairs": counts.total()} | {name: counts[name] for name in outcomes}


def _enlarged(path: Path, folder: Path) -> Path:
    (folder / path.name).write_bytes(camera_sized(path))
    return folder / path.name
