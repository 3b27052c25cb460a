"""Which entries are ordinary words, and which are about health. Both guard what leaves a device."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from offline_counts.builder.vocabulary import Vocabulary
from offline_counts.builder.wordnet import BODY, FOOD, Sense, WordNet

# Any of a word's first few senses under these makes it a health term: "tablet", "stroke".
_MEDICAL = {
    "medicine", "pathological state", "ill health", "symptom", "medical procedure", "medical care",
    "medical instrument", "medical science", "mental illness", "mental disorder", "disability",
    "contraceptive", "pregnancy", "infectious agent", "dose", "health professional",
}  # fmt: skip
# These count only as a main sense, since slang lists "horse" as a drug and "can" as a body part.
_BODILY = {"drug", "physiological state", "physical condition", "bodily process", "microorganism"}
_SENSES_CHECKED = 4
_MAIN_SHARE = 0.3
# Chances, by meaning, from which a word counts as one. A missed health term is the worse mistake.
_SURELY_A_NAME, _PERHAPS_HEALTH = 0.7, 0.4


def dictionary_words(vocabulary: Vocabulary, keys: list[str], meanings: np.ndarray) -> set[str]:
    """Lower-case words, less those that are mostly names: "anna" is a coin, and "ben" a hill."""
    lower = np.array([key in vocabulary.lower_case for key in keys])
    capital = np.array([key in vocabulary.capitalised for key in keys])
    clear = (lower != capital) & np.array([" " not in key for key in keys])
    is_name = _likelihood(meanings, clear, capital) > _SURELY_A_NAME
    names = {key for key, name in zip(keys, is_name & capital, strict=True) if name}
    return vocabulary.lower_case - names


def health_terms(wordnet: WordNet, keys: list[str], meanings: np.ndarray) -> set[str]:
    """WordNet's health nouns, and words of like meaning: new drugs, "dizzy", "pregnant"."""
    listed = np.array([is_health_noun(wordnet, key) for key in keys])
    nouns = np.array([(key, "noun") in wordnet.lemmas for key in keys])
    alike = _likelihood(meanings, nouns, listed) > _PERHAPS_HEALTH
    return {key for key, health in zip(keys, listed | alike, strict=True) if health}


def is_health_noun(wordnet: WordNet, key: str) -> bool:
    senses = [s for s in wordnet.senses(key, ("noun",)) if s.rank < _SENSES_CHECKED]
    if any(wordnet.is_kind_of(sense.synset, _MEDICAL) for sense in senses):
        return True

    def is_bodily(sense: Sense) -> bool:
        topic = sense.synset.topic
        return topic == BODY or (topic != FOOD and wordnet.is_kind_of(sense.synset, _BODILY))

    bodily = sum(sense.weight for sense in senses if is_bodily(sense))
    return bodily > _MAIN_SHARE * sum(sense.weight for sense in senses)


def _likelihood(meanings: np.ndarray, known: np.ndarray, labels: np.ndarray) -> np.ndarray:
    model = LogisticRegression(C=3, max_iter=200).fit(meanings[known], labels[known])
    return model.predict_proba(meanings)[:, 1]
