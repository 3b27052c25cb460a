"""A board as a caregiver works on it: their words, and the pictures of each step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from ttp_assist.board import MOST_TILES_ON_A_CARD, Board, Card, Kind, Notice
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

    def idea(self, index: int, at: int) -> list[Card]:
        """A card of a step, with the cards that continue it."""
        first, *rest = self.steps[index].cards[at:]
        return [first, *takewhile(lambda card: card.continues, rest)]

    def gaps(self) -> list[tuple[int, str, str]]:
        """Where a reader gets no picture: the step's index, the words, and why."""
        gaps = []
        for index, step in enumerate(self.steps):
            tiles = [tile for card in step.cards for tile in card.tiles]
            if any(card.unsure for card in step.cards):
                gaps.append((index, step.text, "not sure what this means"))
            elif not tiles and step.cards[0].role == "idea":
                gaps.append((index, step.text, "no picture"))
            elif not any(card.dose for card in step.cards):  # A medicine's name stays a word.
                words = (tile.caption for tile in tiles if not (tile.picture or tile.figure))
                gaps += ((index, word, "no picture") for word in words)
        return gaps

    def picture_ids(self) -> set[str]:
        pictures = [tile.picture for tile in self.board.tiles()]
        pictures.append(self.notice.picture if self.notice else None)
        return {picture.id for picture in pictures if picture and picture.source != "figure"}

    def step(self, index: int) -> Step:
        if not 0 <= index < len(self.steps):
            raise TtpError("That step is no longer on the board: choose another.")
        return self.steps[index]

    def with_step(self, index: int, step: Step) -> "Sheet":
        return replace(self, steps=(*self.steps[:index], step, *self.steps[index + 1 :]))


def tidy_title(title: str) -> str:
    return " ".join(title.split())[:LONGEST_TITLE]


def _joined(first: Card, second: Card) -> list[Card]:
    if len(first.tiles) + len(second.tiles) > MOST_TILES_ON_A_CARD:
        return [first, replace(second, continues=True)]
    stop = "." if first.text[-1:].isalnum() else ""
    text = f"{first.text}{stop} {second.text}"
    return [replace(first, text=text, tiles=first.tiles + second.tiles)]
