"""A photo's board: what was read, as cards that know where on the photo they came from."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from ttp_assist.board import Board, Card, Kind, Region
from ttp_assist.illustrator import Illustrator
from ttp_assist.meaning.kind import detect_kind
from ttp_assist.reading import PhotoReader
from ttp_assist.reading.arranging import arranged
from ttp_assist.reading.cards import CardMaker, Shown
from ttp_assist.reading.doubt import Problem, why_nothing_was_read
from ttp_assist.reading.pages import Page, read_around, read_pages
from ttp_assist.reading.passages import Passage
from ttp_assist.reading.tapping import touched


def photo_board(
    data: bytes,
    reader: PhotoReader,
    illustrator: Illustrator,
    *,
    kind: Kind | None = None,
    region: Region | None = None,
    on_cards: Callable[[Board], None] | None = None,
) -> Board:
    """The board for a photo or PDF, or for the part of its first page that `region` touches.

    `on_cards` is given the board so far as each idea is shown. No card is ever withdrawn.
    """
    job = _Job(reader, illustrator, kind)
    ideas: list[Shown] = []
    cards: tuple[Card, ...] = ()
    for idea in job.part(data, region) if region else job.whole(data):
        ideas.append(idea)
        cards += idea.cards
        if on_cards:
            on_cards(Board(job.kind or "sign", job.text, cards))
    board = illustrator.assemble(job.kind or "sign", job.text, cards)
    problem = _main_problem(ideas) if ideas else job.why_empty
    if not problem:
        return board
    return replace(board, notice=illustrator.notice(problem.code, problem.text, problem.concept))


@dataclass
class _Job:
    """The first page with any words settles the kind for the rest."""

    reader: PhotoReader
    illustrator: Illustrator
    kind: Kind | None
    text: str = field(default="", init=False)
    why_empty: Problem = field(default=Problem.NO_TEXT, init=False)

    def whole(self, data: bytes) -> Iterator[Shown]:
        for page in read_pages(data, self.reader):
            yield from self._shown(page, self._passages(page))

    def part(self, data: bytes, region: Region) -> list[Shown]:
        def shown_on(page: Page) -> list[Shown]:
            self.text = ""
            return list(self._shown(page, touched(self._passages(page), page, region)))

        page = read_around(data, self.reader, region)
        ideas = shown_on(page)
        if page.is_part and any(idea.problem is Problem.CUT for idea in ideas):
            return shown_on(next(read_pages(data, self.reader)))
        return ideas

    def _passages(self, page: Page) -> list[Passage]:
        if not page.lines:
            self.why_empty = why_nothing_was_read(page)
            return []
        detect = partial(detect_kind, lexicon=self.illustrator.library)
        self.kind, passages = arranged(page, self.kind, detect)
        return passages

    def _shown(self, page: Page, passages: list[Passage]) -> Iterator[Shown]:
        self.text = "\n".join(filter(None, [self.text, *(each.as_read for each in passages)]))
        return CardMaker(page, self.kind or "sign", self.reader, self.illustrator).shown(passages)


def _main_problem(ideas: list[Shown]) -> Problem | None:
    """What to do about the photo, when it has spoilt a dose, or half of the print by area."""
    areas: Counter[Problem | None] = Counter()
    for idea in ideas:
        if idea.cards[0].role == "idea":
            areas[idea.problem] += round(sum(line.length * line.height for line in idea.lines))
    sound = areas.pop(None, 0)
    if areas and areas.total() >= sound:
        return areas.most_common(1)[0][0]
    return Problem.DOSE if Problem.DOSE in areas else None
