"""Draws training sentences from every source, clipped as signs and notes clip them."""

import random

from offline_counts.builder.wordnet import WordNet
from ttp_assist.meaning.training.fragments import Grammar
from ttp_assist.meaning.training.treebank import Sentence

SHARES = {
    "treebank": 24,
    "examples": 20,
    "steps": 9,
    "actions": 5,
    "things": 5,
    "captions": 5,
    "orders": 13,
    "fragments": 19,
}
_ARTICLES = {"the", "a", "an", "your"}
_OPENINGS = (
    [("then", "RB")],
    [("do", "VB"), ("not", "RB")],
    [("first", "RB"), (",", ",")],
    [("please", "UH")],
    [("if", "IN"), ("you", "PRP"), ("can", "MD"), (",", ",")],
    [("if", "IN"), ("necessary", "JJ"), (",", ",")],
    [("when", "WRB"), ("it", "PRP"), ("is", "VBZ"), ("ready", "JJ"), (",", ",")],
)


class Mixture:
    def __init__(self, corpora: dict[str, list[Sentence]], wordnet: WordNet) -> None:
        prose = corpora["treebank"] + corpora["examples"]
        orders = [order for sentence in prose if (order := _as_order(sentence, wordnet))]
        self.corpora = corpora | {"orders": orders}
        self.grammar = Grammar(wordnet)
        self.tags = sorted({tag for sentence in corpora["treebank"] for _, tag in sentence} - {""})

    def draw(self, rng: random.Random) -> Sentence:
        [source] = rng.choices(list(SHARES), list(SHARES.values()))
        if source == "fragments":
            sentence = self.grammar.generate(rng)
        else:
            sentence = rng.choice(self.corpora[source])
        if source in ("orders", "actions") and rng.random() < 0.2:
            sentence = rng.choice(_OPENINGS) + sentence
        return _clipped(sentence, rng) or sentence


def _as_order(sentence: Sentence, wordnet: WordNet) -> Sentence:
    """ "She peeled the apple" as "peel the apple", and "you can go home" as "go home"."""
    for index, (word, tag) in enumerate(sentence[:-2]):
        follows_subject = index == 1 and sentence[0][1] == "PRP" and tag in ("VBD", "VBZ", "VBP")
        bases = wordnet.base_forms(word, "verb") if tag == "VB" or follows_subject else []
        if bases and (tag == "VB" or bases[-1] not in ("be", "have", "do")):
            order = [(word if tag in ("VB", "VBP") else bases[-1], "VB"), *sentence[index + 1 :]]
            return order if order[-1][0] != "?" else []
    return []


def _clipped(sentence: Sentence, rng: random.Random) -> Sentence:
    # Whether a text ends in a full stop says nothing about its words.
    if sentence[-1][0] == ".":
        sentence = sentence[:-1]
    if sentence and sentence[-1][1] != "." and rng.random() < 0.5:
        sentence = [*sentence, (".", ".")]
    if rng.random() < 0.1:
        sentence = [(word, tag) for word, tag in sentence if word not in _ARTICLES]
    if rng.random() < 0.1:
        sentence = [(word, tag) for word, tag in sentence if any(map(str.isalnum, word))]
    return sentence
