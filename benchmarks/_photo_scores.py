"""Reads labelled photos with one reader, as a whole process, and scores its words."""

import json
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Row
from benchmarks._measuring import TTP_ASSIST, Process, whole_process

STOCK = """
import json, sys
from rapidocr import RapidOCR
read = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1,
                        "Global.log_level": "error"})
for photo in sys.argv[1:]:
    print(json.dumps({"text": " ".join(getattr(read(photo), "txts", None) or ())}))
"""


def labelled_photos(data: Path) -> list[dict]:
    folder = data / "photos"
    photos = map(json.loads, (folder / "truth.jsonl").read_text("utf-8").splitlines())
    return [photo | {"path": folder / photo["file"]} for photo in photos]


def read(reader: str, paths: list[Path]) -> Process:
    if reader == "stock":
        return whole_process([sys.executable, "-c", STOCK, *paths])
    with TemporaryDirectory() as home:
        whole_process([*TTP_ASSIST, "settings", "reader-engine", reader], Path(home))
        photos = [f"--photo={path}" for path in paths]
        return whole_process([*TTP_ASSIST, "show", "--json", *photos], Path(home))


def boards(process: Process) -> list[dict]:
    return [json.loads(line) for line in process.output.splitlines()]


def _bag(text: str) -> Counter[str]:
    plain = unicodedata.normalize("NFD", re.sub("['’®™]", "", text.lower()))
    return Counter(re.findall("[a-z0-9]{2,}", re.sub("[\u0300-\u036f]", "", plain)))


def scores(reader: str, process: Process, truth: list[dict]) -> Row:
    hits: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for photo, board in zip(truth, boards(process), strict=True):
        wanted, read = _bag(" ".join(photo["words"])), _bag(board["text"])
        hits[photo["kind"]] += (wanted & read).total()
        words[photo["kind"]] += wanted.total() + read.total()
    invented = words.pop("no-text", 0)
    return {
        "reader": reader,
        **{f"F1, {kind}": round(2 * hits[kind] / words[kind], 3) for kind in words},
        "invented words": invented,
        **process.cost,
    }
