"""Meaning on labelled texts beside its baselines, and its speed."""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time

import emoji

from benchmarks import Tables
from benchmarks._bulk_texts import sentences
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


def _cpu_seconds(show: Callable[[str], Board], text: str) -> float:
    start = process_time()
    show(text)
    return process_time() - start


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

    speeds: list[dict[str, object]] = []
    for kind in KINDS:
        lines = sentences(data, kind)
        each = [_cpu_seconds(illustrator.board, line) for line in lines[:500]]
        start = process_time()
        list(illustrator.boards(lines[500:1000]))
        batch = process_time() - start
        whole = "\n".join(lines * 2)
        speeds.append(
            {
                "texts": kind,
                "median ms a sentence": round(1000 * median(each), 1),
                "sentences a second, in a batch": round(500 / batch),
                "s for 10,000 characters": round(
                    _cpu_seconds(illustrator.board, whole[-10_000:]), 2
                ),
                "s for 100,000": round(_cpu_seconds(illustrator.board, whole[:100_000]), 2),
            }
        )
    yield "Text to board, warm", speeds
