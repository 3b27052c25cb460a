"""What suggesting and training keywords cost, at the usual size and at ten times it."""

import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Tables
from benchmarks._measuring import TTP_ASSIST, cpu_ms, whole_process
from ttp_assist.keywords import Labelled, fingerprint, suggest
from ttp_assist.keywords.catalogue import read_catalogue

PAIRS = (160, 1600)
PHOTOS = (1, 10, 100)
LABELLED = (0, 1_000, 10_000)


def run(data: Path) -> Tables:
    catalogue = read_catalogue(data, "grocery", "train")
    photo, _ = catalogue[0]
    known = Labelled(fingerprint(photo), ["apple"])
    calls = {count: partial(suggest, photo, labelled=[known] * count) for count in LABELLED}
    rows = [{"labelled photos": n, "median CPU ms": cpu_ms(call, 5)} for n, call in calls.items()]
    yield "Keywords: one suggestion from Python", rows

    with TemporaryDirectory() as scratch:
        folder, lines, files = Path(scratch), [], []
        for number, (photo, text) in enumerate(catalogue):
            files.append(folder / f"{number}.jpg")
            photo.save(files[-1])
            lines.append(json.dumps({"file": files[-1].name, "text": text}))
        commands = {f"suggest, {n} photos": ["suggest", *files[:n]] for n in PHOTOS}
        commands["suggest --no-read, 100 photos"] = ["suggest", "--no-read", *files[:100]]
        for count in PAIRS:
            pairs = folder / f"{count}.jsonl"
            pairs.write_text("\n".join(lines[:: len(lines) // count][:count]), "utf-8")
            commands[f"train, {count} pairs"] = ["train", pairs, "-o", folder / "model.npz"]
        rows = [
            {"command": name, **whole_process([*TTP_ASSIST, "keywords", *words]).cost}
            for name, words in commands.items()
        ]
    yield "ttp-assist keywords", rows
