"""The 2007 paper's evaluation: can a viewer who sees only the pictures retell the text?

`python -m benchmarks.descriptions DATA FOLDER` draws the boards for a new round of viewers.
"""

import csv
import random
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import click

from benchmarks import Row, Tables
from benchmarks._scoring import labelled
from clipart_db import Library
from offline_counts.builder.wordnet import PARTS, WordNet
from offline_counts.table import words_of
from ttp_assist.board import Board, Card
from ttp_assist.export import ExportOptions, export
from ttp_assist.illustrator import Illustrator
from ttp_assist.meaning.english import word_set

DESCRIPTIONS = Path(__file__).with_name("descriptions.tsv")
TEXTS_OF_EACH_KIND = {"sign": 14, "medicine": 7, "steps": 7, "story": 12}
GROUPS = {"sign": "signs", "medicine": "instructions", "steps": "instructions", "story": "stories"}
METHODS = ("default", "paper")
SENSES_COMPARED = 2


def sample(data: Path) -> list[dict]:
    labels = labelled(data / "texts" / "dev.jsonl")
    chooser = random.Random(0)
    return [
        label
        for kind, count in TEXTS_OF_EACH_KIND.items()
        for label in chooser.sample([each for each in labels if each["kind"] == kind], count)
    ]


def _meanings(text: str, wordnet: WordNet) -> list[set[str]]:
    """Each word but the articles, as its base forms and their commonest senses."""
    found = []
    for word in words_of(text.replace("n't", " not")):
        if word not in word_set("determiners"):
            senses = (s for s in wordnet.senses(word) if s.rank < SENSES_COMPARED)
            bases = (base for part in PARTS for base in wordnet.base_forms(word, part))
            found.append({word, *bases, *(s.synset.part + s.synset.offset for s in senses)})
    return found


def word_f1(description: str, text: str, wordnet: WordNet) -> float:
    said, unmatched = _meanings(description, wordnet), _meanings(text, wordnet)
    total, matches = len(said) + len(unmatched), 0
    for word in said:
        if partner := next((other for other in unmatched if word & other), None):
            unmatched.remove(partner)
            matches += 1
    return 2 * matches / total


def run(data: Path) -> Tables:
    labels = {label["id"]: label for label in sample(data)}
    wordnet = WordNet()
    scores = defaultdict(list)
    with DESCRIPTIONS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            label = labels[row["text"]]
            score = word_f1(row["description"], label["text"], wordnet)
            scores[GROUPS[label["kind"]], row["method"]].append(score)
    rows: list[Row] = [
        {"texts": group} | {method: round(fmean(scores[group, method]), 3) for method in METHODS}
        for group in dict.fromkeys(GROUPS.values())
    ]
    yield "Word F1 of blind, model-labelled descriptions", rows


def _wordless(board: Board) -> Board:
    """No text, no captions, and no words on a tile that has no picture."""
    cards = (
        Card("", tuple(replace(t, words="", caption="") for t in card.tiles if t.picture or t.mark))
        for card in board.cards
    )
    return Board(board.kind, "", tuple(cards))


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("folder", type=click.Path(path_type=Path))
def draw(data: Path, folder: Path) -> None:
    """Draw each text by both methods, as FOLDER/METHOD/TEXT.png."""
    library = Library()
    illustrator = Illustrator(library)
    ways = {"default": (illustrator.board, "cards"), "paper": (illustrator.paper_board, "collage")}
    for method, (show, layout) in ways.items():
        (folder / method).mkdir(parents=True, exist_ok=True)
        for label in sample(data):
            board = _wordless(show(label["text"]))
            picture = export(board, "png", library.svg, ExportOptions(layout=layout))
            (folder / method / f"{label['id']}.png").write_bytes(picture)


if __name__ == "__main__":
    draw()
