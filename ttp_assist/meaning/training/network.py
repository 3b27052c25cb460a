"""The tagger's network and its training loop."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.strings import StringStore
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vectors import Vectors
from thinc.api import Adam, fix_random_seed
from tqdm import trange

from ttp_assist.meaning.training.treebank import Sentence

WIDTH = 96
BATCH_SENTENCES = 64
LEARN_RATE = 0.003
DROPOUT = 0.1
NETWORK = {
    "@architectures": "spacy.Tagger.v2",
    "tok2vec": {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": {
            "@architectures": "spacy.MultiHashEmbed.v2",
            "width": WIDTH,
            "attrs": ["LOWER", "SUFFIX", "SHAPE"],
            "rows": [5000, 1500, 100],
            "include_static_vectors": True,
        },
        "encode": {
            "@architectures": "spacy.MaxoutWindowEncoder.v2",
            "width": WIDTH,
            "depth": 4,
            "window_size": 1,
            "maxout_pieces": 2,
        },
    },
}


def train(
    draw: Callable[[random.Random], Sentence], tags: Sequence[str], priors: Vectors, steps: int
) -> Language:
    """A pipeline trained on `steps` batches of the sentences that `draw` gives."""
    fix_random_seed(0)
    rng = random.Random(0)
    pipeline = spacy.blank("xx")
    pipeline.vocab.vectors = priors
    tagger: Any = pipeline.add_pipe("tagger", config={"model": NETWORK})
    for tag in tags:
        tagger.add_label(tag)
    pipeline.initialize()
    optimizer = Adam(LEARN_RATE, L2=0.01, grad_clip=1.0)
    for step in trange(steps, desc="Training", mininterval=5):
        optimizer.learn_rate = LEARN_RATE * min((step + 1) / 100, 1 - step / steps)
        batch = [_example(pipeline, draw(rng)) for _ in range(BATCH_SENTENCES)]
        pipeline.update(batch, drop=DROPOUT, sgd=optimizer)
    return pipeline


def save(pipeline: Language, folder: Path) -> None:
    pipeline.meta |= {"name": "ttp_tagger", "description": "Penn tags for lower-case English"}
    pipeline.to_disk(folder, exclude=["tokenizer"])
    # The network reads hashes; it needs no strings but its tags.
    StringStore(pipeline.pipe_labels["tagger"]).to_disk(folder / "vocab" / "strings.json")


def _example(pipeline: Language, sentence: Sentence) -> Example:
    words, tags = map(list, zip(*sentence, strict=True))
    doc = Doc(pipeline.vocab, words=words, tags=tags)
    return Example(doc, doc)
