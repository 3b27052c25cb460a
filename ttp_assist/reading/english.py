"""The word lists of `english.toml`."""

import re
import tomllib
from functools import cache
from itertools import pairwise
from pathlib import Path

from ttp_assist.meaning.english import listed

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
SMALL_PRINT = re.compile(_TABLE["small_print"], re.IGNORECASE)
BAN_HEADING = re.compile(_TABLE["ban_heading"], re.IGNORECASE)
BROKEN_NEGATION = re.compile(_TABLE["broken_negation"], re.IGNORECASE)


@cache
def listing(name: str) -> frozenset[str]:
    return frozenset(listed(_TABLE[name]))


def words_in(text: str) -> list[str]:
    return re.findall(r"\bw/|[^\W_]+(?:'[^\W_]+)?|[&+]", text.lower().replace("’", "'"))


def is_one_of(text: str, name: str) -> bool:
    return " ".join(words_in(text)) in listing(name)


def starts_with(text: str, name: str) -> bool:
    return not listing(name).isdisjoint(words_in(text)[:1])


def mentions(text: str, name: str) -> bool:
    words = words_in(text)
    pairs = map(" ".join, pairwise(words))
    return not listing(name).isdisjoint([*words, *pairs])


def dangles(text: str) -> bool:
    """Whether a line stops where no sentence can."""
    if text.endswith((".", "!", "?", ":", ")")):
        return False
    return text.endswith((",", "/", "-", "(")) or not listing("dangling").isdisjoint(
        words_in(text)[-1:]
    )
