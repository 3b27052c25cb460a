"""The collage's placement beside random layouts."""

from functools import partial
from pathlib import Path
from statistics import mean, median

import numpy as np

from benchmarks import Tables
from benchmarks._bulk_texts import sentences
from benchmarks._measuring import cpu_ms
from clipart_db import Library
from ttp_assist.illustrator import Illustrator
from ttp_assist.layout.collage import MOST_ACROSS, MOST_PICTURES, chosen, weights
from ttp_assist.layout.placement import objective, place, places

STORIES = 30
SENTENCES = 12
TRIES = 1000


def run(data: Path) -> Tables:
    illustrator, lines = Illustrator(Library()), sentences(data, "story")
    chance = np.random.default_rng(0)
    spots = places(MOST_PICTURES, MOST_ACROSS)
    central = spots[np.argsort(np.linalg.norm(spots, axis=1))[:MOST_PICTURES]]
    scores: dict[str, list[float]] = {"ours": [], "anywhere": [], "shuffled": []}
    times = []
    for start in range(0, STORIES * SENTENCES, SENTENCES):
        cards = illustrator.board("\n".join(lines[start : start + SENTENCES]), "story").cards
        tiles = chosen(cards)
        if len(tiles) < MOST_PICTURES:
            continue
        importance, closeness = map(np.array, weights(cards, tiles))
        ours = place(importance, closeness, MOST_ACROSS)
        weighing = cpu_ms(partial(weights, cards, tiles))
        times.append(weighing + cpu_ms(partial(place, importance, closeness, MOST_ACROSS)))
        layouts = {
            "ours": [ours],
            "anywhere": chance.uniform(ours.min(0), ours.max(0), (TRIES, *ours.shape)),
            "shuffled": [chance.permutation(central) for _ in range(TRIES)],
        }
        for name, tried in layouts.items():
            scores[name].append(min(objective(each, importance, closeness) for each in tried))
    titles = {
        "ours": "ttp-assist",
        "anywhere": f"best of {TRIES} random positions in the same frame",
        "shuffled": f"best of {TRIES} shuffles of the central places, with no overlap",
    }
    yield (
        f"Collage objective, {len(times)} stories of {MOST_PICTURES} pictures",
        [
            {
                "layout": titles[name],
                "mean": round(mean(values), 2),
                "stories where ours is lower": ""
                if name == "ours"
                else int(np.less(scores["ours"], values).sum()),
            }
            for name, values in scores.items()
        ],
    )
    cost = {"median CPU ms": round(median(times), 1), "most CPU ms": round(max(times), 1)}
    yield "Collage placement", [cost]
