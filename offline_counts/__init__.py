"""How picturable and how common English words are, from a table that ships with the package.

Case, accents and hyphens make no difference to any of these functions.
"""

from functools import cache, lru_cache
from statistics import fmean

from offline_counts import paper
from offline_counts.table import DICTIONARY_WORD, HEALTH_TERM, Entry, Table, words_of
from offline_counts.unseen import phrase_log_odds

__all__ = [
    "is_dictionary_word",
    "is_health_term",
    "paper_picturability",
    "picturability",
    "text_frequency",
]

_UNKNOWN = Entry(captions=0, zipf=0.0, log_odds=None, flags="")
_table = cache(Table)


@lru_cache(maxsize=5_000)
def picturability(phrase: str) -> float:
    """The probability that a word or phrase names something that a picture can show."""
    words = words_of(phrase)
    return paper.sigmoid(phrase_log_odds(_table(), words)) if words else 0.0


def paper_picturability(phrase: str) -> float:
    """The same by the 2007 paper's one log-ratio. A phrase has the mean ratio of its words."""
    ratios = [paper.caption_log_ratio(_entry(word)) for word in words_of(phrase)]
    return paper.probability(fmean(ratios), _table().paper_model) if ratios else 0.0


def text_frequency(word: str) -> float:
    """On the Zipf scale (1 is very rare, 7 is "the"); 0 for what is not an English word or name."""
    return _entry(word).zipf


def is_dictionary_word(word: str) -> bool:
    """Whether this is a common word or listed phrase, and not mainly a person's or place's name."""
    return DICTIONARY_WORD in _entry(word).flags


def is_health_term(word: str) -> bool:
    """Whether this, or any word in it, may name a drug, illness, treatment or part of the body."""
    parts = (part.removesuffix("'s") for part in words_of(word))
    return any(HEALTH_TERM in _entry(key).flags for key in (word, *parts))


@lru_cache(maxsize=5_000)
def _entry(text: str) -> Entry:
    return _table().get(" ".join(words_of(text))) or _UNKNOWN
