"""The only words that are ever sent: everyday things and actions, listed ahead of time."""

import gzip
from functools import cache
from pathlib import Path

from ttp_assist.choosing.web.terms import Term

TABLE = Path(__file__).with_name("vocabulary.tsv.gz")
ONE_MEANING, SEVERAL_MEANINGS = "1", "+"
FOOD = "food"  # in place of a word class, on a second row


def is_listed(term: Term) -> bool:
    return f"{term.phrase}\t{term.word_class}" in _rows()


def is_food(phrase: str) -> bool:
    return f"{phrase}\t{FOOD}" in _rows()


def is_ambiguous(term: Term) -> bool:
    """A search cannot tell which crane or which brace a text means."""
    return _rows().get(f"{term.phrase}\t{term.word_class}") != ONE_MEANING


@cache
def _rows() -> dict[str, str]:
    """A row is a phrase, its word class, and whether it has one meaning or several."""
    lines = gzip.decompress(TABLE.read_bytes()).decode().splitlines()
    return dict(line.rsplit("\t", 1) for line in lines)
