"""Tagged sentences, and the treebank files that hold them."""

import gzip
from collections.abc import Iterator
from pathlib import Path

# Each word with its Penn tag. An empty tag is one that is not known, and teaches nothing.
Sentence = list[tuple[str, str]]

_IN_FULL = {"n't": "not", "n’t": "not", "ca": "can", "wo": "will", "sha": "shall"}


def conllu_rows(path: Path) -> Iterator[list[list[str]]]:
    """The columns of each word of each sentence of a gzipped CoNLL-U file."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        blocks = file.read().strip().split("\n\n")
    for block in blocks:
        rows = (line.split("\t") for line in block.splitlines())
        yield [row for row in rows if row[0].isdigit()]


def read_treebank(path: Path) -> list[Sentence]:
    return [folded([(row[1], row[4]) for row in rows]) for rows in conllu_rows(path)]


def folded(sentence: Sentence) -> Sentence:
    """The sentence as the tagger is given it: in lower case, with "can't" as "can", "not"."""
    lower = ((word.lower(), tag) for word, tag in sentence)
    return [(_IN_FULL.get(word, word) if tag in ("MD", "RB") else word, tag) for word, tag in lower]
