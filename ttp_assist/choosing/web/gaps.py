"""Which words of a board may have a web picture, and which of those may leave the device.

Whatever is in doubt stays a word. A word is judged by every use of it in the text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from offline_counts import is_dictionary_word
from ttp_assist.board import Board, Tile
from ttp_assist.choosing.web.stakes import stakes
from ttp_assist.choosing.web.terms import Gap, Term
from ttp_assist.choosing.web.vocabulary import is_food, is_listed
from ttp_assist.choosing.web.words import WORDS
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.kind import kind_of
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.text.lemmas import forms
from ttp_assist.meaning.text.tagging import Tagged, tagged_sentences
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.names import is_name

LONGEST_PHRASE = 3
# Part of an address, a handle or a code: anvil@example.org, www.anvil.org, #anvil, anvil_7.
JOINED_BEFORE = re.compile(r"([@#_\d]|[\w/][./])$")
JOINED_AFTER = re.compile(r"[@_\d]|\.[a-z]")


def _lacks_picture(tile: Tile) -> bool:
    return not (tile.picture or tile.figure or tile.numbers or tile.stays_words or tile.chosen)


def gaps(board: Board, lexicon: Lexicon, method: str) -> dict[Tile, Gap]:
    tiles = [tile for tile in board.tiles() if _lacks_picture(tile)]
    terms = (Term(tile.lemma, word_class) for tile in tiles for word_class in ("noun", "verb"))
    lemmas = {term.phrase for term in terms if _is_open(term, lexicon)}
    if not lemmas:
        return {}
    sentences = tagged_sentences(board.text, lexicon)
    # The board's kind may have been given rather than detected.
    medical = "medicine" in (board.kind, kind_of(sentences, lexicon))
    secret = any(word.lemma in WORDS["secrets"] for each in sentences for word in each.words)
    marked = _on_marked_cards(board)
    uses: dict[str, list[Gap | None]] = defaultdict(list)
    for sentence, grave, about_medicine in stakes(sentences, board.kind, lexicon):
        private = medical or about_medicine
        for lemma, start, end in _places(sentence.words, lemmas):
            term = _term(sentence, start, end, lemma, board.kind == "menu", method)
            if term and _is_open(term, lexicon):
                uses[lemma].append(
                    Gap(term, grave or private or lemma in marked, private or secret)
                )
            else:
                uses[lemma].append(None)
    agreed = {lemma: _agreed(found) for lemma, found in uses.items()}
    return {tile: gap for tile in tiles if (gap := agreed.get(tile.lemma))}


def _is_open(term: Term, lexicon: Lexicon) -> bool:
    """Where the lexicon knows a word and gave it no picture, the web's would be another sense."""
    return is_listed(term) and not any(lexicon.senses(form) for form in forms(term.phrase))


def _agreed(uses: Sequence[Gap | None]) -> Gap | None:
    found = [use for use in uses if use]
    if len(found) < len(uses) or len({use.term for use in found}) > 1:
        return None
    return Gap(found[0].term, any(use.grave for use in found), any(use.private for use in found))


def _on_marked_cards(board: Board) -> set[str]:
    cards = (card for card in board.cards if card.dose or any(tile.mark for tile in card.tiles))
    return {tile.lemma for card in cards for tile in card.tiles}


def _places(words: Sequence[Word], lemmas: set[str]) -> Iterator[tuple[str, int, int]]:
    for end, word in enumerate(words, 1):
        for start in range(max(end - LONGEST_PHRASE, 0), end):
            spellings = {_phrase(words[start : end - 1], last) for last in (word.text, word.lemma)}
            yield from ((lemma, start, end) for lemma in spellings & lemmas)


def _phrase(words: Sequence[Word], last: str) -> str:
    return " ".join([*(word.text for word in words), last])


def _is_compound(phrase: str) -> bool:
    return all(map(str.isalpha, phrase.split())) and is_dictionary_word(phrase)


def _term(
    sentence: Tagged, start: int, end: int, lemma: str, menu: bool, method: str
) -> Term | None:
    words, text = sentence.words, sentence.source.text
    head = words[end - 1]
    if JOINED_BEFORE.search(text[: words[start].start][-2:]) or JOINED_AFTER.match(text, head.end):
        return None
    if any(_may_be_name(sentence, index, menu) for index in range(start, end)):
        return None
    if any(_is_compound(f"{head.text} {after.lemma}") for after in words[end : end + 1]):
        return None  # A monkey wrench is no monkey.
    if menu and not is_food(lemma):
        return None  # On a menu, Crosse and Edelweiss are brands.
    if head.tag.startswith("VB") and not menu:
        phrasal = any(later.tag == "RP" for later in words[end:])
        return None if phrasal else Term(lemma, "verb", method)
    describes = any(after.tag.startswith("NN") for after in words[end : end + 1])
    if not (menu or head.tag.startswith("NN") or (head.tag == "JJ" and not describes)):
        return None
    compounds = (_phrase(words[first:start], lemma) for first in range(max(start - 2, 0), start))
    return Term(next(filter(_is_compound, compounds), lemma), "noun", method)


def _may_be_name(sentence: Tagged, index: int, menu: bool) -> bool:
    """Stricter than the test that keeps names unpictured: Cooper and Mason are in dictionaries."""
    words, text = sentence.words, sentence.source.text
    word = words[index]
    before = words[index - 1] if index else Word("", 0, 0)
    after = words[index + 1] if index + 1 < len(words) else Word("", 0, 0)
    if word.text in word_set("first_names") or is_name(words, index):
        return True
    if before.text in word_set("first_names") or (index and not menu and is_name(words, index - 1)):
        return True
    written = text[word.start : word.end]
    if index and written.istitle() and not menu:
        return True
    if before.tag in ("DT", "PRP$", "JJ", "CD") or word.tag == "NNS":
        return False
    addressed = before.lemma in word_set("people_verbs")
    acts = after.tag in ("VBD", "VBZ", "MD", "POS")
    capitals = not written.islower() and not menu
    return addressed or acts or (capitals and before.text in WORDS["before_names"])
