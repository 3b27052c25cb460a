"""Text as people type it -> sentences, without bullets or list numbers."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ttp_assist.meaning.english import word_set

LONGEST_SENTENCE = 800
# A line this long that stops short of any punctuation was probably wrapped by an editor.
WRAPPED_LINE = 50
WORDS_IN_AN_ITEM = 3

PLAIN_MARKS = str.maketrans(
    dict.fromkeys("‘’‚‛`´ʼ′", "'")
    | dict.fromkeys("“”„«»″", '"')
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("º⁰˚", "°")
    | {"⁄": "/", "µ": "μ"}
)
INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u2060\ufe0f\ufeff\ud800-\udfff]"
)
BULLET = re.compile(
    r"""(?: [•◦▪▫■□●○‣·►▶→➢➤☐✓✔*]+\s* | [-–—>]+(?:\s+|(?=[^\W\d])) | \[[ x]?\]\s*
        | step\s*\d{1,3}\s*[.):-]?\s+ | \(?\d{1,3}(?:\)|\.-)\s* | \d{1,3}\.(?:\s+|(?=[^\W\d]))
        | \d{1,2}\s?[-–:]\s+(?=[^\W\d]) | \(?[a-f]\)\s+ | [a-f]\.\s+ )+""",
    re.VERBOSE | re.IGNORECASE,
)
INLINE_NUMBER = re.compile(r"\s(?=(\d{1,2})[.)]\s+[^\W\d])")
FULL_STOP = re.compile(r"(?<![.!?…])[.!?…]+[\"'’”)]*\s+")


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    bulleted: bool = False
    starts_line: bool = True
    after_gap: bool = False
    run_on: bool = False  # a piece of something too long to follow


def plain(text: str) -> str:
    """The text with one spelling for each quote and dash, and the same length."""
    return text.translate(PLAIN_MARKS)


def split_sentences(text: str) -> Iterator[Sentence]:
    for line in _joined(_with_colons(list(_lines(text)))):
        for index, part in enumerate(_split_at_stops(line.text)):
            run_on = len(part) > LONGEST_SENTENCE
            for piece in textwrap.wrap(part, LONGEST_SENTENCE) if run_on else [part]:
                gap = line.after_gap and not index
                yield Sentence(piece, line.bulleted, not index, gap, run_on)


def _lines(text: str) -> Iterator[Sentence]:
    after_gap = False
    lines = INVISIBLE.sub("", unicodedata.normalize("NFC", text)).strip().splitlines()
    for raw in lines:
        line = " ".join(raw.split())
        if line.startswith(("# ", "## ", "### ")):
            line = line.lstrip("# ").rstrip(":") + ":"
        for item in _inline_items(line):
            # A lone "(3) Boiled eggs" is three eggs.
            bullet = None if item.startswith("(") and len(lines) == 1 else BULLET.match(item)
            if words := item[bullet.end() if bullet else 0 :]:
                yield Sentence(words, bulleted=bool(bullet), after_gap=after_gap)
        after_gap = not line


def _inline_items(line: str) -> Iterator[str]:
    """Splits "1. Wash 2. Dry", and leaves "Heat to 20. Stir" alone."""
    start, expected = 0, 2
    if line.startswith(("1.", "1)")):
        for number in INLINE_NUMBER.finditer(line):
            if int(number[1]) == expected:
                yield line[start : number.start()]
                start, expected = number.end(), expected + 1
    yield line[start:]


def _with_colons(lines: list[Sentence]) -> Iterator[Sentence]:
    """A line such as "Allergic to" heads the short lines under it, with or without its colon."""
    for index, line in enumerate(lines):
        ending = plain(line.text).lower().split()[-2:]
        heads = {ending[-1], " ".join(ending)} & word_set("list_endings")
        items = [item for item in lines[index + 1 : index + 3] if _could_be_an_item(item)]
        yield replace(line, text=f"{line.text}:") if heads and len(items) == 2 else line


def _could_be_an_item(line: Sentence) -> bool:
    words = line.text.lower().split()
    whole = words[-1] not in word_set("line_openers") and words[0] not in word_set("line_closers")
    return line.bulleted or (whole and len(words) <= WORDS_IN_AN_ITEM and not line.after_gap)


def _joined(lines: Iterator[Sentence]) -> Iterator[Sentence]:
    group: list[Sentence] = []
    for line in (*lines, Sentence("", bulleted=True)):
        if group and not _runs_on(group[-1].text, line):
            yield replace(group[0], text=" ".join(part.text for part in group))
            group = []
        group.append(line)


def _runs_on(previous: str, line: Sentence) -> bool:
    if line.bulleted or line.after_gap or previous[-1] in ".!?:":
        return False
    last_words = plain(previous).lower().split()
    if last_words[-2:] == ["to", "avoid"] or " ".join(last_words) in word_set("list_bans"):
        return False  # It heads a list, and governs every line of it.
    first_words = line.text.lower().rstrip(".!").split(maxsplit=2)
    return (
        previous[-1] in ",&/"
        or last_words[-1] in word_set("line_openers")
        or (last_words[-1] in word_set("dose_endings") and _opens_with_rate(first_words))
        or first_words in (["only"], ["free"], ["free", "zone"])
        or (
            not line.text.endswith(":")
            and any(" ".join(first_words[:size]) in word_set("line_closers") for size in (1, 2))
        )
        or (len(previous) >= WRAPPED_LINE and line.text[0].islower())
    )


def _opens_with_rate(words: list[str]) -> bool:
    return not word_set("rate_openers").isdisjoint([*words[:2], " ".join(words[:2])])


def _split_at_stops(line: str) -> Iterator[str]:
    start = 0
    for stop in FULL_STOP.finditer(line):
        word = line[max(start, stop.start() - 12) : stop.start()].rpartition(" ")[2]
        word = word.lower().lstrip("(\"'0123456789")
        following = line[stop.end() : stop.end() + 3].lower()
        abbreviated = stop[0] == ". " and (
            word in word_set("abbreviations")
            or re.fullmatch(r"(\w\.)+\w", word)
            or (word in ("no", "rs") and following[:1].isdigit())
            or following == "of "
            or (word == "etc" and following.strip() in word_set("line_closers"))
        )
        if not abbreviated:
            yield line[start : stop.end()].strip()
            start = stop.end()
    if line[start:]:
        yield line[start:]
