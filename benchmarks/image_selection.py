"""How often each way of choosing among 15 search results picks a good image."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image
from scipy.stats import binomtest
from sklearn.linear_model import LogisticRegression

from benchmarks import Tables
from ttp_assist.choosing.web.regions import BANDWIDTH_QUANTILE, distances_from_typical
from ttp_assist.choosing.web.selection import METHODS, Weights, best, scores

# The set has no titles, so that weight cannot be measured.
GRID = [Weights(*each) for each in product((0, 0.5, 1), repeat=3) if max(each) == 1]
QUANTILES = (0.1, BANDWIDTH_QUANTILE, 0.3, 0.5)

Fit = Callable[[np.ndarray, np.ndarray], Weights]


def run(data: Path) -> Tables:
    folder = data / "search-results"
    queries = defaultdict(list)
    for row in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines()):
        queries[row["query"]].append(row)
    results = [sorted(rows, key=lambda row: row["position"]) for rows in queries.values()]
    images = [[Image.open(folder / r["file"]).convert("RGB") for r in rows] for rows in results]
    labels = np.array([[row["label"] for row in rows] for rows in results])
    ranked = np.array([rows[0]["order"] == "download" for rows in results])
    no_titles = [0.0] * labels.shape[1]
    features = np.array([scores(each, no_titles) for each in images])
    good = labels == "good"

    def row(name: str, picks: np.ndarray) -> dict[str, object]:
        picked = labels[np.arange(len(labels)), picks]
        hits = picked == "good"
        gained, lost = int((hits & ~good[:, 0]).sum()), int((~hits & good[:, 0]).sum())
        return {
            "Selection": name,
            f"Good of {len(labels)}": hits.sum(),
            "Wrong": (picked == "wrong").sum(),
            f"Good of {ranked.sum()} ranked": hits[ranked].sum(),
            "Sign test against first hit": (
                round(binomtest(gained, gained + lost).pvalue, 2) if gained + lost else ""
            ),
        }

    def by(weights: Weights) -> np.ndarray:
        return (features @ weights).argmax(axis=1)

    chance = [good.mean(1).sum(), (labels == "wrong").mean(1).sum(), good[ranked].mean(1).sum()]
    first = row("First hit", by(Weights(rank=1)))
    fixed = [dict(zip(first, ["At random", *np.round(chance, 1)], strict=False)), first]
    for quantile in QUANTILES:
        picks = np.array([distances_from_typical(each, quantile).argmin() for each in images])
        fixed.append(row(f"The paper, bandwidth at quantile {quantile}", picks))
    fixed += [
        row("Plain background", by(Weights(plain=1))),
        row("Rank and the paper", by(Weights(1, 1, 0))),
        row("Rank and plain background", by(Weights(1, 0, 1))),
        row("The paper and plain background", by(Weights(0, 1, 1))),
        row("All three, equally", by(Weights(1, 1, 1))),
        row("The default (fitted to these queries)", by(METHODS["default"])),
    ]
    yield "Image selection: fixed weights", fixed

    def left_out_row(name: str, fit: Fit, features: np.ndarray) -> dict[str, object]:
        folds = _left_out_in_turn(fit, features, good)
        picks = np.array([(each @ w).argmax() for each, w in zip(features, folds, strict=True)])
        whole = fit(features, good)
        same = Counter(folds)[whole]
        return row(name, picks) | {"Weights on all": whole[:3], "Folds that agree": same}

    left_out = [
        left_out_row("Grid", _grid_search, features),
        left_out_row("Logistic regression", _regression, features),
    ]
    for quantile in sorted(set(QUANTILES) - {BANDWIDTH_QUANTILE}):
        other = np.array([scores(each, no_titles, quantile) for each in images])
        left_out.append(left_out_row(f"Grid, bandwidth at {quantile}", _grid_search, other))
    yield "Image selection: each query left out in turn", left_out

    seconds = []
    for each in images:
        start = time.process_time()
        best(each, no_titles, METHODS["paper"])
        seconds.append(time.process_time() - start)
    times = {"Median": round(median(seconds), 2), "Most": round(max(seconds), 2)}
    yield "Image selection: CPU seconds for 15 images", [times]


def _left_out_in_turn(fit: Fit, features: np.ndarray, good: np.ndarray) -> list[Weights]:
    return [fit(np.delete(features, i, 0), np.delete(good, i, 0)) for i in range(len(good))]


def _grid_search(features: np.ndarray, good: np.ndarray) -> Weights:
    """The most good first choices; of equals, the most good images among the first five."""

    def merit(weights: Weights) -> tuple[int, int]:
        order = np.argsort(-(features @ weights), axis=1, kind="stable")
        in_order = np.take_along_axis(good, order, axis=1)
        return in_order[:, 0].sum(), in_order[:, :5].sum()

    return max(GRID, key=merit)


def _regression(features: np.ndarray, good: np.ndarray) -> Weights:
    centred = features - features.mean(axis=1, keepdims=True)
    slopes = LogisticRegression().fit(np.concatenate(centred), good.ravel()).coef_[0]
    return Weights(*(round(float(slope), 1) for slope in slopes / slopes.max()))
