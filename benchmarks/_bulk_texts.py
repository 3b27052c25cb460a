"""Real sentences in a fixed, shuffled order."""

import gzip
import random
from pathlib import Path


def sentences(data: Path, name: str) -> list[str]:
    with gzip.open(data / "texts" / f"bulk-{name}.txt.gz", "rt", encoding="utf-8") as file:
        lines = file.read().splitlines()
    random.Random(0).shuffle(lines)
    return lines
