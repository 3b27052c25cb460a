"""How often each way of choosing among 15 search results picks a good image."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image
from scipy.stats import binomtest
from sklearn.linear_model import LogisticRegression

from benchmarks import Row, Tables
from benchmarks._measuring import cpu_ms
from ttp_assist.choosing.web.regions import BANDWIDTH_QUANTILE
from ttp_assist.choosing.web.selection import METHODS, Weights, best, scores

# The set has no titles, so that weight cannot be measured.
GRID = [Weights(*each) for each in product((0, 0.5, 1), repeat=3) if max(each) == 1]
QUANTILES = (0.1, BANDWIDTH_QUANTILE, 0.3, 0.5)

Fit = Callable[[np.ndarray, np.ndarray], Weights]


@dataclass(frozen=True)
class Results:
    """A row for each query, and a column for each of its results."""

    images: list[list[Image.Image]]
    labels: np.ndarray
    ranked: np.ndarray  # the queries whose results are in the search's order

    @property
    def good(self) -> np.ndarray:
        return self.labels == "good"

    def row(self, name: str, picks: np.ndarray) -> Row:
        picked = self.labels[np.arange(len(picks)), picks]
        good, first = picked == "good", self.good[:, 0]
        gained, lost = int((good & ~first).sum()), int((~good & first).sum())
        chance = round(binomtest(gained, gained + lost).pvalue, 2) if gained + lost else ""
        return self.counts(name, good, picked == "wrong") | {"sign test against first hit": chance}

    def counts(self, name: str, good: np.ndarray, wrong: np.ndarray) -> Row:
        return {
            "selection": name,
            f"good of {len(good)}": good.sum().round(1),
            "wrong": wrong.sum().round(1),
            f"good of {self.ranked.sum()} ranked": good[self.ranked].sum().round(1),
        }


def run(data: Path) -> Tables:
    results = _read(data / "search-results")
    no_titles = [0.0] * results.labels.shape[1]
    features = {
        quantile: np.array([scores(each, no_titles, quantile) for each in results.images])
        for quantile in QUANTILES
    }
    yield "Image selection: fixed weights", _fixed(results, features)
    fits = [(f"grid, bandwidth at {q}", _grid_search, features[q]) for q in QUANTILES]
    fits.append(("logistic regression", _regression, features[BANDWIDTH_QUANTILE]))
    yield "Image selection: each query left out in turn", [_left_out(results, *f) for f in fits]
    times = [cpu_ms(partial(best, each, no_titles, METHODS["paper"])) for each in results.images]
    cost = {"median CPU ms": round(median(times)), "most CPU ms": round(max(times))}
    yield "Image selection: choosing among 15 images", [cost]


def _read(folder: Path) -> Results:
    queries = defaultdict(list)
    for row in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines()):
        queries[row["query"]].append(row)
    results = [sorted(rows, key=lambda row: row["position"]) for rows in queries.values()]
    return Results(
        [[Image.open(folder / row["file"]).convert("RGB") for row in rows] for rows in results],
        np.array([[row["label"] for row in rows] for rows in results]),
        np.array([rows[0]["order"] == "download" for rows in results]),
    )


def _fixed(results: Results, features: dict[float, np.ndarray]) -> list[Row]:
    def row(name: str, weights: Weights, quantile: float = BANDWIDTH_QUANTILE) -> Row:
        return results.row(name, (features[quantile] @ weights).argmax(axis=1))

    return [
        results.counts("at random", results.good.mean(1), (results.labels == "wrong").mean(1)),
        row("first hit", Weights(rank=1)),
        *(row(f"the paper, bandwidth at {q}", METHODS["paper"], q) for q in QUANTILES),
        row("plain background", Weights(plain=1)),
        row("rank and the paper", Weights(rank=1, typical=1)),
        row("rank and plain background", Weights(rank=1, plain=1)),
        row("the paper and plain background", Weights(typical=1, plain=1)),
        row("all three, equally", Weights(rank=1, typical=1, plain=1)),
        row("the default (fitted to these queries)", METHODS["default"]),
    ]


def _left_out(results: Results, name: str, fit: Fit, features: np.ndarray) -> Row:
    good = results.good
    folds = [fit(np.delete(features, i, 0), np.delete(good, i, 0)) for i in range(len(good))]
    picks = np.array([(each @ w).argmax() for each, w in zip(features, folds, strict=True)])
    whole = fit(features, good)
    agreement = {"weights on all": whole[:3], "folds that agree": folds.count(whole)}
    return results.row(name, picks) | agreement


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
