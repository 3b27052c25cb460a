"""What one use of a word in a sentence should be looked up as, if anything."""

import re
from collections.abc import Iterator, Sequence

from offline_counts import is_dictionary_word
from ttp_assist.choosing.web.terms import Term
from ttp_assist.choosing.web.vocabulary import is_food
from ttp_assist.choosing.web.words import WORDS
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.text.tagging import Tagged
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.names import is_name

LONGEST_PHRASE = 3
# Part of an address, a handle or a code: anvil@example.org, www.anvil.org, #anvil, anvil_7.
JOINED_BEFORE = re.compile(r"([@#_\d]|[\w/][./])$")
JOINED_AFTER = re.compile(r"[@_\d]|\.[a-z]")
_NO_WORD = Word("", 0, 0)


def uses_of(lemmas: set[str], sentence: Tagged, menu: bool) -> Iterator[tuple[str, Term | None]]:
    """Each use of one of the lemmas, with None where a picture of it could be wrong."""
    words = sentence.words
    for last, word in enumerate(words):
        for first in _starts(last):
            spellings = {_phrase(words[first:last], ending) for ending in (word.text, word.lemma)}
            for lemma in spellings & lemmas:
                plain = _is_plain_word(sentence, first, last, menu)
                yield lemma, _term(words, first, last, lemma, menu) if plain else None


def _is_plain_word(sentence: Tagged, first: int, last: int, menu: bool) -> bool:
    """Not part of an address, a name or a longer phrase: a monkey wrench is no monkey."""
    words, text = sentence.words, sentence.source.text
    return not (
        JOINED_BEFORE.search(text[: words[first].start])
        or JOINED_AFTER.match(text, words[last].end)
        or any(_may_be_name(sentence, index, menu) for index in range(first, last + 1))
        or _is_compound(f"{words[last].text} {_at(words, last + 1).lemma}")
    )


def _term(words: Sequence[Word], first: int, last: int, lemma: str, menu: bool) -> Term | None:
    tag = words[last].tag
    if menu:
        is_noun = is_food(lemma)  # On a menu, Crosse and Edelweiss are brands.
    elif tag.startswith("VB"):
        phrasal = any(later.tag == "RP" for later in words[last + 1 :])
        return None if phrasal else Term(lemma, "verb")
    else:
        describes = _at(words, last + 1).tag.startswith("NN")
        is_noun = tag.startswith("NN") or (tag == "JJ" and not describes)
    longer = (_phrase(words[start:first], lemma) for start in _starts(first)[:-1])
    return Term(next(filter(_is_compound, longer), lemma)) if is_noun else None


def _may_be_name(sentence: Tagged, index: int, menu: bool) -> bool:
    """Stricter than the test that keeps names unpictured: Cooper and Mason are in dictionaries."""
    words, text = sentence.words, sentence.source.text
    before, word, after = _at(words, index - 1), words[index], _at(words, index + 1)
    written = text[word.start : word.end]
    if not word_set("first_names").isdisjoint((before.text, word.text)) or is_name(words, index):
        return True
    if index and not menu and (written.istitle() or is_name(words, index - 1)):
        return True
    if before.tag in ("DT", "PRP$", "JJ", "CD") or word.tag == "NNS":
        return False
    addressed = before.lemma in word_set("people_verbs")
    acts = after.tag in ("VBD", "VBZ", "MD", "POS")
    capitals = not written.islower() and not menu
    return addressed or acts or (capitals and before.text in WORDS["before_names"])


def _starts(last: int) -> range:
    """Where a phrase that ends at this word may start, longest first."""
    return range(max(last + 1 - LONGEST_PHRASE, 0), last + 1)


def _at(words: Sequence[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else _NO_WORD


def _phrase(words: Sequence[Word], last: str) -> str:
    return " ".join([*(word.text for word in words), last])


def _is_compound(phrase: str) -> bool:
    parts = phrase.split()
    return len(parts) > 1 and all(map(str.isalpha, parts)) and is_dictionary_word(phrase)
