"""Relations and limits. All are purple, and each has its own arrows and its word."""

from collections.abc import Callable

from ttp_assist.board import Bound
from ttp_assist.export.tile.layer import Layer
from ttp_assist.export.tile.shapes import (
    PALE_PURPLE,
    PURPLE,
    WHITE,
    arrow,
    arrow_head,
    circle,
    lettering,
    line,
    path,
    rect,
)


def _word(text: str, x: float, y: float, widest: float, size: float = 15) -> str:
    return lettering(text, x, y, size, widest, PURPLE)


def _pin(x: float) -> str:
    """Marks "do it here" on the line of time. Numbering the two would look like a dose."""
    drop = f"M{x} 73c-4 -11 -11 -17 -11 -26a11 11 0 0 1 22 0c0 9 -7 15 -11 26Z"
    return path(drop, PURPLE, PURPLE, 1) + circle(x, 47, 4.4, WHITE, "none")


def _in_time(subject: Layer, word: str, pin: float, left: float) -> Layer:
    time = arrow((3, 79), (98, 79), width=3.4) + circle(left + 35, 79, 3.6, WHITE, PURPLE, 2.4)
    here = _pin(pin) + circle(pin, 79, 4.6, PURPLE, "none")
    return subject.in_area((left, 2, 70, 71)) + Layer(time + here, _word(word, 50, 92, 90))


def before(subject: Layer) -> Layer:
    return _in_time(subject, "before", 13, 28)


def after(subject: Layer) -> Layer:
    return _in_time(subject, "after", 83, 0.5)


def until(subject: Layer) -> Layer:
    """An arrow runs up to a chequered flag."""
    squares = "".join(
        rect((84 + 5 * column, 56 + 5 * row, 5, 5), 0, PURPLE, "none")
        for row in range(3)
        for column in range(3)
        if (row + column) % 2 == 0
    )
    flag = (
        rect((84, 56, 15, 15), 0, WHITE, PURPLE, 1.2)
        + squares
        + line((83, 56), (83, 88), PURPLE, 3.4)
    )
    run = arrow((4, 79), (79, 79), width=4.4)
    return subject.in_area((8, 2, 71, 70)) + Layer(run + flag, _word("until", 42, 92, 70))


def _tagged(word: str, width: float) -> str:
    tag = rect((1, 1, width, 20), 10, PURPLE, WHITE, 1.6)
    return tag + lettering(word, 1 + width / 2, 11, 15, width - 8, WHITE)


def _condition(subject: Layer, tag: str) -> Layer:
    frame = rect((4, 11, 92, 86), 12, stroke=PURPLE, width=2.6, dashes="5 6")
    return Layer(frame) + subject.in_area((12, 23, 76, 69)) + Layer(labels=tag)


def if_(subject: Layer) -> Layer:
    return _condition(subject, _tagged("if ?", 36))


def unless(subject: Layer) -> Layer:
    """As "if", with an arrow that turns back."""
    back = circle(85, 14, 13, WHITE, PURPLE, 2) + path(
        "M91 21V13A5.5 5.5 0 0 0 80 13V15", stroke=PURPLE, width=3
    )
    return _condition(
        subject, _tagged("unless ?", 66) + back + arrow_head((80, 10), (80, 22), PURPLE, 7.5)
    )


def except_(subject: Layer) -> Layer:
    """One is taken out of a group."""
    group = rect((2, 14, 20, 66), 10, PALE_PURPLE, PURPLE, 2)
    dots = "".join(circle(12, y, 5, PURPLE, "none") for y in (40, 55, 70))
    gap = circle(12, 25, 4.6, WHITE, PURPLE, 1.4, "2 2.8")
    out = path("M13 18Q20 0 38 7", stroke=PURPLE, width=3.2) + arrow_head(
        (33, 4), (46, 12), PURPLE, 10
    )
    return subject.in_area((27, 15, 71, 68)) + Layer(
        group + dots + gap + out, _word("except", 50, 91, 90)
    )


def only(subject: Layer) -> Layer:
    """Everything points at the one thing."""
    corners = ((3, 3, 1, 1), (97, 3, -1, 1), (3, 96, 1, -1), (97, 96, -1, -1))
    arrows = "".join(arrow((x, y), (x + 15 * dx, y + 15 * dy), width=4) for x, y, dx, dy in corners)
    return subject.in_circle((50, 46), 39) + Layer(arrows, _word("only", 50, 91, 56))


def or_(subject: Layer) -> Layer:
    """A fork in the road."""
    fork = path("M14 62V52L7 40M14 52L21 40", stroke=PURPLE, width=3.6)
    heads = arrow_head((14, 52), (3, 33), PURPLE, 9) + arrow_head((14, 52), (25, 33), PURPLE, 9)
    return subject.in_area((28, 8, 71, 84)) + Layer(fork + heads, _word("or", 14, 73, 26, 20))


def away_from(subject: Layer) -> Layer:
    """A wall, and an arrow that leads away from it."""
    wall = rect((23, 8, 5, 70), 2, PURPLE, "none") + arrow((19, 43), (1, 43), width=4.6)
    return subject.in_area((30, 6, 69, 74)) + Layer(wall, _word("keep away", 50, 90, 90))


RELATIONS: dict[str, Callable[[Layer], Layer]] = {
    "before": before,
    "after": after,
    "until": until,
    "if": if_,
    "unless": unless,
    "except": except_,
    "only": only,
    "or": or_,
    "away-from": away_from,
}

# The word, whether the bar is a ceiling, and where the arrow starts and ends.
_LIMITS = {
    "at-most": ("max", True, 90, 28),
    "under": ("under", True, 30, 92),
    "at-least": ("min", False, 72, 8),
    "over": ("over", False, 70, 8),
}


def limited(subject: Layer, bound: Bound) -> Layer:
    """A ceiling or a floor across the tile, with an arrow on the side that is meant."""
    word, ceiling, start, tip = _LIMITS[bound]
    top = 2 if ceiling else 76
    bar = rect((2, top, 96, 22), 4, PURPLE, "none")
    label = lettering(word, 50, top + 10, 22, colour=WHITE)
    content = subject.in_area((24, 27 if ceiling else 2, 74, 71))
    return content + Layer(arrow((11, start), (11, tip), width=6), bar + label)
