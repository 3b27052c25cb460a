"""A page's lines into passages, in the way that suits its kind of text."""

import re
from collections.abc import Callable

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
    sides = list(faces(page.lines))

    def in_blocks(main_first: bool) -> list[Passage]:
        blocks = (b for rows in sides for b in blocks_of(rows, page.pixels, main_first=main_first))
        return [passage for block in blocks for passage in passages_of(block)]

    def as_dishes() -> list[Passage]:
        return [dish for rows in sides for dish in menu_passages(rows)]

    may_be_menu = kind == "menu" or (not kind and _has_prices(page))
    dishes = as_dishes() if may_be_menu else []
    priced = [f"{dish.text} {dish.price}" for dish in dishes if dish.price]
    listed = len(priced) >= max(FEWEST_DISHES, len(dishes) / 4)
    if not kind and listed and detect_kind("\n".join(priced)[:SAMPLE]) == "menu":
        kind = "menu"
    if kind != "menu":
        passages = in_blocks(main_first=False)
        text = "\n".join(passage.text for passage in passages)
        if not kind:
            kind = detect_kind(text[:SAMPLE])
            # In a photo, PUSH is not a recipe, nor BEER GARDEN a menu.
            priced_or_numbered = PLAINLY_PRICE.search(text) or len(re.findall(r"\d+", text)) > 1
            brief = len(text.split()) <= FEW_WORDS and not priced_or_numbered
            kind = "sign" if brief and kind != "medicine" else kind
        if kind == "sign" and listed and all(map(PLAINLY_PRICE.search, priced)):
            return kind, [_with_its_price(each) for each in dishes if each.lines]  # a tariff
        if kind == "sign" and len(page.lines) <= MOST_LINES_ON_A_SIGN:
            return kind, in_blocks(main_first=True)
        if kind != "menu" or not (priced or len(page.lines) >= 2 * FEWEST_DISHES):
            return kind, passages
        dishes = dishes or as_dishes()
    return "menu", [dish if dish.price else folded(dish) for dish in dishes]


def _with_its_price(row: Passage) -> Passage:
    return Passage(row.as_read, row.all_lines)


def _has_prices(page: Page) -> bool:
    ends = (line.words[index].text for line in page.lines for index in (0, -1))
    return any(map(PRICE.fullmatch, ends))
