"""A packet or a recipe: what to do comes first, and addresses and batch numbers fold away."""

import re
from dataclasses import replace

from ttp_assist.reading.english import FORBIDS, SMALL_PRINT, mentions
from ttp_assist.reading.passages import BULLET, Passage, with_headings

DIRECTIONS, OTHER, FOLDED = range(3)


def folded(passage: Passage) -> Passage:
    text = passage.text
    is_scrap = not re.search(r"[^\W_]{2}|\d", text)
    if (is_scrap or SMALL_PRINT.search(text)) and not _matters(text):
        return replace(passage, role="small-print")
    return passage


def by_importance(passages: list[Passage], *, medicine: bool) -> list[Passage]:
    """Steps keep their order. A heading moves with its list."""
    groups = with_headings([folded(passage) for passage in passages])
    groups.sort(key=lambda group: min(_importance(passage, medicine) for passage in group))
    return [passage for group in groups for passage in group]


def _matters(text: str) -> bool:
    return mentions(text, "warnings") or mentions(text, "directions") or bool(FORBIDS.search(text))


def _importance(passage: Passage, medicine: bool) -> int:
    if passage.role == "small-print":
        return FOLDED
    direction = _matters(passage.text) or BULLET.match(passage.text)
    return DIRECTIONS if medicine and direction else OTHER
