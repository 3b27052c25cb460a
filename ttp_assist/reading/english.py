"""What reading knows of English: the lists of `english.toml`, and which words exist."""

import re
import tomllib
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from offline_counts import text_frequency
from ttp_assist.meaning.english import listed

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
SMALL_PRINT = re.compile(_TABLE["small_print"], re.IGNORECASE)
BAN_HEADING = re.compile(_TABLE["ban_heading"], re.IGNORECASE)
BROKEN_NEGATION = re.compile(_TABLE["broken_negation"], re.IGNORECASE)
FORBIDS = re.compile(_TABLE["forbids"], re.IGNORECASE)
KNOWN, COMMONEST = 2.5, 4.5  # on the Zipf scale, where 3 is once in a million words
_PIECES = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


@cache
def listing(name: str) -> frozenset[str]:
    return frozenset(listed(_TABLE[name]))


def words_in(text: str) -> list[str]:
    return re.findall(r"\bw/|[^\W_]+(?:'[^\W_]+)?|[&+]", text.lower().replace("’", "'"))


def is_one_of(text: str, name: str) -> bool:
    return " ".join(words_in(text)) in listing(name)


def starts_with(text: str, name: str) -> bool:
    return not listing(name).isdisjoint(words_in(text)[:1])


def ends_with(text: str, name: str) -> bool:
    words = words_in(text)
    return not listing(name).isdisjoint(" ".join(words[-size:]) for size in (1, 2))


def mentions(text: str, name: str) -> bool:
    words = words_in(text)
    pairs = map(" ".join, pairwise(words))
    return not listing(name).isdisjoint([*words, *pairs])


def dangles(text: str) -> bool:
    """Whether a line stops where no sentence can."""
    if text.endswith((".", "!", "?", ":", ")")):
        return False
    return text.endswith((",", "/", "-", "(")) or ends_with(text, "dangling")


@lru_cache(maxsize=4096)
def familiarity(text: str) -> float:
    """The Zipf frequency of the rarest word in `text`; 0 unless it is all English words."""
    rarest = min((_frequency(piece) for piece in _PIECES.findall(text)), default=0.0)
    return min(rarest, COMMONEST) if rarest >= KNOWN else 0.0


def _frequency(piece: str) -> float:
    if piece.isdigit():
        return COMMONEST
    word = re.split("['’]", piece.lower())[0]
    frequency = text_frequency(word)
    # Nearly any two or three letters are some abbreviation.
    return frequency if len(word) > 3 or frequency >= 6.5 - len(word) else 0.0
