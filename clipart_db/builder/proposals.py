"""Words that WordNet places at or under a concept, and that embeddings agree with."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordfreq import zipf_frequency

from clipart_db.builder.embeddings import Embedder
from clipart_db.builder.wordnet import Synset, WordNet
from clipart_db.lexicon import NO_CONCEPT, Lexicon, rows

SENSES_TRIED = 5
MOST_STEPS_UP = {"noun": 3, "verb": 0, "adj": 0}  # a kind of action seldom looks like its parent
RAREST_ZIPF = 2.3
LEAST_ANCHOR_SIMILARITY = 0.4
LEAST_WORD_SIMILARITY = 0.3


class Proposal(NamedTuple):
    concept: str
    word_class: str
    word: str  # with `~` where the concept is broader
    uses: int
    zipf: float
    similarity: float
    gloss: str


def proposals(data: Path, wordnet: WordNet) -> list[Proposal]:
    """Most frequent first: by uses in the bulk texts, then in general English."""
    embed, known, uses = Embedder(), Lexicon(rows()).rows_of, _uses(data)
    anchors = _anchors(wordnet, embed)
    found = []
    for (word, word_class), (commonest, *_) in wordnet.senses.items():
        if word in known or not re.fullmatch("[a-z ]{3,}", word):
            continue
        above = wordnet.ancestors(commonest, MOST_STEPS_UP[word_class])
        if anchor := next((synset for synset in above if synset in anchors), None):
            # wordfreq only guesses at phrases, so those must occur in the texts.
            zipf = 0.0 if " " in word else zipf_frequency(word, "en")
            if uses[word] or zipf >= RAREST_ZIPF:
                marked = word if anchor is commonest else f"~{word}"
                found.append(
                    Proposal(
                        anchors[anchor], word_class, marked, uses[word], zipf, 0, commonest.gloss
                    )
                )
    vectors = embed([text for each in found for text in (each.concept, each.word.lstrip("~"))])
    scored = (
        each._replace(similarity=round(float(vectors[each.concept] @ vectors[word]), 2))
        for each in found
        if (word := each.word.lstrip("~"))
    )
    kept = (each for each in scored if each.uses or each.similarity >= LEAST_WORD_SIMILARITY)
    return sorted(kept, key=lambda each: (-each.uses, -each.zipf, each.word))


def _anchors(wordnet: WordNet, embed: Embedder) -> dict[Synset, str]:
    """Each concept's synset: of its first word's senses, the one most like all of its words."""
    choices: dict[tuple[str, str], list[Synset]] = defaultdict(list)
    for row in rows():
        if row.concept != NO_CONCEPT:
            words = [phrase.lstrip("~") for phrase in row.phrases()]
            description = f"{', '.join(words[:6])}: {row.traits}"
            word_class = "noun" if row.word_class == "any" else row.word_class
            senses = wordnet.senses.get((row.phrases()[0], word_class), [])
            choices[row.concept, description] += senses[:SENSES_TRIED]
    glosses = [_describe(synset) for senses in choices.values() for synset in senses]
    vectors = embed([*glosses, *(description for _, description in choices)])
    anchors: dict[Synset, str] = {}
    for (concept, description), senses in choices.items():
        likeness = {synset: vectors[description] @ vectors[_describe(synset)] for synset in senses}
        if likeness and max(likeness.values()) >= LEAST_ANCHOR_SIMILARITY:
            anchors.setdefault(max(likeness, key=likeness.__getitem__), concept)
    return anchors


def _describe(synset: Synset) -> str:
    return f"{', '.join(synset.words[:3])}: {synset.gloss}"


def _uses(data: Path) -> Counter[str]:
    uses: Counter[str] = Counter()
    for path in sorted((data / "texts").glob("bulk-*.txt.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for line in lines:
                uses.update(set(_phrases(re.findall("[a-z]+", line.lower()))))
    return uses


def _phrases(words: list[str]) -> Iterator[str]:
    for length in (1, 2, 3):
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length])
            yield from (phrase, phrase.removesuffix("s"))
