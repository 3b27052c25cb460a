"""Which words and phrases the table lists. Web text is full of misspellings; the table is not."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import log10
from pathlib import Path

from wordfreq import get_frequency_dict

from offline_counts.builder.sources import Sources
from offline_counts.builder.wordnet import WordNet
from offline_counts.table import words_of

SPELLING_LISTS = tuple(
    Path(f"/usr/share/dict/{country}-english-large") for country in ("american", "british")
)
RAREST_ZIPF = 1.0
_NEW_WORD_ZIPF = 2.0
_PHRASE_WORD_ZIPF = 2.0
_CONTRACTION_ZIPF = 3.5
_APOSTROPHE_S_ZIPF = 5.0  # "it's" is this common, and no possessive is
_COMMON_ZIPF = 3.5
_LONGEST_WITH_ONE_SLIP = 7
_NEIGHBOUR_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
_PLAIN_PHRASE = re.compile(r"[a-z]+( [a-z]+){1,2}")


class Vocabulary:
    def __init__(self, sources: Sources, wordnet: WordNet, spelling_lists: Sequence[Path]) -> None:
        written = {word for path in spelling_lists for word in path.read_text("utf-8").split()}
        written |= {word for synset in wordnet.synsets.values() for word in synset.words}
        self.lower_case = _spellings({word for word in written if word.islower()})
        self.capitalised = _spellings({word for word in written if not word.islower()})
        labels = sources.labels["open images"]
        # Every listed common word is kept, however rare, so that none is taken for a misspelling.
        words = {word for word in self.lower_case if word.isalpha()}
        words |= {word for word in self.capitalised | labels if word.isalpha() and zipf(word)}
        words |= {w for w in map(str.lower, written) if "'" in w and _is_contraction(w)}
        self.words = words | _new_words(words)
        phrases = self.lower_case.union(*sources.labels.values())
        self.phrases = {
            phrase
            for phrase in filter(_PLAIN_PHRASE.fullmatch, phrases)
            if all(
                word in self.words and zipf(word) >= _PHRASE_WORD_ZIPF for word in phrase.split()
            )
        }

    def scored(self) -> list[str]:
        """The keys that get a prediction of their own."""
        return sorted(self.phrases | set(filter(zipf, self.words)))


def zipf(word: str, language: str = "en") -> float:
    return _zipfs(language).get(word, 0.0)


@cache
def _zipfs(language: str) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    size = "best" if language == "en" else "small"
    for word, share in get_frequency_dict(language, size).items():
        shares[" ".join(words_of(word))] += share
    return {word: round(log10(share) + 9, 2) for word, share in shares.items()}


def _spellings(written: set[str]) -> set[str]:
    return {" ".join(words_of(word)) for word in written if word[0].isalpha()} - {""}


def _is_contraction(word: str) -> bool:
    return zipf(word) >= (_APOSTROPHE_S_ZIPF if word.endswith("'s") else _CONTRACTION_ZIPF)


def _new_words(listed: set[str]) -> set[str]:
    """Words that no list has yet ("amlodipine"), less slips, joined words and foreign words."""
    commonest_alike: dict[str, float] = defaultdict(float)
    for word in listed:
        for form in _shortened(word):
            commonest_alike[form] = max(commonest_alike[form], zipf(word))

    def is_slip(word: str) -> bool:
        forms = _shortened(word)
        if len(word) > _LONGEST_WITH_ONE_SLIP:
            forms |= {shorter for form in forms for shorter in _shortened(form)}
        return any(commonest_alike.get(form, 0) > zipf(word) for form in forms)

    def is_joined(word: str) -> bool:
        halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1))
        return any(min(map(zipf, pair)) >= _COMMON_ZIPF for pair in halves)

    def is_foreign(word: str) -> bool:
        return any(zipf(word, other) > zipf(word) + 1 for other in _NEIGHBOUR_LANGUAGES)

    return {
        word
        for word, frequency in _zipfs("en").items()
        if frequency >= _NEW_WORD_ZIPF and word.isascii() and word.isalpha() and len(word) > 3
        if word not in listed and not (is_slip(word) or is_joined(word) or is_foreign(word))
    }


def _shortened(word: str) -> set[str]:
    """Two words that share one of these forms are about one slip of the hand apart."""
    return {word[:cut] + word[cut + 1 :] for cut in range(len(word) + 1)}
