"""Keywords from a photo: the four methods side by side, and when the shipped model keeps quiet."""

from collections import Counter
from pathlib import Path
from statistics import fmean

from PIL import Image

from benchmarks import Row, Tables
from benchmarks._measuring import cpu_seconds
from offline_counts.table import words_of
from ttp_assist.keywords import Labelled, fingerprint, suggest
from ttp_assist.keywords.catalogue import read_catalogue
from ttp_assist.keywords.descriptors import SIDE, pixels_of
from ttp_assist.keywords.model import Model, train
from ttp_assist.keywords.pairs import open_file

Photos = list[tuple[Image.Image, str]]
METHODS = ("baseline", "paper", "lda", "default")
TOP = 10


def run(data: Path) -> Tables:
    tests = {source: read_catalogue(data, source, "test") for source in ("grocery", "ikea")}
    for source, test in tests.items():
        training = read_catalogue(data, source, "train")
        rows = [{"method": method, **trial(method, training, test)} for method in METHODS]
        yield f"Keywords: {source}, {len(training)} training pairs", rows
    yield "Keywords: photos that the shipped model says nothing about", silence(data, tests)
    yield "Keywords: lent by one labelled photo of each product", [lending(tests["grocery"])]


def trial(method: str, training: Photos, test: Photos) -> Row:
    """A photo with no suggestions scores 0."""
    photos, texts = zip(*training, strict=True)
    models: list[Model] = []
    learning = cpu_seconds(lambda: models.append(train([*map(pixels_of, photos)], texts, method)))
    answers: list[list[str]] = []
    suggested = (suggest(photo, model=models[0], top=TOP, least_chance=0) for photo, _ in test)
    seconds = cpu_seconds(lambda: answers.extend(suggested))
    hits = (
        set(words) & set(words_of(text)) for words, (_, text) in zip(answers, test, strict=True)
    )
    return {
        "precision at 10": round(fmean(map(len, hits)) / TOP, 3),
        "no suggestion": answers.count([]),
        "suggestion CPU ms": round(1000 * seconds / len(test)),
        "training CPU s": round(learning),
    }


def silence(data: Path, tests: dict[str, Photos]) -> list[Row]:
    sets = {source: [photo for photo, _ in test] for source, test in tests.items()}
    for folder in ("photos/no-text", "photos/signs", "search-results"):
        sets[folder] = [open_file(path, SIDE) for path in sorted((data / folder).rglob("*.jpg"))]
    return [
        {"photos": name, "count": len(photos), "silent": sum(not suggest(p) for p in photos)}
        for name, photos in sets.items()
    ]


def lending(test: Photos) -> Row:
    # Marked, so that a lent label cannot be taken for one of the model's own words.
    names = [f"#{text.split('.')[0]}" for _, text in test]
    firsts = sorted({names.index(name) for name in names})
    labelled = [Labelled(fingerprint(test[i][0]), [names[i]]) for i in firsts]
    outcomes: Counter[str] = Counter()
    for index, (photo, _) in enumerate(test):
        if index not in firsts:
            lent = [word for word in suggest(photo, labelled=labelled) if word.startswith("#")]
            outcomes["right" if names[index] in lent else "wrong" if lent else "nothing"] += 1
    return {"products": len(firsts), "other photos": outcomes.total(), **outcomes}
