"""What each word is likely to be before its sentence is seen, as spaCy word vectors.

A treebank shows the tagger some 15,000 words. These vectors tell it about 70,000.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
from sklearn.cluster import MiniBatchKMeans
from sklearn.neural_network import MLPRegressor
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.vectors import Vectors
from wordfreq import top_n_list

from offline_counts.builder.wordnet import ARTIFACT, BODY, FOOD, PERSON, WordNet
from ttp_assist.meaning.training.treebank import Sentence

WORDS = 70_000
# Words with like priors share a row, which keeps the table small.
ROWS = 4000
CLASSES = ("NN", "NNS", "NNP", "VB", "VBZ", "VBG", "VBN", "JJ", "JJR", "RB")
_MERGED = {"NNPS": "NNP", "VBP": "VB", "VBD": "VBN", "JJS": "JJR"}


def class_shares(wordnet: WordNet, word: str) -> dict[str, float]:
    """How WordNet divides the uses of a word between the classes."""
    verb_form = "VBG" if word.endswith("ing") else "VBZ" if word.endswith("s") else "VBN"
    plain = {"noun": "NN", "verb": "VB", "adj": "JJ", "adv": "RB"}
    inflected = {"noun": "NNS", "verb": verb_form, "adj": "JJR", "adv": "RB"}
    weights = dict.fromkeys(CLASSES, 0.0)
    for sense in wordnet.senses(word):
        tag = (plain if sense.lemma == word else inflected)[sense.synset.part]
        weights["NNP" if sense.is_name and tag.startswith("NN") else tag] += sense.weight
    total = sum(weights.values()) or 1
    return {tag: weight / total for tag, weight in weights.items()}


def prior_vectors(wordnet: WordNet, teacher: Language, sentences: Iterable[Sentence]) -> Vectors:
    words = [word for word in top_n_list("en", WORDS) if word.isalpha()]
    listed = np.array([_from_wordnet(wordnet, word) for word in words], dtype=np.float32)
    priors = np.hstack([listed, _from_usage(words, listed, teacher, sentences)])
    clusters = MiniBatchKMeans(ROWS, batch_size=8192, max_iter=8, n_init=1, random_state=0)
    rows = clusters.fit_predict(priors)
    vectors = Vectors(data=clusters.cluster_centers_.astype(np.float32), name="word_class_priors")
    for word, row in zip(words, rows, strict=True):
        vectors.add(get_string_id(word), row=int(row))
    return vectors


def _from_wordnet(wordnet: WordNet, word: str) -> list[float]:
    # The root lifts rare uses: that "water" can be a verb matters more than how seldom it is.
    shares = [share**0.35 for share in class_shares(wordnet, word).values()]
    topics = [sense.synset.topic for sense in wordnet.senses(word, ("noun",))[:2]]
    return shares + [0.5 * (topic in topics) for topic in (FOOD, ARTIFACT, BODY, PERSON)]


def _from_usage(
    words: list[str], listed: np.ndarray, teacher: Language, sentences: Iterable[Sentence]
) -> np.ndarray:
    """Each word's mix of tags, predicted from the mixes of words of like meaning and spelling."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for word, tag in sentence:
            if tag:
                seen[word][_MERGED.get(tag, tag)] += 1
    meanings = np.array([teacher.vocab.get_vector(word) for word in words])
    meanings *= 4 / (np.linalg.norm(meanings, axis=1, keepdims=True) + 1e-6)
    endings = [[word.endswith(end) for end in ("s", "ed", "ing", "ly")] for word in words]
    features = np.hstack([meanings, listed, endings], dtype=np.float32)
    known = [index for index, word in enumerate(words) if seen[word].total() >= 2]
    mixes = [[seen[words[i]][tag] / seen[words[i]].total() for tag in CLASSES] for i in known]
    model = MLPRegressor(hidden_layer_sizes=(96,), alpha=0.01, early_stopping=True, random_state=0)
    return model.fit(features[known], np.sqrt(mixes, dtype=np.float32)).predict(features).clip(0, 1)
