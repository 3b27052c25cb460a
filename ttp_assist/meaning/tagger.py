"""Word classes from the project's own spaCy pipeline, which `meaning.training` builds."""

import gc
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

PIPELINE = Path(__file__).parent / "english" / "pipeline"
_BATCH = 32

# Neither loading nor adding words to spaCy's vocabulary is safe from two threads.
_lock = threading.Lock()
# Whoever waits for the lock holds this, so that a long text cannot take every turn.
_next_in_line = threading.Lock()


def tag(sentences: Sequence[Sequence[str]]) -> list[list[str]]:
    """Penn Treebank tags for sentences that are already split into lower-case words."""
    tags = []
    for start in range(0, len(sentences), _BATCH):
        with _next_in_line:
            _lock.acquire()
        try:
            tags += tag_with(_pipeline(), sentences[start : start + _BATCH])
        finally:
            _lock.release()
    return tags


def tag_with(pipeline: Language, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
    from spacy.tokens import Doc

    tagger: Any = pipeline.get_pipe("tagger")
    labels = tagger.labels
    # The zone forgets new words afterwards, so a kiosk that runs for months does not grow.
    with pipeline.memory_zone():
        docs = [Doc(pipeline.vocab, list(words)) for words in sentences]
        return [[labels[index] for index in found.tolist()] for found in tagger.predict(docs)]


@cache
def _pipeline() -> Language:
    # Importing spaCy makes a great many objects and no garbage, so collecting only wastes time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        import spacy
        from spacy.attrs import LOWER, SHAPE, SUFFIX

        pipeline = spacy.load(PIPELINE, exclude=["tokenizer"])
    finally:
        if collecting:
            gc.enable()
    # The network reads only these; the rest (is it a URL, a number...) would be worked out in vain.
    vocab: Any = pipeline.vocab
    vocab.lex_attr_getters = {name: vocab.lex_attr_getters[name] for name in (LOWER, SHAPE, SUFFIX)}
    return pipeline
