"""Estimates for words and phrases that the table has no score for."""

from collections.abc import Iterable

from offline_counts.table import Table

# The table holds the mean score of each common ending, under keys such as "-ness".
ENDING_LENGTHS = (5, 4, 3, 2, 1)
_INFLECTIONS = (
    ("'s", ""), ("ies", "y"), ("s", ""), ("es", ""),
    ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
)  # fmt: skip
_SHORTEST_PART = 4
_LONGEST_WORD = 30
# Figures and other scripts: there is nothing to go on, and no picture to look for.
_NO_EVIDENCE = -3.0
# "a cup of tea" is as picturable as its cup and its tea.
_FUNCTION_WORD_ZIPF = 6.3


def phrase_log_odds(table: Table, words: list[str]) -> float:
    if (whole := _listed(table, " ".join(words))) is not None:
        return whole
    content = [word for word in words if not _is_function_word(table, word)] or words
    scores = [word_log_odds(table, word) for word in content]
    # The last word is usually the head, so it counts twice.
    return (sum(scores) + scores[-1]) / (len(scores) + 1)


def word_log_odds(table: Table, word: str) -> float:
    if (listed := _listed(table, word)) is not None:
        return listed
    endings = (_score(table, "-" + word[-length:]) for length in ENDING_LENGTHS)
    by_ending = _first(endings)
    clues = [_NO_EVIDENCE if by_ending is None else by_ending]
    if len(word) <= _LONGEST_WORD:
        cuts = range(2, len(word) - _SHORTEST_PART + 1)
        tails = (_listed(table, word[cut:]) for cut in cuts)
        heads = (_listed(table, word[:-cut]) for cut in cuts)
        for parts in (tails, heads):
            if (longest := _first(parts)) is not None:
                clues.append(longest)
    return sum(clues) / len(clues)


def _listed(table: Table, key: str) -> float | None:
    """The score of the key itself, or else of its base form."""
    bases = (key.removesuffix(end) + base for end, base in _INFLECTIONS if key.endswith(end))
    return _first(_score(table, form) for form in (key, *bases))


def _first(scores: Iterable[float | None]) -> float | None:
    return next((score for score in scores if score is not None), None)


def _score(table: Table, key: str) -> float | None:
    entry = table.get(key)
    return entry.log_odds if entry else None


def _is_function_word(table: Table, word: str) -> bool:
    entry = table.get(word)
    return entry is not None and entry.zipf >= _FUNCTION_WORD_ZIPF
