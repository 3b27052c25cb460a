"""Puts the table together."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean

import numpy as np

from offline_counts.builder import flags, imageability
from offline_counts.builder.model import Evidence, predict_ratings
from offline_counts.builder.selection import fit_logistic
from offline_counts.builder.sources import Sources
from offline_counts.builder.vocabulary import RAREST_ZIPF, Vocabulary, zipf
from offline_counts.builder.wordnet import WordNet
from offline_counts.table import DICTIONARY_WORD, HEALTH_TERM, Entry, write_table
from offline_counts.unseen import ENDING_LENGTHS

_WORDS_AN_ENDING = 15


def build(
    output: Path,
    sources: Sources,
    wordnet: WordNet,
    vocabulary: Vocabulary,
    keys: list[str],
    meanings: np.ndarray,
) -> list[str]:
    """Write the table, given an embedding for each key. Returns the selected count features."""
    evidence = Evidence(keys, sources, wordnet, meanings)
    log_odds = dict(zip(keys, map(float, _log_odds(keys, evidence)), strict=True))
    flagged = {
        DICTIONARY_WORD: flags.dictionary_words(vocabulary, keys, meanings),
        HEALTH_TERM: flags.health_terms(wordnet, keys, meanings)
        | {w for w in vocabulary.words - set(keys) if flags.is_health_noun(wordnet, w)},
    }
    entries = {
        key: Entry(
            sources.captions(key),
            max(zipf(key), RAREST_ZIPF) if key in vocabulary.words else 0,
            log_odds.get(key),
            "".join(flag for flag, holders in flagged.items() if key in holders),
        )
        for key in vocabulary.words | vocabulary.phrases
    }
    counted = evidence.counted_words
    paper_model = fit_logistic(
        evidence.ratios["captions / text"][counted], evidence.picturable[counted]
    )
    write_table(output, entries | _endings(log_odds, vocabulary), paper_model)
    return evidence.selected


def _log_odds(keys: list[str], evidence: Evidence) -> np.ndarray:
    matrix, rated, words = evidence.matrix(), evidence.rated, evidence.rated_words
    predicted = predict_ratings(matrix[rated], evidence.ratings[rated], matrix)
    predicted += imageability.correction(keys, predicted, matrix)
    slope, intercept = fit_logistic(predicted[words], evidence.picturable[words])
    return slope * predicted + intercept


def _endings(log_odds: dict[str, float], vocabulary: Vocabulary) -> dict[str, Entry]:
    scores = defaultdict(list)
    for word, score in log_odds.items():
        if word.isalpha() and word in vocabulary.lower_case:
            for length in ENDING_LENGTHS:
                if len(word) > length + 1:
                    scores["-" + word[-length:]].append(score)
    return {
        ending: Entry(0, 0, fmean(values), "")
        for ending, values in scores.items()
        if len(values) >= _WORDS_AN_ENDING
    }
