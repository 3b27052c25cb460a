"""A board as a caregiver works on it: their words, and the pictures of each step."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ttp_assist.board import MOST_TILES_ON_A_CARD, Board, Card, Kind, Notice, Tile
from ttp_assist.errors import TtpError

LONGEST_TITLE = 120
CHOSEN = "chosen by a caregiver"  # a tile's `why`


@dataclass(frozen=True, slots=True)
class Step:
    """The cards of one sentence."""

    cards: tuple[Card, ...]
    sentence: int | None = None  # where it starts in the text; None for advice that was added
    gist: str = ""  # what the sentence meant when it was pictured; empty if it came with pictures
    corrected: bool = False
    joined: bool = False  # shares a card with the step before

    @property
    def text(self) -> str:
        return " ".join(dict.fromkeys(card.text for card in self.cards))

    @property
    def tiles(self) -> list[Tile]:
        return [tile for card in self.cards for tile in card.tiles]

    @property
    def ideas(self) -> list[list[Card]]:
        return ideas_of(self.cards)

    @property
    def can_share_a_card(self) -> bool:
        """A dose or a doubt must stand alone, so that it is clear what it belongs to."""
        return self.sentence is not None and not any(
            card.dose or card.unsure or card.role != "idea" for card in self.cards
        )


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str = ""
    form: str = "steps"
    person: int | None = None
    text: str = ""
    kind: Kind = "steps"
    steps: tuple[Step, ...] = ()
    notice: Notice | None = None
    spare: tuple[Step, ...] = ()  # corrected steps that left the text, and may be pasted back

    @property
    def name(self) -> str:
        return self.title or (self.steps[0].text[:LONGEST_TITLE] if self.steps else "Untitled")

    @property
    def board(self) -> Board:
        cards: list[Card] = []
        for index, step in enumerate(self.steps):
            first, *rest = step.cards
            if self.is_joined(index):
                cards.extend(_joined(cards.pop(), first))
            else:
                cards.append(first)
            cards.extend(rest)
        return Board(self.kind, self.text, tuple(cards), self.notice)

    def can_join(self, index: int) -> bool:
        return index > 0 and all(
            step.can_share_a_card for step in self.steps[index - 1 : index + 1]
        )

    def is_joined(self, index: int) -> bool:
        return self.steps[index].joined and self.can_join(index)

    def doses(self) -> Iterator[tuple[int, int, Card]]:
        """Each card with a dose, after its step's index and its index in that step."""
        for index, step in enumerate(self.steps):
            yield from ((index, at, card) for at, card in enumerate(step.cards) if card.dose)

    def picture_ids(self) -> set[str]:
        pictures = [tile.picture for tile in self.board.tiles()]
        pictures.append(self.notice.picture if self.notice else None)
        return {picture.id for picture in pictures if picture and picture.source != "figure"}

    def step(self, index: int) -> Step:
        if not 0 <= index < len(self.steps):
            raise TtpError("That step is no longer on the board: choose another.")
        return self.steps[index]

    def with_step(self, index: int, step: Step) -> Sheet:
        return replace(self, steps=(*self.steps[:index], step, *self.steps[index + 1 :]))

    def with_card(self, index: int, at: int, card: Card) -> Sheet:
        """A step whose card is changed counts as corrected."""
        step = self.step(index)
        if card == step.cards[at]:
            return self
        cards = (*step.cards[:at], card, *step.cards[at + 1 :])
        return self.with_step(index, replace(step, cards=cards, corrected=True))


def ideas_of(cards: Iterable[Card]) -> list[list[Card]]:
    """Each card, with the cards that continue it."""
    ideas: list[list[Card]] = []
    for card in cards:
        if not (card.continues and ideas):
            ideas.append([])
        ideas[-1].append(card)
    return ideas


def tidy_title(title: str) -> str:
    return " ".join(title.split())[:LONGEST_TITLE]


def _joined(first: Card, second: Card) -> list[Card]:
    if len(first.tiles) + len(second.tiles) > MOST_TILES_ON_A_CARD:
        return [first, replace(second, continues=True)]
    stop = "." if first.text[-1:].isalnum() else ""
    text = f"{first.text}{stop} {second.text}"
    return [replace(first, text=text, tiles=first.tiles + second.tiles)]
