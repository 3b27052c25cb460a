"""Finds the prices on a menu's lines, and the row that each belongs to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ttp_assist.reading.english import ends_with, is_one_of, listing, mentions, starts_with
from ttp_assist.reading.rows import Row, united

_AMOUNT = r"\d{1,4}(?:[.,·-]\d\d|\.\d)?"
_SIGN = r"(?:[£$€₹¥]|Rs\.?)"
PRICE = re.compile(rf"{_SIGN}?{_AMOUNT}(?:[/|-]{_SIGN}?{_AMOUNT})*(?:[€p]|/-|\.-?)?")
PLAINLY_PRICE = re.compile(rf"{_SIGN}|\d[.,·]\d\d\b|\dp$|/-")
FILLER = re.compile(rf"[\W_]+|{_SIGN}|\(\d+\)")
LEADER = "…"
LEFT, RIGHT = -1, 1
# A column of prices is tried at these shifts from its rows, in heights of a line. Each pair that
# it makes scores 1, less these costs.
SHIFTS = [tenths / 10 for tenths in range(-8, 9)]
WIDEST_MISS = 0.65
SHIFT_COST, MISS_COST, PROSE_COST = 0.4, 0.6, 0.3


@dataclass(eq=False)
class Item:
    """The words on one row of one column, and their prices."""

    row: Row
    prices: list[Row] = field(default_factory=list)
    note: Row | None = None  # what follows the price on the same line


class Part(NamedTuple):
    """A run of a line's words, which is either all price or has none."""

    is_price: bool
    row: Row


def split_prices(rows: Sequence[Row]) -> tuple[list[Item], list[Row]]:
    """The rows of words, with any prices that share their line; and the prices that stand alone."""
    items: list[Item] = []
    alone: list[Row] = []
    for row in rows:
        parts = list(_parts(row))
        if all(part.is_price for part in parts):
            alone += [part.row for part in parts]
            continue
        if [part.is_price for part in parts] == [True, False, True]:
            alone.append(parts.pop(0).row)  # it belongs to the column before
        items += _items(parts)
    return items, alone


def _items(parts: list[Part]) -> list[Item]:
    if parts[0].is_price:
        pairs = zip(parts[::2], parts[1::2], strict=False)
        return [Item(words, [price]) for (_, price), (_, words) in pairs]
    items: list[Item] = []
    for index, (priced, part) in enumerate(parts):
        if priced:
            items[-1].prices += [] if items[-1].note else [part]
        elif items and (part is parts[-1].row or starts_with(part.text, "finishing")):
            items[-1].note = united(later for _, later in parts[index : index + 2])
        else:
            items.append(Item(part))
    return items


def _parts(row: Row) -> Iterator[Part]:
    texts = [word.text for word in row.lines[0].words]
    priced = [_is_price(texts, index) for index in range(len(texts))]
    # Sizes and marks beside a price are part of it: "(1) $2.75 (2) $4.59", "5 / 7".
    for order in (range(len(texts) - 2, -1, -1), range(1, len(texts))):
        for index in order:
            text, beside = texts[index], index - order.step
            between = any(priced[:index]) and text.lower().strip(".:()") in listing("portions")
            paired = texts[beside] in "/|" and PRICE.fullmatch(text)
            priced[index] |= priced[beside] and bool(FILLER.fullmatch(text) or between or paired)
    for is_price, run in groupby(range(len(texts)), key=priced.__getitem__):
        kept = [index for index in run if texts[index].strip(".·") not in (LEADER, "")]
        if kept and any(character.isalnum() for index in kept for character in texts[index]):
            yield Part(is_price, row.part(kept[0], kept[-1] + 1))


def _is_price(texts: list[str], index: int) -> bool:
    text, before = texts[index].strip(",;").lstrip("."), " ".join(texts[:index])
    if not PRICE.fullmatch(text):
        return False
    if _is_supplement(before):
        return False
    after = texts[index + 1 :]
    if after and (after[0] == "%" or is_one_of(after[0], "measures")):
        return False
    if PLAINLY_PRICE.search(text) or before.endswith((LEADER, *"£$€₹")):
        return True
    if not before:
        return (
            all(FILLER.fullmatch(word) or PRICE.fullmatch(word) for word in after)
            or "." in text[:-1]
        )
    last = all(FILLER.fullmatch(word) for word in after)
    year_or_phone = len(text) > 3 and "." not in written_plainly(text) and "/" not in text
    return last and not year_or_phone and not ends_with(before, "counted")


def _is_supplement(before: str) -> bool:
    """ "Extra cheese" at the start of a line is a dish; further on it adds to another."""
    since_price = re.split(r"\d\.\d\d", before)[-1] if "(" not in before[-12:] else before
    further_on = since_price.strip().partition(" ")[2]
    in_brackets = before.count("(") > before.count(")")
    return in_brackets or (mentions(further_on, "supplements") and LEADER not in before)


