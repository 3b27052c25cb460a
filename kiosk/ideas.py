"""A board's cards as a page shows them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from ttp_assist.board import Board, Card, Tile

SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600}
LONGEST_TIMER = 4 * 3600
FEWER_TILES = 2


@dataclass(frozen=True, slots=True)
class Idea:
    """A card with those that continue it, so that half of a sentence is never seen alone."""

    card: Card
    number: int | None = None  # headings and asides have none

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        from ttp_assist.layout.text import emphasised, key_words

        return emphasised(self.card.text, key_words(self.card))

    @property
    def speech(self) -> str:
        """Words that are in doubt are not spoken as if they were sure."""
        sure = "" if self.card.unsure else self.card.text
        return f"{sure} Ask someone. {self.card.doubt}".strip() if self.card.doubt else sure

    @property
    def seconds(self) -> int | None:
        """The length of a timer, where there is one plain duration."""
        if self.card.dose or any(tile.mark == "no" for tile in self.card.tiles):
            return None
        tile = self.only("duration")
        if not (tile and tile.figure) or tile.figure.bound or len(tile.numbers) != 1:
            return None
        seconds = round(tile.numbers[0] * SECONDS_IN.get(tile.figure.unit, 0))
        return seconds if 0 < seconds <= LONGEST_TIMER else None

    @property
    def prices(self) -> list[Tile]:
        """If they are all together. Scattered, each belongs to the picture beside it."""
        runs = groupby(self.card.tiles, lambda tile: is_figure(tile, "price"))
        found = [list(tiles) for are_prices, tiles in runs if are_prices]
        return found[0] if len(found) == 1 and not any(map(_is_qualified, found[0])) else []

    def only(self, *kinds: str) -> Tile | None:
        """The one figure of these kinds, such as a time, if it speaks for the whole idea."""
        found = [tile for tile in self.card.tiles if is_figure(tile, *kinds)]
        return found[0] if len(found) == 1 and not _is_qualified(found[0]) else None


def _is_qualified(tile: Tile) -> bool:
    return bool(tile.mark or tile.relation)


def is_figure(tile: Tile, *kinds: str) -> bool:
    return tile.figure is not None and tile.figure.kind in kinds


def ideas_of(board: Board) -> list[Idea]:
    ideas: list[Idea] = []
    count = 0
    for card in board.cards:
        if card.continues and ideas:
            ideas[-1] = replace(ideas[-1], card=_joined(ideas[-1].card, card))
        else:
            count += card.role == "idea"
            ideas.append(Idea(card, count if card.role == "idea" else None))
    return ideas


def _joined(first: Card, rest: Card) -> Card:
    text = first.text if first.text.endswith(rest.text) else f"{first.text} {rest.text}"
    return replace(
        first, text=text, tiles=first.tiles + rest.tiles, doubt=first.doubt or rest.doubt
    )


def with_fewer_tiles(ideas: Iterable[Idea]) -> list[Idea]:
    return _with_tiles(ideas, _key_tiles)


def without_tiles(ideas: Iterable[Idea]) -> list[Idea]:
    return _with_tiles(ideas, lambda card: ())


def _with_tiles(ideas: Iterable[Idea], kept: Callable[[Card], tuple[Tile, ...]]) -> list[Idea]:
    return [
        idea if idea.card.unsure else replace(idea, card=replace(idea.card, tiles=kept(idea.card)))
        for idea in ideas
    ]


def _key_tiles(card: Card) -> tuple[Tile, ...]:
    """What qualifies a mark, a dose or a relation cannot go without changing the meaning."""
    if card.dose or any(map(_is_qualified, card.tiles)):
        return card.tiles
    plain = sorted((t for t in card.tiles if not t.figure), key=lambda t: (not t.picture, -t.rank))
    return tuple(tile for tile in card.tiles if tile.figure or tile in plain[:FEWER_TILES])
