"""What the board's page is made from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from kiosk import ideas, web
from kiosk.context import assistant
from kiosk.ideas import Idea
from kiosk.reader import options
from ttp_assist.board import Board, Tile

IN_ROWS = ("steps", "checklist", "schedule", "menu", "easy-read", "medicine-chart")
TICKED = ("steps", "checklist", "schedule", "first-then")
FEWEST_IN_A_COLLAGE = 3


@dataclass(frozen=True)
class View:
    board: Board
    form: str = ""  # a saved board's
    title: str = ""
    snapshot: Mapping[str, str] | None = None
    key: str = ""  # names a saved board's ticks
    whole: bool = True
    photographed: bool = False
    preview: str = ""  # the photo, for a browser that cannot show its own copy

    @property
    def layout(self) -> str:
        return self.form or (self.board.kind if self.board.kind in IN_ROWS else "cards")

    @property
    def in_rows(self) -> bool:
        return self.layout in IN_ROWS and len(self.ideas) > 1

    @cached_property
    def _every_idea(self) -> list[Idea]:
        every, wanted = ideas.ideas_of(self.board), options.chosen()["pictures"]
        if wanted == "none":
            return ideas.without_tiles(every)
        if not self.key:  # A saved board is as its caregiver left it.
            every = [_asking(idea) if _is_only_words(idea) else idea for idea in every]
        # Any ingredient may be the one that matters, and so may any word about a medicine.
        if wanted == "fewer" and self.board.kind not in ("medicine", "menu"):
            return ideas.with_fewer_tiles(every)
        return every

    @cached_property
    def ideas(self) -> list[Idea]:
        main = [idea for idea in self._every_idea if idea.card.role != "small-print"]
        return main or self._every_idea

    @property
    def small_print(self) -> list[Idea]:
        if len(self.ideas) == len(self._every_idea):
            return []
        return [idea for idea in self._every_idea if idea.card.role == "small-print"]

    @property
    def notice_is_all(self) -> bool:
        """No card is sure, so the notice's picture is the one to follow."""
        return bool(self.board.notice) and all(
            idea.card.unsure or idea.card.role == "advice" for idea in self.ideas
        )

    @cached_property
    def has_ticks(self) -> bool:
        """A tick beside a medicine would pass for a record that it was taken."""
        return self.layout in TICKED and self.board.kind != "medicine" and len(self.ideas) > 1

    @cached_property
    def timers(self) -> dict[int | None, int | None]:
        """Seconds, by the number of the step."""
        if self.board.kind != "steps":
            return {}
        return {idea.number: idea.seconds for idea in ideas.ideas_of(self.board) if idea.number}

    @property
    def starts_with_one(self) -> bool:
        wanted = options.chosen()["view"]
        steps = self.layout == "steps" and not self.photographed
        return len(self.ideas) == 1 or wanted == "one" or (wanted == "usual" and steps)

    @property
    def has_collage(self) -> bool:
        pictures = sum(bool(tile.picture) for tile in self.board.tiles())
        story = self.layout == "cards" and self.board.kind == "story" and self.whole
        enough = len(self.ideas) > 1 and pictures >= FEWEST_IN_A_COLLAGE
        return story and enough and options.chosen()["pictures"] != "none"


def _is_only_words(idea: Idea) -> bool:
    tiles = (tile for tile in idea.card.tiles if not ideas.is_figure(tile, "price"))
    shown = any(tile.picture or tile.figure or web.awaited(tile) for tile in tiles)
    return idea.card.role == "idea" and not shown


def _asking(idea: Idea) -> Idea:
    """More writing is no help to someone who cannot read."""
    ask = Tile("", "", "ask someone", assistant().library.picture("ask someone"))
    return replace(idea, card=replace(idea.card, tiles=(ask, *idea.card.tiles)))
