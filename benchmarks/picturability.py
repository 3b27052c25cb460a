"""Picturability against people's ratings, and the table's cost.

The cross-validation needs what the builder needs, and is left out where that is not installed.
"""

import random
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from benchmarks import Row, Tables
from benchmarks._measuring import TTP_ASSIST, cpu_ms, cpu_seconds, whole_process
from offline_counts import picturability
from offline_counts.builder.sources import Sources
from offline_counts.table import TABLE, Table

WORDS_AT_ONCE = (1, 1_000, 10_000)


def run(data: Path) -> Tables:
    opening = cpu_ms(lambda: Table().get("banana"))
    table = Table()
    scored = {
        key for key in table.listed() if key[0] != "-" and table.get(key).log_odds is not None
    }
    seconds = cpu_seconds(lambda: list(map(picturability, scored)))
    cost = {
        "scored words and phrases": len(scored),
        "MB": round(TABLE.stat().st_size / 1e6, 2),
        "open CPU ms": opening,
        "look-up CPU µs": round(1e6 * seconds / len(scored)),
    }
    yield "Picturability table", [cost]

    words = random.Random(0).sample(sorted(scored), max(WORDS_AT_ONCE))
    command = [*TTP_ASSIST, "picturability"]
    rows = [{"words": n, **whole_process([*command, *words[:n]]).cost} for n in WORDS_AT_ONCE]
    yield "ttp-assist picturability", rows

    sources = Sources(data)
    rows = []
    for name, ratings in (("words", sources.word_ratings), ("phrases", sources.phrase_ratings)):
        unseen = [key for key in ratings if key not in scored and (" " in key) == (name != "words")]
        agreement = spearman([picturability(k) for k in unseen], [ratings[k] for k in unseen])
        rows.append({"not in the table": name, "count": len(unseen), "spearman": agreement})
    yield "Picturability of unseen words and phrases", rows

    if all(map(find_spec, ("wordfreq", "tokenizers", "en_core_web_lg"))):
        yield "Picturability, five-fold by word on Brysbaert", cross_validation(sources)


def cross_validation(sources: Sources) -> list[Row]:
    from offline_counts.builder import imageability
    from offline_counts.builder.embeddings import embed
    from offline_counts.builder.model import Evidence, predict_ratings
    from offline_counts.builder.selection import FOLDS
    from offline_counts.builder.wordnet import WordNet

    keys = sorted(sources.word_ratings)
    evidence = Evidence(keys, sources, WordNet(), embed(keys))
    results = {"the paper's log-ratio": evidence.ratios["captions / text"]}
    corrected = np.zeros(len(keys))
    for groups, name in enumerate(evidence.groups, 1):
        matrix = evidence.matrix(groups)
        results[f"+ {name}"] = held_out = np.zeros(len(keys))
        for known, test in FOLDS.split(keys):
            predicted = predict_ratings(matrix[known], evidence.ratings[known], matrix)
            held_out[test] = predicted[test]
            if groups == len(evidence.groups):
                hidden = set(test)
                visible = ["" if index in hidden else key for index, key in enumerate(keys)]
                predicted += imageability.correction(visible, predicted, matrix)
                corrected[test] = predicted[test]
    results["+ imageability correction (shipped)"] = corrected
    labels = imageability.read_ratings()
    labelled = [index for index, key in enumerate(keys) if key in labels]
    return [
        {
            "model": name,
            "concreteness": spearman(scores, evidence.ratings),
            "imageability (model-labelled)": spearman(
                scores[labelled], [labels[keys[index]] for index in labelled]
            ),
        }
        for name, scores in results.items()
    ]


def spearman(scores: object, ratings: object) -> float:
    return round(float(spearmanr(scores, ratings).statistic), 3)
