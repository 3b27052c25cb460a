"""Which words of a board may have a web picture, and which of those may leave the device.

Whatever is in doubt stays a word. A word is judged by every use of it in the text.
"""

from collections import defaultdict
from collections.abc import Sequence

from ttp_assist.board import Board, Tile
from ttp_assist.choosing.web.stakes import stakes
from ttp_assist.choosing.web.terms import Gap, Term
from ttp_assist.choosing.web.uses import uses_of
from ttp_assist.choosing.web.vocabulary import is_listed
from ttp_assist.choosing.web.words import WORDS
from ttp_assist.meaning.kind import kind_of
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.text.lemmas import forms
from ttp_assist.meaning.text.tagging import tagged_sentences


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
        for lemma, term in uses_of(lemmas, sentence, menu=board.kind == "menu"):
            gap = None
            if term and _is_open(term, lexicon):
                needs_approval = grave or private or lemma in marked
                gap = Gap(term._replace(method=method), needs_approval, private or secret)
            uses[lemma].append(gap)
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
