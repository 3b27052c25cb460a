"""Photo to board, beside stock RapidOCR. Each reader is one whole process on one core (Linux)."""

import json
import os
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks import Tables, _menu_pairs

ONE_CORE = "import os, sys; os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})\n"
STOCK = """
import json
from rapidocr import RapidOCR
read = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1,
                        "Global.log_level": "error"})
for photo in sys.argv[2:]:
    print(json.dumps({"text": " ".join(getattr(read(photo), "txts", None) or ())}))
"""
PRODUCT = """
from pathlib import Path
from clipart_db import Library
from ttp_assist.illustrator import Illustrator
from ttp_assist.photo_board import photo_board
from ttp_assist.reading import PhotoReader
reader, illustrator = PhotoReader(sys.argv[1]), Illustrator(Library())
for photo in sys.argv[2:]:
    print(photo_board(Path(photo).read_bytes(), reader, illustrator).to_json())
"""
KINDS = ("signs", "menus", "instructions")
CAMERA_SIDE = 4032
LONG_RUN = 500


@dataclass(frozen=True)
class Run:
    boards: list[dict]
    cpu: float
    peak_mb: int


def run(data: Path) -> Tables:
    folder = data / "photos"
    truth = [json.loads(line) for line in (folder / "truth.jsonl").read_text("utf-8").splitlines()]
    paths = [folder / photo["file"] for photo in truth]
    runs = {reader: measured(reader, paths) for reader in ("stock", "rapidocr", "tesseract")}
    yield "Photos", [_row(reader, each, truth) for reader, each in runs.items()]
    yield "Dishes and their prices", [_pairs(r, runs[r], paths) for r in ("rapidocr", "tesseract")]
    with TemporaryDirectory() as scratch:
        large = [_enlarged(path, Path(scratch)) for path in paths[::4]]
        rows = [_row(r, measured(r, large), truth[::4]) for r in ("stock", "rapidocr")]
    yield "Every fourth photo, enlarged to 12 megapixels", rows
    long_run = measured("rapidocr", [paths[index % len(paths)] for index in range(LONG_RUN)])
    peaks = {len(paths): runs["rapidocr"].peak_mb, LONG_RUN: long_run.peak_mb}
    yield "Memory over a long run", [{"photos": n, "peak MB": mb} for n, mb in peaks.items()]


def measured(reader: str, paths: list[Path]) -> Run:
    script = ONE_CORE + (STOCK if reader == "stock" else PRODUCT)
    process = subprocess.Popen(
        [sys.executable, "-c", script, reader, *paths], stdout=subprocess.PIPE
    )
    boards = [json.loads(line) for line in process.stdout or ()]
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{reader} failed")
    return Run(boards, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)


def _bag(text: str) -> Counter[str]:
    plain = unicodedata.normalize("NFD", re.sub("['’®™]", "", text.lower()))
    return Counter(re.findall("[a-z0-9]{2,}", re.sub("[\u0300-\u036f]", "", plain)))


def _row(reader: str, result: Run, truth: list[dict]) -> dict[str, object]:
    hits: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for photo, board in zip(truth, result.boards, strict=True):
        wanted, read = _bag(" ".join(photo["words"])), _bag(board["text"])
        hits[photo["kind"]] += (wanted & read).total()
        words[photo["kind"]] += wanted.total() + read.total()
    return {
        "reader": reader,
        **{f"F1, {kind}": round(2 * hits[kind] / words[kind], 3) for kind in KINDS},
        "invented words": words["no-text"],
        "CPU s": round(result.cpu, 1),
        "peak MB": result.peak_mb,
    }


def _pairs(reader: str, result: Run, paths: list[Path]) -> dict[str, object]:
    counts: Counter[str] = Counter()
    for path, board in zip(paths, result.boards, strict=True):
        dishes = [c["text"] for c in board["cards"] if c["role"] == "idea" and not c["unsure"]]
        counts.update(outcome for _, outcome in _menu_pairs.outcomes(path.name, dishes))
    outcomes = ("right", "no price", "wrong price", "not found")
    return {"reader": reader, "pairs": counts.total()} | {name: counts[name] for name in outcomes}


def _enlarged(path: Path, folder: Path) -> Path:
    with Image.open(path) as photo:
        scale = CAMERA_SIDE / max(photo.size)
        size = (round(photo.width * scale), round(photo.height * scale))
        photo.resize(size, Image.Resampling.LANCZOS).save(folder / path.name, quality=90)
    return folder / path.name
