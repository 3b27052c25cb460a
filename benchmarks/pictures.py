"""The picture library: its size, how much of the bulk texts it shows, and its speed."""

import random
import zipfile
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Row, Tables
from benchmarks._bulk_texts import sentences
from benchmarks._measuring import cpu_ms
from clipart_db import Library
from clipart_db.lexicon import NO_CONCEPT, Lexicon, rows
from clipart_db.packs.install import install
from ttp_assist.board import KINDS
from ttp_assist.illustrator import Illustrator

TEXTS_OF_EACH_KIND = 500
PACK_SIZE = 20_000
CIRCLE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'


def run(data: Path) -> Tables:
    yield "The built-in set", [_size()]
    yield "Tiles that have a picture, in bulk texts", [_coverage(data, kind) for kind in KINDS]
    with TemporaryDirectory() as folder:
        home = Path(folder)
        phrases = list(Lexicon(rows()).rows_of)
        alone = _speed("Built-in set", home, phrases)
        names = [*phrases, *(f"{phrase} extra" for phrase in phrases)][:PACK_SIZE]
        with zipfile.ZipFile(home / "large.zip", "w") as archive:
            for name in names:
                archive.writestr(f"{name}.svg", CIRCLE)
        size = install(home, str(home / "large.zip")).pack.size()
        yield "CPU time", [alone, _speed(f"With a pack of {size:,}", home, names)]


def _size() -> Row:
    lexicon = Lexicon(rows())
    senses = [lexicon.senses(phrase) for phrase in lexicon.rows_of]
    pictured = [each for each in senses if any(sense.concept for sense in each)]
    return {
        **Counter(picture.partition(":")[0] for picture in lexicon.pictures.values()),
        "pictured phrases": len(pictured),
        "of which only broader": sum(
            all(s.broader for s in each if s.concept) for each in pictured
        ),
        "kept as words": len(
            {p for row in rows() if row.concept == NO_CONCEPT for p in row.phrases()}
        ),
    }


def _coverage(data: Path, kind: str) -> Row:
    texts = sentences(data, kind)[:TEXTS_OF_EACH_KIND]
    illustrator = Illustrator(Library())
    boards = [[bool(tile.picture) for tile in illustrator.board(t, kind).tiles()] for t in texts]
    return {
        "kind": kind,
        "tiles pictured": round(sum(map(sum, boards)) / sum(map(len, boards)), 2),
        "texts with a picture": round(sum(map(any, boards)) / len(boards), 2),
    }


def _speed(title: str, home: Path, phrases: list[str]) -> Row:
    opening = cpu_ms(lambda: Library(home), repeats=9)
    library, sample = Library(home), random.Random(0).sample(phrases, 1_000)

    def look_up() -> None:
        for phrase in sample:
            for sense in library.senses(phrase)[:1]:
                library.picture(sense.concept or "", word=phrase)

    def search() -> None:
        for phrase in sample:
            library.search(phrase)

    return {
        "library": title,
        "open CPU ms": opening,
        "first look-up of a word CPU ms": round(cpu_ms(look_up) / len(sample), 3),
        "later look-ups CPU ms": round(cpu_ms(look_up) / len(sample), 3),
        "first search CPU ms": round(cpu_ms(lambda: library.search("dog"))),
        "later searches CPU ms": round(cpu_ms(search) / len(sample), 2),
    }
