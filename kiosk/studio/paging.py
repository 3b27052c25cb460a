"""One page of a long list."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import request

LAST_PAGE = 100_000
PAGE_SIZE = 24


@dataclass(frozen=True)
class Page[T]:
    items: Sequence[T]
    number: int
    has_next: bool


def offset() -> int:
    """How many items come before the page that was asked for."""
    return min(max(request.args.get("page", 0, type=int), 0), LAST_PAGE) * PAGE_SIZE


def page_from[T](rest: Sequence[T]) -> Page[T]:
    """`rest` starts at `offset()`."""
    return Page(rest[:PAGE_SIZE], offset() // PAGE_SIZE, len(rest) > PAGE_SIZE)
