"""A trained keyword model, and its file: a NumPy archive of plain arrays."""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from tokenize import TokenError
from zipfile import BadZipFile, ZipFile

import numpy as np

from ttp_assist.errors import TtpError
from ttp_assist.files import read_bytes, write_bytes
from ttp_assist.keywords.likeness import Likeness
from ttp_assist.keywords.methods import Baseline, Lesson, Method, Progress, quietly
from ttp_assist.keywords.text_words import text_words
from ttp_assist.keywords.topics import ImprovedTopics, PublishedTopics

FORMAT = 1
METHODS: dict[str, type[Method]] = {
    "default": Likeness,
    "paper": PublishedTopics,
    "lda": ImprovedTopics,
    "baseline": Baseline,
}
LEAST_PAIRS = 5
_MOST_UNPACKED_BYTES = 64_000_000
_DAMAGE = (BadZipFile, zlib.error, TokenError, EOFError, MemoryError, OSError, RuntimeError)
_MISMATCH = (AttributeError, LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class Model:
    words: Sequence[str]
    method: Method

    def best(self, scores: np.ndarray, least: float = 0) -> dict[str, float]:
        """The words that score above `least`, best first."""
        order = np.argsort(-scores, kind="stable")
        return {self.words[i]: float(scores[i]) for i in order if scores[i] > least}

    def save(self, path: Path) -> None:
        [name] = (name for name, method in METHODS.items() if isinstance(self.method, method))
        file = io.BytesIO()
        np.savez_compressed(file, format=FORMAT, method=name, words=self.words, **vars(self.method))
        write_bytes(path, file.getvalue())


def train(
    photos: Sequence[np.ndarray],
    texts: Sequence[str],
    method: str = "default",
    *,
    topics: int = 100,
    familiar_share: float = 0.998,
    progress: Progress = quietly,
) -> Model:
    """Learn from photos, as `descriptors.pixels_of` gives them, and their descriptions."""
    if len(photos) < LEAST_PAIRS:
        raise TtpError(f"There are too few photos to learn from; give at least {LEAST_PAIRS}.")
    documents = text_words(texts, as_published=method == "paper")
    words = sorted({word for document in documents for word in document})
    if not words:
        raise TtpError("No noun or adjective is used often enough to learn; add more pairs.")
    column = {word: index for index, word in enumerate(words)}
    uses = np.zeros((len(documents), len(words)), np.float32)
    for row, document in zip(uses, documents, strict=True):
        np.add.at(row, [column[word] for word in document], 1)
    return Model(
        words, METHODS[method].learn(Lesson(photos, uses, topics, familiar_share, progress))
    )


def load(path: Path) -> Model:
    file = io.BytesIO(read_bytes(path))
    try:
        return _unpack(file)
    except _DAMAGE + _MISMATCH as error:
        message = f"{path} is damaged or is not a keyword model; make one with `keywords train`."
        raise TtpError(message) from error


def _unpack(file: io.BytesIO) -> Model:
    if sum(member.file_size for member in ZipFile(file).infolist()) > _MOST_UNPACKED_BYTES:
        raise ValueError("larger than any model")
    file.seek(0)
    arrays = np.load(file, allow_pickle=False)
    kind, words = METHODS[str(arrays["method"])], arrays["words"]
    method = kind(*(arrays[field.name] for field in fields(kind)))
    # Scoring a photo uses the arrays together, and so shows whether their shapes agree.
    sound = (
        arrays["format"] == FORMAT
        and words.dtype.kind == "U"
        and all(np.isfinite(array).all() for array in vars(method).values())
        and method.scores(np.zeros((32, 32, 3), np.uint8)).shape == (len(words),) == words.shape
    )
    if not sound:
        raise ValueError("the arrays do not fit together")
    return Model(words.tolist(), method)