def give_prices(items: list[Item], alone: list[Row]) -> list[Row]:
    """Gives each column of prices to the rows beside it. Returns the prices that found none."""
    columns = sorted(_columns(alone), key=len, reverse=True)
    # Where there are words on both sides, the menu's other columns show which way it is set.
    habit = sum(
        len(_matched(column, items, LEFT)) - len(_matched(column, items, RIGHT))
        for column in columns
    )
    left_over = []
    for column in columns:
        if sum(_is_on_own_row(price, items) for price in column) > len(column) / 2:
            left_over += column
            continue
        left, right = (_matched(column, items, side) for side in (LEFT, RIGHT))
        lead = len(left) - len(right)
        chosen = left if (lead if abs(lead) > 0.4 * len(column) else habit) >= 0 else right
        for price in column:
            if price in chosen:
                chosen[price].prices.append(price)
            else:
                left_over.append(price)
    return left_over


def _is_on_own_row(price: Row, items: list[Item]) -> bool:
    """Whether the price is set beneath its dish, at the margin or in the middle."""
    rows = [item.row for item in items]
    if any(row.is_level_with(price) and -row.overlap(price) < 4 * price.height for row in rows):
        return False
    return any(
        row.left - price.height < price.left < row.left + 0.6 * row.width
        and row.middle < price.top < row.bottom + price.height
        for row in rows
    )


def written_plainly(price: str) -> str:
    """£4-50 and 4·50 as £4.50 and 4.50."""
    return re.sub(r"(?<=\d)(?:[·,]|-(?=\d[05]\b))(?=\d\d\b)", ".", price)


def as_money(price: str) -> str:
    """5.5 as 5.50 and 5/7 as 5.00, 7.00. Out of its column, a bare number would be a count."""
    parted = re.sub(r"\s*[/|]\s*(?=[^-])", ", ", price)
    bare = r"(?<![\d.(£$€₹¥])\d+(?:\.\d)?(?![\d)p€]|\.\d)"
    return re.sub(bare, lambda number: f"{float(number[0]):.2f}", parted)


def _columns(prices: list[Row]) -> list[list[Row]]:
    columns: list[list[Row]] = []
    for price in sorted(_side_by_side(prices), key=lambda row: row.middle):
        above = [
            column
            for column in columns
            if column[-1].overlap(price) > -0.5 * price.height
            and column[-1].gap(price) < 8 * price.height
        ]
        if above:
            max(above, key=lambda column: column[-1].middle).append(price)
        else:
            columns.append([price])
    return columns


def _side_by_side(prices: list[Row]) -> list[Row]:
    """A small and a large price, as one."""
    joined: list[Row] = []
    for price in sorted(prices, key=lambda row: row.left):
        for index, other in enumerate(joined):
            near = other.is_level_with(price) and -other.overlap(price) < 2.5 * price.height
            if near and min(len(other.text), len(price.text)) > 1:  # ornaments read as one digit
                joined[index] = united([other, price])
                break
        else:
            joined.append(price)
    return joined


def _matched(column: list[Row], items: list[Item], side: int) -> dict[Row, Item]:
    """Each price's row on one side. A whole column may sit a little above or below its rows."""
    pairs = [(price, item) for price in column for item in _beside(price, items, side)]
    best_score, best = 0.0, {}
    for shift in SHIFTS:
        score = -abs(shift) * SHIFT_COST * len(column) ** 0.5
        found: dict[Row, Item] = {}
        for price, item in sorted(pairs, key=lambda pair: _miss(pair, shift)):
            miss = _miss((price, item), shift)
            if miss < WIDEST_MISS and price not in found and item not in found.values():
                found[price] = item
                score += 1 - MISS_COST * miss - PROSE_COST * item.row.text[0].islower()
        if score > best_score:
            best_score, best = score, found
    return best


def _miss(pair: tuple[Row, Item], shift: float) -> float:
    price, item = pair
    return abs((item.row.middle - price.middle) / item.row.height - shift)


def _beside(price: Row, items: list[Item], side: int) -> list[Item]:
    """The rows near the price's level that have nothing between them and it."""
    near = [
        item
        for item in items
        if abs(item.row.middle - price.middle) < 1.5 * max(price.height, item.row.height)
        and (item.row.right < price.right if side == LEFT else item.row.left > price.left)
        and item.row.overlap(price) < price.height
    ]
    return [
        item
        for item in near
        if not item.prices
        and not any(_parts_them(other, item.row, price) for other in near)
        and not any(
            other.row.is_level_with(item.row) and other.row.overlap(price) > item.row.overlap(price)
            for other in near
        )
    ]


def _parts_them(other: Item, row: Row, price: Row) -> bool:
    """Whether another column's dish, with a price of its own, lies between the two."""
    left, right = sorted((row, price), key=lambda each: each.left)
    return bool(other.prices) and left.right < other.row.left and other.row.right < right.left
