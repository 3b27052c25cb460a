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
from ttp_assist.reading.cards import CardMaker
from ttp_assist.reading.doubt import Problem, why_nothing_was_read
from ttp_assist.reading.pages import Page, read_around, read_pages
from ttp_assist.reading.passages import Passage, with_headings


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

    `on_cards` is given the board so far as each card is made. No card is ever withdrawn.
    """
    job = _Job(reader, illustrator, kind)
    cards: tuple[Card, ...] = ()
    for card in job.cards(data, region):
        cards += (card,)
        if on_cards:
            on_cards(Board(job.kind or "sign", "\n".join(job.texts), cards))
    board = illustrator.assemble(job.kind or "sign", "\n".join(job.texts), cards)
    problem = _main_problem(cards) if cards else job.why_empty
    if not problem:
        return board
    return replace(board, notice=illustrator.notice(problem.code, problem.text, problem.concept))


@dataclass
class _Job:
    reader: PhotoReader
    illustrator: Illustrator
    kind: Kind | None
    texts: list[str] = field(default_factory=list)
    why_empty: Problem = Problem.NO_TEXT

    def cards(self, data: bytes, region: Region | None) -> Iterator[Card]:
        if region:
            yield from self._chosen(data, region)
            return
        for page in read_pages(data, self.reader):
            yield from self._cards(page, self._passages(page))

    def _chosen(self, data: bytes, region: Region) -> list[Card]:
        def cards_on(page: Page) -> list[Card]:
            self.texts.clear()
            return list(self._cards(page, _touched(self._passages(page), page, region)))

        page = read_around(data, self.reader, region)
        cards = cards_on(page)
        if page.is_part and any(card.doubt == Problem.CUT.text for card in cards):
            return cards_on(next(read_pages(data, self.reader)))
        return cards

    def _passages(self, page: Page) -> list[Passage]:
        if not page.lines:
            self.why_empty = why_nothing_was_read(page)
            return []
        detect = partial(detect_kind, lexicon=self.illustrator.library)
        self.kind, passages = arranged(page, self.kind, detect)
        return passages

    def _cards(self, page: Page, passages: list[Passage]) -> Iterator[Card]:
        self.texts += [passage.as_read for passage in passages if passage.lines]
        return CardMaker(page, self.kind or "sign", self.reader, self.illustrator).cards(passages)


def _touched(passages: list[Passage], page: Page, region: Region) -> list[Passage]:
    """The passages under the region, each with any heading that governs it."""

    def touches(passage: Passage) -> bool:
        # A dish is one box, from its name to its price.
        parts = [passage.all_lines] if passage.price else [(line,) for line in passage.lines]
        boxes = filter(None, map(page.region_of, parts))
        left, top, right, bottom = region
        return any(
            _shares(left, right, box[0], box[2]) and _shares(top, bottom, box[1], box[3])
            for box in boxes
        )

    return [
        passage
        for group in with_headings(passages)
        if any(map(touches, group))
        for passage in group
    ]


def _shares(start: float, end: float, other_start: float, other_end: float) -> bool:
    """Whether two spans overlap by more than the margins of neighbouring lines do."""
    shared = min(end, other_end) - max(start, other_start)
    return shared >= 0.4 * min(end - start, other_end - other_start)


def _main_problem(cards: tuple[Card, ...]) -> Problem | None:
    """What to do about the photo, when it has spoilt half of the cards or a dose's digits."""
    by_text = {problem.text: problem for problem in Problem}
    shown = [card for card in cards if card.role == "idea" and not card.continues]
    problems = Counter(by_text[card.doubt] for card in shown if card.doubt in by_text)
    if problems and (2 * problems.total() >= len(shown) or Problem.DIGITS in problems):
        return problems.most_common(1)[0][0]
    return None
