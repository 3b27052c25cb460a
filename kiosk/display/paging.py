"""A screen cannot scroll, so a long board is cut into pages."""

from collections.abc import Iterable
from itertools import chain, pairwise

from kiosk.ideas import Idea, ideas_of
from ttp_assist.board import Board

ROOM_ON_A_PAGE = 12  # pictures
CHARACTERS_FOR_A_PICTURE = 40

Page = list[list[Idea]]  # of groups that are never parted


def pages_of(board: Board) -> list[list[Idea]]:
    """As few as will do, and evenly filled. Advice, as about allergies, is on every one."""
    ideas = ideas_of(board)
    advice = [idea for idea in ideas if idea.card.role == "advice"]
    pages = _filled(_grouped(idea for idea in ideas if idea.card.role in ("idea", "heading")))
    _even_out(pages)
    parts = _with_headings([list(chain(*page)) for page in pages])
    return [part + advice for part in parts if part or advice]


def _grouped(ideas: Iterable[Idea]) -> list[list[Idea]]:
    """A heading goes with the idea under it."""
    groups: list[list[Idea]] = []
    for idea in ideas:
        if groups and _is_heading(groups[-1][-1]) and not _is_heading(idea):
            groups[-1].append(idea)
        else:
            groups.append([idea])
    return groups


def _filled(groups: list[list[Idea]]) -> list[Page]:
    pages: list[Page] = [[]]
    for group in groups:
        if pages[-1] and _room_for([*pages[-1], group]) > ROOM_ON_A_PAGE:
            pages.append([])
        pages[-1].append(group)
    return pages


def _even_out(pages: list[Page]) -> None:
    """Hands ideas on from each page to the next, while that makes the two more alike."""
    for page, following in reversed(list(pairwise(pages))):
        while len(page) > 1 and _room_for([page[-1], *following]) < _room_for(page):
            following.insert(0, page.pop())


def _with_headings(pages: list[list[Idea]]) -> list[list[Idea]]:
    """A list that runs on keeps its heading, which may be its day or its "Do not"."""
    headed: list[list[Idea]] = []
    for page in pages:
        above = list(filter(_is_heading, headed[-1]))[-1:] if headed else []
        headed.append(above + page if above and not _is_heading(page[0]) else page)
    return headed


def _is_heading(idea: Idea) -> bool:
    return idea.card.role == "heading"


def _room_for(page: Page) -> float:
    cards = (idea.card for idea in chain(*page))
    return sum(max(1, len(card.tiles), len(card.text) / CHARACTERS_FOR_A_PICTURE) for card in cards)
