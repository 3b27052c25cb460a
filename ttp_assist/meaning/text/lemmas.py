"""Inflected words -> the base forms that they may have."""

import re
from functools import lru_cache

from offline_counts import text_frequency
from ttp_assist.meaning.english import paired, table

WORDS_REMEMBERED = 5000
_ENDINGS = table("inflections")["endings"]
_IRREGULAR = {
    "plural": paired(table("inflections")["irregular"]["nouns"]),
    "verb": paired(table("inflections")["irregular"]["verbs"]),
    "degree": {},
}
# "Hop" doubles its consonant, so "hoping" and "hoped" come from "hope".
_WOULD_DOUBLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


@lru_cache(maxsize=WORDS_REMEMBERED)
def bases(word: str, inflection: str) -> tuple[str, ...]:
    """The English words that `word` may be a plural, verb form or degree of, likeliest first."""
    if word in _IRREGULAR[inflection]:
        return (_IRREGULAR[inflection][word],)
    found = []
    for ending, replacement in _ENDINGS[inflection]:
        stem = word.removesuffix(ending)
        if stem == word or word.endswith(("ss", "eed")) or len(stem + replacement) < 2:
            continue
        if not replacement and ending[0] in "ei" and ending != "es":
            if _WOULD_DOUBLE.fullmatch(stem) or not re.search("[aeiouy]", stem):
                continue
            if len(stem) > 3 and stem[-1] == stem[-2]:
                found.append(stem[:-1])
        elif (ending == "es" and not stem.endswith(("s", "x", "z", "ch", "sh", "o"))) or (
            replacement == "e" and not re.search("[aeiouy]", stem)
        ):
            continue
        found.append(stem + replacement)
    known = [base for base in dict.fromkeys(found) if text_frequency(base)]
    return tuple(sorted(known, key=text_frequency, reverse=True))


def lemma(word: str, tag: str) -> str:
    if tag in ("NNS", "NNPS"):
        inflection = "plural"
    elif tag in ("VBD", "VBG", "VBN", "VBZ"):
        inflection = "verb"
    elif tag in ("JJR", "JJS"):
        inflection = "degree"
    else:
        return word
    return next(iter(bases(word, inflection)), word)


@lru_cache(maxsize=WORDS_REMEMBERED)
def forms(word: str) -> tuple[str, ...]:
    """The word as written, then every base form that it may have, whatever its class."""
    return tuple(dict.fromkeys((word, *bases(word, "plural"), *bases(word, "verb"))))
