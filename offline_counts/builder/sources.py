"""The files of the data folder: captions, image labels and people's ratings."""

import csv
import gzip
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from offline_counts.table import words_of

# Counts are scaled to this many words, so that corpora of any size can be compared.
CORPUS_WORDS = 100_000_000


class Sources:
    def __init__(self, data: Path) -> None:
        self._folder = data / "picturability"
        coco = {word: int(count) for word, count in self._rows("coco_word_counts.tsv")}
        web = [words_of(line) for line in self._lines("conceptual_captions_val.txt")]
        # LAION gives ranks alone; Zipf's law turns them into counts.
        ranked = self._lines("laion400m_words_by_rank.txt")
        self.caption_counts = {
            "coco": _scaled(coco),
            "conceptual": _scaled(Counter(word for caption in web for word in caption)),
            "laion": _scaled({word: (rank + 50) ** -1.2 for rank, word in enumerate(ranked)}),
        }
        captions = web + [words_of(line) for line in self._lines("coco_val2017_captions.txt")]
        self.pair_counts = _scaled(Counter(" ".join(p) for c in captions for p in pairwise(c)))
        self.labels = {
            "open images": _keys(
                [name for _, name in csv.reader(self._lines("open_images_labels.csv"))]
            ),
            "visual genome": _keys(",".join(self._lines("visual_genome_objects.txt")).split(",")),
            "laion pairs": _keys(self._lines("laion400m_bigrams_by_rank.txt")),
        }
        self.word_ratings = self._ratings("brysbaert2014_concreteness.tsv", column=2)
        self.phrase_ratings = self._ratings("muraki2023_multiword_concreteness.tsv", column=1)

    def captions(self, key: str) -> int:
        """Uses in all the captions, each corpus weighing the same."""
        if " " in key:
            return round(self.pair_counts.get(key, 0))
        counts = [corpus.get(key, 0) for corpus in self.caption_counts.values()]
        return round(sum(counts) / len(counts))

    def _ratings(self, name: str, column: int) -> dict[str, float]:
        rows = self._rows(name)[1:]
        return {" ".join(words_of(row[0])): float(row[column]) for row in rows if row[column]}

    def _rows(self, name: str) -> list[list[str]]:
        return [line.split("\t") for line in self._lines(name)]

    def _lines(self, name: str) -> list[str]:
        with gzip.open(self._folder / f"{name}.gz", "rt", encoding="utf-8") as file:
            return [line.rstrip("\n") for line in file]


def _scaled(counts: Mapping[str, float]) -> dict[str, float]:
    scale = CORPUS_WORDS / sum(counts.values())
    return {key: count * scale for key, count in counts.items()}


def _keys(names: list[str]) -> set[str]:
    return {" ".join(words_of(name)) for name in names} - {""}
