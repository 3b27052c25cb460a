"""python -m ttp_assist.choosing.word_proposals DATA > proposals.tsv

Words that WordNet places at or under a concept, and that embeddings agree with. Nothing is written
to the lexicon: proposals are reviewed first.
"""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from clipart_db.lexicon import NO_CONCEPT, Row, rows
from offline_counts import text_frequency
from offline_counts.builder.embeddings import sentence_vectors
from offline_counts.builder.options import data_argument, wordnet_option
from offline_counts.builder.wordnet import Sense, Synset, WordNet

SENSES_TRIED = 5
WORDS_OF_A_ROW, WORDS_OF_A_SYNSET = 6, 3  # enough to say what it means
MOST_STEPS_UP = {"noun": 3, "verb": 0, "adj": 0}  # a kind of action seldom looks like its parent
RAREST_ZIPF = 2.3
LEAST_ANCHOR_SIMILARITY = 0.4
LEAST_WORD_SIMILARITY = 0.3
LONGEST_PHRASE = 3
PLAIN_PHRASE = re.compile("[a-z ]{3,}")


class Proposal(NamedTuple):
    concept: str
    word_class: str
    word: str
    broader: bool  # the concept is, so the word needs a `~`
    uses: int
    zipf: float
    definition: str
    similarity: float = 0


def proposals(data: Path, wordnet: WordNet) -> list[Proposal]:
    """Most frequent first: by uses in the bulk texts, then in general English."""
    found = list(_candidates(wordnet, _uses(data)))
    vectors = _vectors(text for each in found for text in (each.concept, each.word))
    scored = (
        each._replace(similarity=round(float(vectors[each.concept] @ vectors[each.word]), 2))
        for each in found
    )
    kept = (each for each in scored if each.uses or each.similarity >= LEAST_WORD_SIMILARITY)
    return sorted(kept, key=lambda each: (-each.uses, -each.zipf, each.word))


def _candidates(wordnet: WordNet, uses: Counter[str]) -> Iterator[Proposal]:
    known = {word for row in rows() for word in _words(row)}
    anchors = _anchors(wordnet)
    for (word, part), (commonest, *_) in wordnet.lemmas.items():
        missing = word not in known and PLAIN_PHRASE.fullmatch(word) and not commonest.is_name
        used = uses[word] or text_frequency(word) >= RAREST_ZIPF
        if missing and used and part in MOST_STEPS_UP and _is_main_use(commonest, wordnet):
            synset = commonest.synset
            above = wordnet.ancestors(synset, MOST_STEPS_UP[part])
            if anchor := next(filter(anchors.__contains__, above), None):
                counts = uses[word], text_frequency(word)
                yield Proposal(
                    anchors[anchor], part, word, anchor != synset, *counts, synset.definition
                )


def _is_main_use(sense: Sense, wordnet: WordNet) -> bool:
    """False of "have" as a noun."""
    return all(sense.weight >= other.weight for other in wordnet.senses(sense.lemma))


def _anchors(wordnet: WordNet) -> dict[Synset, str]:
    """Each concept's synset: of its first word's senses, the one most like all of its words."""
    choices: dict[tuple[str, str], list[Synset]] = defaultdict(list)
    for row in rows():
        if row.concept != NO_CONCEPT:
            description = f"{', '.join(_words(row)[:WORDS_OF_A_ROW])}: {row.traits}"
            part = "noun" if row.word_class == "any" else row.word_class
            senses = wordnet.lemmas.get((row.phrases()[0], part), [])
            choices[row.concept, description] += [each.synset for each in senses[:SENSES_TRIED]]
    glosses = [_gloss(synset) for synsets in choices.values() for synset in synsets]
    vectors = _vectors([*glosses, *(description for _, description in choices)])
    anchors: dict[Synset, str] = {}
    for (concept, description), synsets in choices.items():
        likeness = {synset: vectors[description] @ vectors[_gloss(synset)] for synset in synsets}
        if likeness and max(likeness.values()) >= LEAST_ANCHOR_SIMILARITY:
            anchors.setdefault(max(likeness, key=likeness.__getitem__), concept)
    return anchors


def _words(row: Row) -> list[str]:
    return [phrase.lstrip("~") for phrase in row.phrases()]


def _gloss(synset: Synset) -> str:
    return f"{', '.join(synset.words[:WORDS_OF_A_SYNSET])}: {synset.definition}"


def _vectors(texts: Iterable[str]) -> dict[str, np.ndarray]:
    distinct = sorted(set(texts))
    return dict(zip(distinct, sentence_vectors(distinct), strict=True))


def _uses(data: Path) -> Counter[str]:
    uses: Counter[str] = Counter()
    for path in sorted((data / "texts").glob("bulk-*.txt.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for line in lines:
                uses.update(set(_phrases(re.findall("[a-z]+", line.lower()))))
    return uses


def _phrases(words: list[str]) -> Iterator[str]:
    for length in range(1, LONGEST_PHRASE + 1):
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length])
            yield from (phrase, phrase.removesuffix("s"))


@click.command()
@data_argument
@wordnet_option
def main(data: Path, wordnet: WordNet) -> None:
    """Print words that the lexicon lacks, each with the concept that might show it."""
    for line in (Proposal._fields, *proposals(data, wordnet)):
        click.echo("\t".join(map(str, line)))


if __name__ == "__main__":
    main()
