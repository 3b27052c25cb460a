"""A menu's rows into section headings and dishes, each with its own description and price."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median

from ttp_assist.reading.bans import opens_ban
from ttp_assist.reading.blocks import joined_across
from ttp_assist.reading.english import dangles, ends_with, is_one_of, starts_with
from ttp_assist.reading.order import reading_order
from ttp_assist.reading.passages import Passage, joined_text, passage
from ttp_assist.reading.prices import LEADER, Item, give_prices, split_prices, written_plainly
from ttp_assist.reading.rows import Row, united

# Distances are in heights of a line.
WORD_GAP = 0.7
DESCRIPTION_GAP = 0.9
PRICE_GAP = 1.5
INDENT = 2
SMALLER = 0.87
HEADING_SIZE = 1.25
PROSE, TITLE, CAPITALS = range(3)  # ways to use case, from the plainest
# On one line, a name gives way to its description at a dash or a change of case.
NAME_THEN_DESCRIPTION = re.compile(
    r"(?P<name>(?=[^a-z]*[A-Z]{3})[^a-z]*[^a-z\s])\s+(?=[a-z]{2})"
    r"|(?P<title>(?:(?=\S*[a-z])\S++\s++){2,}?)(?=[A-Z]{3,}\W+[A-Z&][^a-z]*$)"
    r"|(?P<dashed>.{3,}?)\s[-–—•]\s(?=[^\W\d])"
)
SUPPLEMENT = re.compile(r"[£$€₹]\s?\d|\d\.\d\d|(?i:add|extra)\W+\d")


@dataclass(eq=False)
class Entry:
    name: list[Row]
    description: list[Row] = field(default_factory=list)
    prices: list[Row] = field(default_factory=list)

    @property
    def rows(self) -> list[Row]:
        return self.name + self.description

    @property
    def runs_on(self) -> bool:
        text = self.rows[-1].text
        return dangles(text) and not (self.prices and ends_with(text, "before_prices"))


def menu_passages(rows: Sequence[Row]) -> list[Passage]:
    items, alone = split_prices(rows)
    items = _mended(items, alone)
    unclaimed = give_prices(items, alone)
    entries = _entries(items)
    for price in unclaimed:
        above = [entry for entry in entries if not entry.prices and _is_beneath(price, entry)]
        if above:
            min(above, key=lambda entry: entry.rows[-1].distance(price)).prices.append(price)
        else:
            entries.append(Entry([price]))
    dishes = [entry.name[0] for entry in entries if entry.prices]
    by_outline = {united(entry.rows + entry.prices): entry for entry in entries}
    ordered = [by_outline[outline] for outline in reading_order(list(by_outline))]
    return [found for entry in ordered for found in _passages(entry, dishes)]


def _mended(items: list[Item], prices: list[Row]) -> list[Item]:
    """Joins the pieces of each row. A price ends a row."""
    runs = joined_across([item.row for item in items] + prices, WORD_GAP)
    line_before = {line: before for run in runs for before, line in pairwise(run.lines)}
    mended: list[Item] = []
    for item in sorted(items, key=lambda item: item.row.left):
        before = line_before.get(item.row.lines[0])
        host = next((other for other in mended if other.row.lines[-1] is before), None)
        if host and not host.prices:
            host.row, host.prices, host.note = united([host.row, item.row]), item.prices, item.note
        else:
            mended.append(item)
    return mended


def _entries(items: list[Item]) -> list[Entry]:
    entries: list[Entry] = []
    for item in sorted(items, key=lambda item: item.row.middle):
        row = item.row
        above = [
            entry for entry in entries if any(_is_under(row, each) for each in entry.rows[-2:])
        ]
        entry = max(above, key=lambda entry: entry.rows[-1].middle, default=None)
        below = [other for other in items if _is_under(other.row, row)]
        following = min(below, key=lambda other: other.row.middle, default=None)
        if entry and entry.prices and ends_with(entry.rows[-1].text, "supplements"):
            entry.description += [row, *item.prices]
            continue
        if entry and _wraps_name(entry, item):
            entry.name.append(row)
        elif entry and _describes(entry, item, following):
            entry.description.append(row)
        else:
            entries.append(entry := Entry([row]))
        entry.prices += sorted(item.prices, key=lambda price: price.left)
        entry.description += filter(None, [item.note])
    return entries


def _is_under(row: Row, above: Row) -> bool:
    return (
        row.middle > above.middle
        and row.overlap(above) > 0.3 * min(row.width, above.width)
        and not row.is_level_with(above)
        and row.gap(above) < DESCRIPTION_GAP * max(row.height, above.height)
    )


def _is_beneath(price: Row, entry: Entry) -> bool:
    outline = united(entry.rows)
    level = outline.top < price.middle < outline.bottom + PRICE_GAP * price.height
    return level and outline.overlap(price) > -4 * price.height


def _wraps_name(entry: Entry, item: Item) -> bool:
    above, row = entry.name[-1], item.row
    if entry.description or (entry.prices and item.prices) or _is_plainer(row, above):
        return False
    if entry.runs_on or starts_with(row.text, "finishing"):
        return not NAME_THEN_DESCRIPTION.match(above.text)
    alike = _case(row.text) == _case(above.text) and not _is_plainer(above, row)
    tail = len(row.text) < 0.6 * len(above.text) and row.gap(above) < 0.2 * row.height
    return alike and tail and bool(item.prices) and len(entry.name) == 1


def _describes(entry: Entry, item: Item, following: Item | None) -> bool:
    name, above, row = entry.name[0], entry.rows[-1], item.row
    if is_one_of(name.text, "sections") or is_one_of(row.text, "sections"):
        return False
    if item.prices:
        if entry.prices:
            return False
        # A heading is followed by one priced row after another; a name, by only one.
        listed = following and following.prices
        describing = _is_prose(row.text) and _is_plainer(row, name) and _is_aligned(row, name)
        return entry.runs_on or (describing and not listed)
    if entry.runs_on or row.is_level_with(above) or row.text[0].islower() or row.text[0] in "(-&":
        return True
    if row.height > 1.15 * name.height:
        return False
    if entry.description and not _is_plainer(above, row):
        return row.gap(above) < 0.5 * row.height and _case(row.text) <= max(
            TITLE, _case(above.text)
        )
    if not entry.prices and not _is_prose(row.text):
        return False
    return _is_plainer(row, name) or (_is_prose(row.text) and not _is_prose(name.text))


def _is_aligned(row: Row, other: Row) -> bool:
    """Whether the two share a margin or a middle."""
    starts, ends = row.left - other.left, row.right - other.right
    return min(abs(starts), abs(ends), abs(starts + ends) / 2) < INDENT * other.height


def _case(text: str) -> int:
    words = re.findall(r"[^\W\d_]{4,}", text) or [text]
    if words[0].isupper():
        return CAPITALS
    return TITLE if sum(word[0].isupper() for word in words) > 0.7 * len(words) else PROSE


def _is_prose(text: str) -> bool:
    words = text.split()
    return (
        text[0].islower()
        or "," in text
        or len(words) > 6
        or (len(words) > 2 and _case(text) == PROSE)
    )


def _is_plainer(row: Row, other: Row) -> bool:
    size = row.print_size / other.print_size
    return size < SMALLER or (size < 1.1 and _case(row.text) < _case(other.text))


def _is_heading(entry: Entry, dishes: list[Row]) -> bool:
    row = entry.name[0]
    if entry.prices or entry.description or len(row.text.split()) > 5:
        return False
    if is_one_of(row.text, "sections") or not dishes:
        return is_one_of(row.text, "sections")
    shouted = _case(row.text) == CAPITALS > median(_case(dish.text) for dish in dishes)
    return shouted or row.height > HEADING_SIZE * median(dish.height for dish in dishes)


def _passages(entry: Entry, dishes: list[Row]) -> Iterator[Passage]:
    """The dish as "Name: description price", and then any supplements as small print."""
    if not any(map(str.isalpha, joined_text(entry.rows))):
        yield passage(entry.rows + entry.prices, "small-print")
        return
    if not entry.prices and any(opens_ban(row.text) for row in entry.rows):
        yield passage(entry.rows)
        return
    if _is_heading(entry, dishes):
        yield passage(entry.name, "heading")
        return
    name, description = _tidy(joined_text(entry.name)), _tidy(joined_text(entry.description))
    split = NAME_THEN_DESCRIPTION.match(name)
    if split and (entry.prices or not split["dashed"]):  # Tuesday - Friday is no dish
        first = split["name"] or split["title"] or split["dashed"]
        name, description = first.strip(), f"{name[split.end() :]} {description}".strip()
    supplements = []
    if entry.prices:
        parts = description.split("; ")
        supplements = [part for part in parts if SUPPLEMENT.search(part)]
        description = "; ".join(part for part in parts if part not in supplements)
    text = f"{name.rstrip(':')}: {description}" if description else name
    price = " ".join(written_plainly(row.text) for row in entry.prices)
    yield replace(
        passage(entry.rows), text=text, price=_tidy(price), price_lines=passage(entry.prices).lines
    )
    for supplement in supplements:
        yield Passage(supplement, (), "small-print")


def _tidy(text: str) -> str:
    """One dish is one sentence, so its full stops give way."""
    text = re.sub(r"\b([Ww])[./]\s*(?=[^\W\d_]{2})", "with ", text.replace(LEADER, ""))
    text = re.sub(r"(?<=[^\W\d_])[.!]+\s+(?=\S)", "; ", text)
    return " ".join(re.sub(r"([£$€₹])\s+", r"\1", text).split()).strip(" .•·*")
