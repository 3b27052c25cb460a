"""The words of descriptions that are worth learning."""

import re
import tomllib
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
_SENTENCE_END = re.compile(r"[.!?](?:\s+|$)|\n")
_TOKEN = re.compile(r"[^\W\d_]+|\d+|\S")

Sentence = tuple[str, ...]


def text_words(texts: Sequence[str], *, as_published: bool) -> list[list[str]]:
    """Each text's adjectives, common nouns and gerunds, less the rare ones and the opinions."""
    documents = [_sentences(text) for text in texts]
    sentences = sorted({sentence for document in documents for sentence in document})
    lists = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
    unwanted = {*lists["empty"].split(), *lists["opinions"].split()}
    sales_talk = set() if as_published else set(lists["sales_talk"].split())
    kept = {
        sentence: [
            word
            for word, word_class in zip(sentence, tags, strict=True)
            if word_class in _KEPT_TAGS and len(word) > 2 and word.isalpha()
            if word not in unwanted and sales_talk.isdisjoint(sentence)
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
