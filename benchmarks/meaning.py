"""Meaning on labelled texts beside its baselines, and its speed."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import emoji

from benchmarks import Row, Tables
from benchmarks._bulk_texts import sentences
from benchmarks._measuring import TTP_ASSIST, cpu_ms, cpu_seconds, whole_process
from benchmarks._scoring import figures, labelled
from clipart_db import Library
from clipart_db.picture import Picture
from offline_counts.table import words_of
from ttp_assist.board import KINDS, Board, Card, Tile
from ttp_assist.illustrator import Illustrator
from ttp_assist.meaning.text.lemmas import forms

EMOJI_NAMES = {entry["en"].strip(":").replace("_", " ") for entry in emoji.EMOJI_DATA.values()}


def exact_names(text: str) -> Board:
    """The simplest peer: each word that is an emoji's name gets that emoji."""
    named = (
        (word, next((f for f in forms(word) if f in EMOJI_NAMES), "")) for word in words_of(text)
    )
    tiles = (Tile(word, name, word, Picture(name, name)) for word, name in named if name)
    return Board("sign", text, (Card(text, tuple(tiles)),))


def run(data: Path) -> Tables:
    illustrator = Illustrator(Library())
    methods = {
        "ttp-assist": illustrator.board,
        "2007 method, our pictures": illustrator.paper_board,
        "exact emoji names": exact_names,
    }
    for name in ("dev", "everyday"):
        labels = labelled(data / "texts" / f"{name}.jsonl")
        rows = [{"method": method, **figures(labels, show)} for method, show in methods.items()]
        yield f"Meaning on {name}.jsonl", rows

    yield "Text to board, warm", [_speed(illustrator, data, kind) for kind in KINDS]
    yield "Longer texts", list(_longer(illustrator, sentences(data, "medicine")[1000:]))


def _speed(illustrator: Illustrator, data: Path, kind: str) -> Row:
    """No line is used twice, since a sentence's tags are remembered."""
    lines = sentences(data, kind)
    each = [cpu_ms(partial(illustrator.board, line)) for line in lines[:500]]
    batch = cpu_seconds(lambda: list(illustrator.boards(lines[500:1000])))
    return {"texts": kind, "median CPU ms": median(each), "batch, a second": round(500 / batch)}


def _longer(illustrator: Illustrator, lines: list[str]) -> Iterator[Row]:
    unread = "\n".join(lines)
    with TemporaryDirectory() as folder:
        file = Path(folder, "text.txt")
        show = [*TTP_ASSIST, "show", "--json", "--file", file]
        for size in (100, 1000, 10_000, 100_000):
            text, unread = unread[:size], unread[size:]
            file.write_text(text, "utf-8")
            warm = {"Python CPU ms": cpu_ms(partial(illustrator.board, text))}
            yield {"text": f"{size:,} characters", **warm, **whole_process(show).cost}
        for count in (300, 3000):
            file.write_text("\n".join(lines[:count]), "utf-8")
            yield {"text": f"{count:,} lines", **whole_process([*show, "--each-line"]).cost}
