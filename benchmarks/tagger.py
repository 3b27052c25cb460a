"""The project's tagger beside en_core_web_sm, on wikiHow text that neither was trained on."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import spacy
from spacy.tokens import Doc

from benchmarks import Row, Tables
from benchmarks._measuring import cpu_ms, cpu_seconds
from ttp_assist.meaning import tagger
from ttp_assist.meaning.training.treebank import conllu_rows

Tagger = Callable[[Sequence[Sequence[str]]], list[list[str]]]
Tokens = list[list[str]]  # a sentence's rows of CoNLL-U
PEER = "en_core_web_sm"
CASES: dict[str, Callable[[str], str]] = {
    "as written": str,
    "capitals": str.upper,
    "lower-cased": str.lower,
}


def run(data: Path) -> Tables:
    gold = list(conllu_rows(data / "treebanks" / "gum-howto.conllu.gz"))
    # The product folds case before tagging, so one row stands for all three.
    rows = [{"tagger": "ours", "text": "any case", **score(tagger.tag, gold, str.lower)}]
    if find_spec(PEER):
        peer = partial(_peer_tags, spacy.load(PEER, enable=["tok2vec", "tagger"]))
        rows += [{"tagger": PEER, "text": name, **score(peer, gold, CASES[name])} for name in CASES]
    yield "Tagger on gum-howto, gold tokens", rows

    load = cpu_ms(lambda: spacy.load(tagger.PIPELINE, exclude=["tokenizer"]))
    size = sum(path.stat().st_size for path in tagger.PIPELINE.rglob("*") if path.is_file())
    yield "Tagger's cost", [{"MB": round(size / 1e6, 1), "load CPU ms": load}]


def score(tag: Tagger, gold: list[Tokens], case: Callable[[str], str]) -> Row:
    tag([["ready"]])
    sentences, tags = [[case(row[1]) for row in rows] for rows in gold], []
    seconds = cpu_seconds(lambda: tags.extend(tag([words])[0] for words in sentences))
    pairs = [pair for both in zip(gold, tags, strict=True) for pair in zip(*both, strict=True)]
    classes = [row[4][:2] == tag[:2] for row, tag in pairs if row[4][:2] in ("NN", "VB", "JJ")]
    orders = [tag.startswith("VB") for row, tag in pairs if "Mood=Imp" in row[5]]
    return {
        "noun, verb, adjective": round(sum(classes) / len(classes), 3),
        "imperatives": round(sum(orders) / len(orders), 3),
        "a sentence, CPU ms": round(1000 * seconds / len(gold), 2),
    }


def _peer_tags(peer: spacy.Language, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
    return [[token.tag_ for token in peer(Doc(peer.vocab, list(words)))] for words in sentences]
