"""Word classes from the project's own spaCy pipeline, which `meaning.training` builds."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language

PIPELINE = Path(__file__).parent / "english" / "pipeline"

# Neither loading nor adding words to spaCy's vocabulary is safe from two threads.
_lock = threading.Lock()


def tag(sentences: Sequence[Sequence[str]]) -> list[list[str]]:
    """Penn Treebank tags for sentences that are already split into lower-case words."""
    with _lock:
        return tag_with(_pipeline(), sentences)


def tag_with(pipeline: "Language", sentences: Sequence[Sequence[str]]) -> list[list[str]]:
    from spacy.tokens import Doc

    # The zone forgets new words afterwards, so a kiosk that runs for months does not grow.
    with pipeline.memory_zone():
        docs = (Doc(pipeline.vocab, words=list(words)) for words in sentences)
        return [[token.tag_ for token in doc] for doc in pipeline.pipe(docs, batch_size=32)]


@cache
def _pipeline() -> "Language":
    import spacy

    return spacy.load(PIPELINE, exclude=["tokenizer"])
