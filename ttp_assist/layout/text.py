"""Breaking text into lines."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from ttp_assist.board import Card
from ttp_assist.layout.fonts import CAP_HEIGHT, printable, text_width
from ttp_assist.layout.scene import INK, Block, Run

LEADING = 1.28
_WORD = re.compile(r"\w+(?:['’]\w+|(?<=\d)[.,:]\d\w*)*")  # "don't", "2.5" and "8:30" are one each
_DENIALS = "no not never don't don’t cannot can't can’t without avoid prohibited forbidden"

# Characters, each with whether it is bold.
Styled = list[tuple[str, bool]]


def key_words(card: Card) -> frozenset[str]:
    """The words that its tiles stand for, and any denial, which those must not outshine."""
    shown = " ".join(tile.words for tile in card.tiles)
    return frozenset(_WORD.findall(printable(shown).lower()) + _DENIALS.split())


def emphasised(text: str, keys: Collection[str]) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is a key word."""
    pieces = re.split(f"({_WORD.pattern})", printable(text))
    return [(piece, piece.lower() in keys) for piece in pieces if piece]


def _width(characters: Styled, size: float) -> float:
    return sum(text_width(character, size, bold) for character, bold in characters)


def _lines(characters: Styled, width: float, size: float) -> Iterator[Styled]:
    """Breaks at a space, else after a hyphen, else wherever the line is full."""
    start, used, space, hyphen = 0, 0.0, 0, 0
    for index, (character, bold) in enumerate(characters):
        used += text_width(character, size, bold)
        if character == " ":
            space = index + 1
        while character != " " and used > width + 0.01 and index > start:
            end = next(place for place in (space, hyphen, index) if place > start)
            yield characters[start : end - (end == space)]
            start, used = end, _width(characters[end : index + 1], size)
        if character == "-":
            hyphen = index + 1
    if start < len(characters):
        yield characters[start:]


def wrap(text: str, width: float, size: float) -> list[str]:
    """The lines of a bold text."""
    characters = [(character, True) for character in printable(text)]
    return ["".join(c for c, _ in line) for line in _lines(characters, width, size)]


def size_to_fit(text: str, width: float, largest: float, smallest: float) -> float:
    """The largest size at which no bold word of the text is broken."""
    widest = max((text_width(word, 1, True) for word in printable(text).split()), default=0)
    return max(smallest, min(largest, width / widest)) if widest else largest


def paragraph(
    text: str,
    width: float,
    size: float,
    *,
    bold: bool = False,
    keys: Collection[str] = (),
    colour: str = INK,
    centred: bool = False,
) -> Block:
    """A centred paragraph takes the whole width; any other is as wide as its longest line."""
    characters = [(c, bold or key) for piece, key in emphasised(text, keys) for c in piece]
    block = Block(width if centred and characters else 0)
    for line in _lines(characters, width, size):
        x = (width - _width(line, size)) / 2 if centred else 0
        baseline = block.height + size * (LEADING + CAP_HEIGHT) / 2
        for heavy, group in groupby(line, key=lambda styled: styled[1]):
            words = "".join(character for character, _ in group)
            block.put(Run(words, size, heavy, colour), x, baseline)
            x += text_width(words, size, heavy)
        block.width = max(block.width, x)
        block.height += size * LEADING
    return block
