"""Picturing a sheet's words afresh, while keeping every step that still means the same.

The whole text is read each time, because one line can govern the next ("Do not:").
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b

from clipart_db import own
from ttp_assist.board import Board, Card, Dose, Kind, Tile
from ttp_assist.editing.forms import FORMS
from ttp_assist.editing.sheet import CHOSEN, Sheet, Step, ideas_of
from ttp_assist.illustrator import Illustrator
from ttp_assist.limits import LONGEST_TEXT, check_text
from ttp_assist.meaning.kind import detect_kind
from ttp_assist.meaning.text.sentences import split_sentences

MOST_SPARE_STEPS = 30
LOOK_AHEAD = 20  # sentences in a row that may have no card


def pictured(
    sheet: Sheet, illustrator: Illustrator, stale: Callable[[Step], bool] = lambda _: False
) -> Sheet:
    """Steps that are `stale` get new pictures, unless a caregiver has corrected them."""
    text = "\n".join(sheet.text.removeprefix("\ufeff").splitlines())
    board, fresh = _read(text, FORMS[sheet.form].kind, illustrator)

    earlier: dict[str, deque[Step]] = defaultdict(deque)
    for step in (*sheet.steps, *sheet.spare):
        earlier[step.text].append(step)
    matches = [earlier[step.text].popleft() if earlier[step.text] else None for step in fresh]
    left = [step for steps in earlier.values() for step in steps if step.corrected]
    reworded = [step for step in left if step not in sheet.spare]

    steps = []
    for new, old in zip(fresh, matches, strict=True):
        if old is None:
            steps.append(_with_chosen_pictures(new, reworded))
        elif old.gist not in ("", new.gist):
            steps.append(replace(_with_chosen_pictures(new, [old]), joined=old.joined))
        elif old.corrected or (board.kind == sheet.kind and not stale(old)):
            steps.append(_kept(old, new))
        else:
            steps.append(replace(new, joined=old.joined))
    return replace(
        sheet,
        text=text,
        kind=board.kind,
        steps=tuple(steps),
        notice=board.notice,
        spare=tuple(left[:MOST_SPARE_STEPS]),
    )


def with_text(sheet: Sheet, more: str) -> Sheet:
    return replace(sheet, text=f"{sheet.text}\n\n{more}".strip())


def with_board(sheet: Sheet, board: Board) -> Sheet:
    """Add cards that came with pictures, or with doubts that their words alone do not show."""
    cards = (_with_doubtful_dose(card, board.kind) for card in board.cards if card.role != "advice")
    added = [step for idea in ideas_of(cards) for step in _a_step_a_sentence(idea)]
    lines = (step.text if step.cards[0].role == "heading" else f"- {step.text}" for step in added)
    return replace(with_text(sheet, "\n".join(lines)), steps=(*sheet.steps, *added))


def for_person(sheet: Sheet, person: int | None, their_photos: set[str]) -> Sheet:
    """Hand a sheet over. No step that shows a photo which the person may not see is kept."""

    def may_stay(step: Step) -> bool:
        pictures = (tile.picture for tile in step.tiles if tile.picture)
        return all(each.source != own.SOURCE or each.id in their_photos for each in pictures)

    return replace(sheet, person=person, steps=tuple(filter(may_stay, sheet.steps)), spare=())


@lru_cache(maxsize=1)  # What is saved has usually just been previewed.
def _read(text: str, kind: Kind | None, illustrator: Illustrator) -> tuple[Board, list[Step]]:
    if len(text) <= LONGEST_TEXT and not next(split_sentences(text), None):
        return Board(kind or "steps", text), []
    check_text(text)
    # Directions for a medicine are read as such in any form, so that no dose is missed.
    if kind not in (None, "medicine") and detect_kind(text, illustrator.library) == "medicine":
        kind = "medicine"
    board = illustrator.board(text, kind)
    return board, _steps(board)


def _a_step_a_sentence(cards: list[Card]) -> Iterator[Step]:
    """A doubt covers every sentence of its card. Pictures stay with the first."""
    for index, sentence in enumerate(split_sentences(cards[0].text)):
        if index == 0 or cards[0].unsure:
            yield Step(tuple(replace(card, text=sentence.text) for card in cards), corrected=True)
        else:
            yield Step((Card(sentence.text),), corrected=True, joined=True)


def _steps(board: Board) -> list[Step]:
    """The ideas of one sentence stay together, since the text cannot be cut between them."""
    sentences = [sentence.text for sentence in split_sentences(board.text)]
    groups: list[tuple[int | None, list[Card]]] = []
    current, unread = -1, ""  # the sentence in hand, and its words after the last card
    for cards in ideas_of(_with_doubtful_dose(card, board.kind) for card in board.cards):
        words = cards[0].text
        start = None if words in unread else _sentence_of(words, sentences, current + 1)
        if cards[0].role == "advice" or (start is None and not groups):
            groups.append((None, cards))
        elif start is None:
            groups[-1][1].extend(cards)
        else:
            current, unread = start, sentences[start]
            groups.append((current, cards))
        unread = unread.partition(words)[2]
    return [Step(tuple(cards), start, _gist(cards)) for start, cards in groups]


def _sentence_of(words: str, sentences: list[str], first: int) -> int | None:
    for index, sentence in enumerate(sentences[first : first + LOOK_AHEAD], first):
        if words in sentence or words.startswith(sentence):
            return index
    return None


def _kept(old: Step, new: Step) -> Step:
    """A step that came with its own pictures is still a dose if its words are one."""
    first, *rest = old.cards
    if not any(card.dose for card in old.cards):
        first = replace(first, dose=next((card.dose for card in new.cards if card.dose), None))
    return replace(old, cards=(first, *rest), sentence=new.sentence, gist=new.gist)


def _with_doubtful_dose(card: Card, kind: Kind) -> Card:
    """Directions that could not be pictured may hold a dose, so they must be confirmed too."""
    doubtful = kind == "medicine" and card.unsure and not card.dose
    return replace(card, dose=Dose("")) if doubtful else card


def _gist(cards: Sequence[Card]) -> str:
    marks = sorted({f"{tile.mark}" for card in cards for tile in card.tiles if tile.mark})
    doses = [card.dose for card in cards if card.dose]
    meaning = (marks, doses, cards[0].role, cards[0].unsure)
    return blake2b(repr(meaning).encode(), digest_size=6).hexdigest()


def _with_chosen_pictures(step: Step, earlier: Sequence[Step]) -> Step:
    """A reworded sentence keeps the pictures that were picked for the words it still has."""
    tiles = (tile for old in earlier for tile in old.tiles)
    chosen = {tile.lemma: tile.picture for tile in tiles if tile.chosen and tile.lemma}

    def repicked(tile: Tile) -> Tile:
        if tile.lemma not in chosen:
            return tile
        return replace(tile, picture=chosen[tile.lemma], why=CHOSEN, chosen=True)

    cards = tuple(replace(card, tiles=tuple(map(repicked, card.tiles))) for card in step.cards)
    return replace(step, cards=cards, corrected=cards != step.cards)
