"""Text -> Board: understand, rank, choose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clipart_db import Library
from ttp_assist.board import Board, Card, Kind, Notice, Tile
from ttp_assist.choosing.tiles import added_tile, cards_for
from ttp_assist.limits import check_text
from ttp_assist.meaning.doses.checks import DOSE_TABLE
from ttp_assist.meaning.keyphrases import keyphrases
from ttp_assist.meaning.text.tagging import tagged_texts
from ttp_assist.meaning.understanding import FOREIGN, meaning_of, understand
from ttp_assist.meaning.values import Idea

BATCH = 32
BASELINE = "Key words only: this may say the opposite."


class Illustrator:
    def __init__(self, library: Library) -> None:
        self.library = library

    def board(self, text: str, kind: Kind | None = None) -> Board:
        return next(self.boards([text], kind))

    def boards(self, texts: Sequence[str], kind: Kind | None = None) -> Iterator[Board]:
        for start in range(0, len(texts), BATCH):
            batch = texts[start : start + BATCH]
            for text in batch:
                check_text(text)
            for text, sentences in zip(batch, tagged_texts(batch, self.library), strict=True):
                meaning = meaning_of(sentences, self.library, kind)
                yield self._finished(meaning.kind, text, self._cards(meaning.ideas))

    def paper_board(self, text: str, kind: Kind | None = None) -> Board:
        """The 2007 method as published. It is a baseline, and shows "no dogs" as a dog."""
        check_text(text)
        meaning = keyphrases(text, self.library, kind)
        notice = self.notice("baseline", BASELINE, "ask someone")
        return Board(meaning.kind, text, self._cards(meaning.ideas), notice)

    def cards(self, text: str, kind: Kind) -> tuple[Card, ...]:
        """The cards for one part of a text, such as one block of a photo."""
        return self._cards(understand(text, self.library, kind).ideas)

    def _cards(self, ideas: tuple[Idea, ...]) -> tuple[Card, ...]:
        cards: list[Card] = []
        for idea in ideas:
            if idea.doubt:
                cards.append(self.withheld(idea.text, idea.doubt))
            else:
                cards += cards_for(idea, self.library)
        return tuple(cards)

    def assemble(self, kind: Kind, text: str, cards: tuple[Card, ...]) -> Board:
        """A board from cards that were made a page at a time, across which a dose table may run."""
        if sum(bool(card.dose) for card in cards) > 1:
            ideas = understand(text, self.library, kind).ideas
            if any(idea.doubt == DOSE_TABLE for idea in ideas):
                cards = tuple(self._without_doses(cards))
        return self._finished(kind, text, cards)

    def _without_doses(self, cards: tuple[Card, ...]) -> Iterator[Card]:
        dosed = False
        for card in cards:
            dosed = bool(card.dose) or (dosed and card.continues)
            if card.dose:
                withheld = self.withheld(card.text, DOSE_TABLE)
                yield replace(withheld, region=card.region, crop=card.crop)
            elif not dosed:
                yield card

    def _finished(self, kind: Kind, text: str, cards: tuple[Card, ...]) -> Board:
        notice = None
        if not cards:
            notice = self.notice("no-text", "No words found.", "no text")
        elif {card.doubt for card in cards if card.tiles} == {FOREIGN}:
            notice = self.notice("not-english", FOREIGN, "other language")
        if kind == "menu" and cards:
            advice = self.advice("ask about allergies")
            cards += (Card("Ask about allergies.", (advice,), role="advice"),)
        return Board(kind, text, cards, notice)

    def withheld(self, text: str, doubt: str) -> Card:
        tile = added_tile("ask someone", self.library, doubt)
        return Card(text, (tile,), unsure=True, doubt=doubt)

    def advice(self, concept: str) -> Tile:
        return added_tile(concept, self.library, "added for safety")

    def notice(self, code: str, text: str, concept: str) -> Notice:
        return Notice(code, text, self.library.picture(concept))
