"""A page's lines into passages, in the way that suits its kind of text."""

import re
from collections.abc import Callable
from functools import cached_property

from ttp_assist.board import Kind
from ttp_assist.reading.blocks import blocks_of
from ttp_assist.reading.menus import menu_passages
from ttp_assist.reading.packets import folded
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage, passages_of
from ttp_assist.reading.prices import PLAINLY_PRICE, PRICE
from ttp_assist.reading.rows import faces

MOST_LINES_ON_A_SIGN = 20
SAMPLE = 800  # characters, to tell the kind by
FEW_WORDS = 10
FEWEST_DISHES = 3


def arranged(
    page: Page, kind: Kind | None, detect_kind: Callable[[str], Kind]
) -> tuple[Kind, list[Passage]]:
    """The page's kind, unless that is given, and its passages in reading order."""
    layouts = _Layouts(page)
    may_be_menu = kind == "menu" or (not kind and _has_prices(page))
    dishes = layouts.as_menu if may_be_menu else []
    priced = [f"{dish.text} {dish.price}" for dish in dishes if dish.price]
    listed = len(priced) >= max(FEWEST_DISHES, len(dishes) / 4)
    if kind == "menu" or (listed and detect_kind("\n".join(priced)[:SAMPLE]) == "menu"):
        return "menu", layouts.as_menu
    kind = kind or _kind_of(layouts.as_text, detect_kind)
    if kind == "menu" and (priced or len(page.lines) >= 2 * FEWEST_DISHES):
        return kind, layouts.as_menu
    if kind == "sign" and listed and all(map(PLAINLY_PRICE.search, priced)):
        return kind, [_with_its_price(each) for each in dishes if each.lines]  # a tariff
    if kind == "sign" and len(page.lines) <= MOST_LINES_ON_A_SIGN:
        return kind, layouts.in_blocks(main_first=True)
    return kind, layouts.as_text


class _Layouts:
    """The ways to read one page, each worked out only if it is asked for."""

    def __init__(self, page: Page) -> None:
        self._pixels, self._faces = page.pixels, list(faces(page.lines))

    @cached_property
    def as_menu(self) -> list[Passage]:
        dishes = (dish for rows in self._faces for dish in menu_passages(rows))
        return [dish if dish.price else folded(dish) for dish in dishes]

    @cached_property
    def as_text(self) -> list[Passage]:
        return self.in_blocks(main_first=False)

    def in_blocks(self, *, main_first: bool) -> list[Passage]:
        return [
            passage
            for rows in self._faces
            for block in blocks_of(rows, self._pixels, main_first=main_first)
            for passage in passages_of(block)
        ]


def _kind_of(passages: list[Passage], detect_kind: Callable[[str], Kind]) -> Kind:
    """In a photo, PUSH is not a recipe, nor BEER GARDEN a menu."""
    text = "\n".join(passage.text for passage in passages)
    kind = detect_kind(text[:SAMPLE])
    priced_or_numbered = PLAINLY_PRICE.search(text) or len(re.findall(r"\d+", text)) > 1
    brief = len(text.split()) <= FEW_WORDS and not priced_or_numbered
    return "sign" if brief and kind != "medicine" else kind


def _with_its_price(row: Passage) -> Passage:
    return Passage(row.as_read, row.all_lines)


def _has_prices(page: Page) -> bool:
    ends = (line.words[index].text for line in page.lines for index in (0, -1))
    return any(map(PRICE.fullmatch, ends))
