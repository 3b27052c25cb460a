"""The words of descriptions that are worth learning."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ttp_assist.meaning.tagger import tag

PUBLISHED_LEAST_USES = 10
# Lower, so that a few dozen pairs are enough to learn from.
LEAST_USES = 3
MOST_WORDS = 2000
_KEPT_TAGS = {"NN", "NNS", "JJ", "JJR", "JJS", "VBG"}
_OPINIONS = Path(__file__).with_name("opinions.txt")
_SENTENCE_END = re.compile(r"[.!?](?:\s+|$)|\n")
_TOKEN = re.compile(r"[^\W\d_]+|\d+|\S")
# The tagger calls these adjectives and gerunds, but they describe nothing.
_EMPTY = {"being", "few", "having", "less", "many", "more", "most", "much", "other", "same", "such"}
# A sentence with one of these is about the sale, and says nothing of the photo.
_SALES_TALK = {"brochure", "checkout", "guarantee", "guarantees", "refund", "shipping", "warranty"}

Sentence = tuple[str, ...]


def text_words(texts: Sequence[str], *, as_published: bool) -> list[list[str]]:
    """Each text's adjectives, common nouns and gerunds, less the rare ones and the opinions."""
    documents = [_sentences(text) for text in texts]
    sentences = sorted({sentence for document in documents for sentence in document})
    unwanted = _EMPTY | _opinions()
    kept = {
        sentence: [
            word
            for word, word_class in zip(sentence, tags, strict=True)
            if word_class in _KEPT_TAGS and len(word) > 2 and word.isalpha()
            if word not in unwanted and (as_published or _SALES_TALK.isdisjoint(sentence))
        ]
        for sentence, tags in zip(sentences, tag(sentences), strict=True)
    }
    words = [[word for sentence in document for word in kept[sentence]] for document in documents]
    uses = Counter(word for document in words for word in document)
    least = PUBLISHED_LEAST_USES if as_published else LEAST_USES
    common = {word for word, count in uses.most_common(MOST_WORDS) if count >= least}
    return [[word for word in document if word in common] for document in words]


def _sentences(text: str) -> list[Sentence]:
    text = unicodedata.normalize("NFC", text).lower()  # A separate accent would split its word.
    found = (tuple(_TOKEN.findall(part)) for part in _SENTENCE_END.split(text))
    return [sentence for sentence in found if sentence]


def _opinions() -> set[str]:
    lines = _OPINIONS.read_text("utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}
