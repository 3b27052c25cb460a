"""How far a prohibition reaches down a sign. If it stops short, a forbidden thing is uncrossed."""

from collections.abc import Sequence
from itertools import pairwise

from ttp_assist.reading.english import (
    BAN_HEADING,
    dangles,
    ends_with,
    is_one_of,
    listing,
    mentions,
    starts_with,
    words_in,
)


def opens_ban(text: str) -> bool:
    words = words_in(text)
    return any(" ".join(words[:size]) in listing("leading") for size in (1, 2))


def heads_bans(text: str) -> bool:
    """True of "The following are prohibited", with or without its colon."""
    return bool(BAN_HEADING.search(text))


def as_list(rows: Sequence[str]) -> str:
    """SWIMMING / DIVING are two things, where DOG / FOULING and NOT / DRINKING / WATER are one."""
    head, *items = rows
    commands = is_one_of(head, "leading") and words_in(head)[-1] != "no" and len(items) > 1
    if commands and all(map(_is_command, items)) and not any(map(dangles, items)):
        return "\n".join([f"{head}:", *items])
    text = head
    for above, row in pairwise(rows):
        runs_on = dangles(above) or starts_with(row, "finishing") or not above[-1].isalpha()
        text += (", " if _is_whole(above) and _is_item(row) and not runs_on else " ") + row
    return text


def is_over(rows: Sequence[str], row: str) -> bool:
    """Whether `row` starts a new idea, as FIRE EXIT does under NO PARKING."""
    above = rows[-1]
    lists_more = "," in row + above or mentions(row, "conjunctions")
    if not _is_whole(above) or lists_more or dangles(row) or starts_with(row, "determiners"):
        return False
    if is_one_of(rows[0], "leading") and (len(rows) > 2 or _is_item(row)):
        return False  # a NO on its own heads a list
    if len(rows) > 1 and _is_whole(rows[-2]) and _is_item(row):
        return False
    restyled = row[0].isupper() and not row.isupper() and not above.istitle()
    return len(words_in(row)) > 1 or restyled


def _is_command(text: str) -> bool:
    return starts_with(text, "often_forbidden") and not text[0].islower()


def _is_item(text: str) -> bool:
    last = "".join(words_in(text)[-1:])
    return last.endswith(("s", "ing")) or last in listing("mass_nouns")


def _is_whole(text: str) -> bool:
    return _is_item(text) or ends_with(text, "whole_bans")
