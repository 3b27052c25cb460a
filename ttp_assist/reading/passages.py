"""A block's rows into passages: DOUBLE / PARKING / PROHIBITED is one, and a list is several."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from offline_counts import is_dictionary_word
from ttp_assist.reading import bans
from ttp_assist.reading.blocks import Block
from ttp_assist.reading.english import (
    SMALL_PRINT,
    dangles,
    ends_with,
    is_one_of,
    starts_with,
)
from ttp_assist.reading.lines import Line
from ttp_assist.reading.rows import Row

Role = Literal["idea", "heading", "small-print"]

BULLET = re.compile(r"[•·●○▪■*>]|[-–]\s?[A-Z]|[-–]\s|\d{1,2}[.)](?!\d)")
LABEL = re.compile(r"[A-Z][A-Za-z ]{2,20}:")
QUANTITY_FIRST = re.compile(r"[\d½¼¾]")
STRENGTH = re.compile(r"\d\s?(?:mg|mcg|g|ml)$", re.IGNORECASE)
# Ratios of two rows' sizes.
OTHER_SIZE, FAR_OTHER_SIZE = 1.45, 2.2
LONG_ROW = 30  # characters


@dataclass(frozen=True, slots=True)
class Passage:
    """Text that no line break interrupts. It may hold several sentences."""

    text: str
    lines: tuple[Line, ...]
    role: Role = "idea"
    starts_block: bool = True
    price: str = ""
    price_lines: tuple[Line, ...] = ()

    @property
    def all_lines(self) -> tuple[Line, ...]:
        return self.lines + self.price_lines

    @property
    def as_read(self) -> str:
        return " ".join(line.text for line in self.all_lines)


def with_headings(passages: list[Passage]) -> list[list[Passage]]:
    """Groups a list with a heading such as "Do not:", which must never be parted from it."""
    groups: list[list[Passage]] = []
    for each in passages:
        if groups and _is_listed_under(groups[-1], each):
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups


def _is_listed_under(group: list[Passage], item: Passage) -> bool:
    head = group[0]
    if any(each.price or each.role != "idea" for each in (head, item)) or item.text.endswith(":"):
        return False
    governs = head.text.endswith(":") or is_one_of(head.text, "leading")
    return governs and (len(group) == 1 or not item.starts_block or bool(BULLET.match(item.text)))


def passages_of(block: Block) -> list[Passage]:
    groups = [[block[0]]]
    listed = _is_list(block)
    for row in block[1:]:
        so_far = joined_text(groups[-1])
        heading = bans.heads_bans(so_far) and not dangles(so_far) and row.text[0].isupper()
        listed |= heading
        if not heading and _runs_on(groups[-1], row, block, listed):
            groups[-1].append(row)
        else:
            groups.append([row])
    return [
        replace(passage(rows), text=_punctuated(rows), starts_block=rows is groups[0])
        for rows in groups
    ]


def _punctuated(rows: list[Row]) -> str:
    """Writes in the commas and colons that a sign leaves to its layout."""
    text = joined_text(rows)
    if bans.heads_bans(text) and text[-1].isalpha():
        return f"{text}:"
    terse = len(text) < LONG_ROW * len(rows)
    return bans.as_list([row.text for row in rows]) if terse and bans.opens_ban(text) else text


def passage(rows: list[Row], role: Role = "idea") -> Passage:
    return Passage(joined_text(rows), tuple(line for row in rows for line in row.lines), role)


def joined_text(rows: list[Row]) -> str:
    def unbroken(parts: re.Match[str]) -> str:
        whole = parts[1] + parts[2]
        return whole if is_dictionary_word(whole.lower()) else f"{parts[1]}-{parts[2]}"

    text = "\n".join(row.text for row in rows)
    return re.sub(r"(\w+)-\n(\w+)", unbroken, text).replace("\n", " ")


def _runs_on(so_far: list[Row], row: Row, block: Block, listed: bool) -> bool:
    listed &= not BULLET.match(so_far[0].text)
    by_wording = _runs_on_by_wording(so_far, row, listed)
    return _runs_on_by_layout(so_far[-1], row, block, listed) if by_wording is None else by_wording


def _runs_on_by_wording(so_far: list[Row], row: Row, listed: bool) -> bool | None:
    """None when the words do not say."""
    above, text = so_far[-1].text, row.text
    if BULLET.match(text):
        return False
    if dangles(above) or is_one_of(text, "trailing"):
        # NO above NO DOGS, or DO NOT above a list, is a heading.
        return not (is_one_of(above, "leading") and starts_with(text, "leading"))
    finishes = starts_with(text, "finishing")
    if is_one_of(above, "titles") or (ends_with(above, "closing") and not finishes):
        return False
    far_other = _ratio(so_far[-1].height, row.height) >= FAR_OTHER_SIZE
    if text[0].islower() and not listed and (finishes or not far_other):
        return True
    if above.endswith((".", "!", "?", ":")) or _opens_idea(text):
        return False
    is_object = starts_with(text, "determiners") and ends_with(above, "banning")
    if is_one_of(above, "alerts") or finishes or is_object:
        return True
    if bans.opens_ban(so_far[0].text):
        return not bans.is_over([each.text for each in so_far], text)
    return None


def _opens_idea(text: str) -> bool:
    directs = starts_with(text, "directions") and text.split()[0].istitle() and not text.istitle()
    labelled = bool(LABEL.match(text)) or is_one_of(text, "titles")
    return directs or labelled or starts_with(text, "opening")


def _runs_on_by_layout(above: Row, row: Row, block: Block, listed: bool) -> bool:
    text = row.text
    sizes = max(_ratio(above.height, row.height), _ratio(above.print_size, row.print_size))
    recased = above.text.isupper() != text.isupper() and " " in above.text and text[0].isalpha()
    if sizes > OTHER_SIZE or recased or (STRENGTH.search(above.text) and text[0].isdigit()):
        return _is_governed(block[block.index(row) :])
    if listed or bool(SMALL_PRINT.search(text)) != bool(SMALL_PRINT.search(above.text)):
        return False
    # In sentence case a capital starts something new, unless the line before was full.
    in_sentence_case = re.search(r"\s[a-z]", above.text)
    if in_sentence_case and text[0].isupper() and not ends_with(above.text, "before_names"):
        return len(above.text) > LONG_ROW and above.width > 0.9 * max(each.width for each in block)
    return True


def _ratio(one: float, other: float) -> float:
    return max(one, other) / min(one, other)


def _is_governed(rest: Block) -> bool:
    """Whether a PROHIBITED is still to come, which must not lose any of its subject."""
    return any(is_one_of(row.text, "trailing") for row in rest[:3])


def _is_list(block: Block) -> bool:
    """Rows that share a margin and stop where another word would have fitted."""
    if len(block) < 4:
        return False
    right = max(row.right for row in block)
    aligned = short = 0
    for above, row in pairwise(block):
        aligned += abs(above.left - row.left) < 0.5 * row.height
        next_word = (len(row.text.split()[0]) + 2) * row.width / len(row.text)
        short += above.right + next_word < right and not above.text.endswith((".", ":"))
    measured = sum(bool(QUANTITY_FIRST.match(row.text)) for row in block)
    lower = sum(row.text[0].islower() for row in block)
    shouted = all(row.text.isupper() for row in block) and len(block) < 7
    pairs = len(block) - 1
    if measured > max(3, 0.45 * len(block)):
        return True
    return aligned > 0.7 * pairs and short > 0.45 * pairs and not shouted and not 0 < lower < pairs
