"""Marks. Each has its own shape, so that none depends on colour."""

from collections.abc import Callable

from ttp_assist.export.tile.layer import Layer
from ttp_assist.export.tile.shapes import (
    BLACK,
    BLUE,
    GREEN,
    ORANGE,
    PALE_BLUE,
    PALE_ORANGE,
    RED,
    WHITE,
    YELLOW,
    circle,
    lettering,
    path,
    rect,
    tick,
)


def _struck(d: str, width: float) -> Layer:
    """A red stroke with a white edge, which parts it from a red or dark subject."""
    return Layer(path(d, stroke=WHITE, width=width + 1.6) + path(d, stroke=RED, width=width))


def forbidden(subject: Layer) -> Layer:
    ring = circle(50, 50, 45, stroke=RED, width=8)
    disc = Layer(circle(50, 50, 45, WHITE, "none"))
    return disc + subject.in_circle((50, 50), 41) + _struck("M19 19L81 81", 5.2) + Layer(ring)


def absent(subject: Layer) -> Layer:
    return subject.in_area((9, 9, 82, 82)) + _struck("M9 9L91 91M91 9L9 91", 4.6)


def warning(subject: Layer) -> Layer:
    """The pale middle keeps a yellow subject legible."""
    outer = path("M50 7L97.5 90H2.5Z", YELLOW, BLACK, 4.4)
    inner = path("M50 20L86.3 83.4H13.7Z", "#fff6c4", "none")
    return Layer(outer + inner) + subject.in_triangle((50, 62.4), 25.2)


def required(subject: Layer) -> Layer:
    """The tick tells it from the ring of a ban when both are grey."""
    disc = circle(50, 50, 45, PALE_BLUE, BLUE, 8)
    badge = circle(85, 85, 13, BLUE, WHITE, 2) + tick(85, 85, 14, WHITE)
    return Layer(disc) + subject.in_circle((50, 50), 39) + Layer(labels=badge)


def safe(subject: Layer) -> Layer:
    return Layer(rect((6, 6, 88, 88), 4, WHITE, GREEN, 9)) + subject.in_area((14, 14, 72, 72))


def allowed(subject: Layer) -> Layer:
    big_tick = path("M58 79L70 92L94 60", stroke=WHITE, width=14) + path(
        "M58 79L70 92L94 60", stroke=GREEN, width=9
    )
    return subject.in_area((3, 3, 80, 80)) + Layer(big_tick)


def _bowl(subject: Layer, sure: bool) -> Layer:
    """The subject sits in a bowl: solid with "!" if it is there, dashed with "?" if it may be."""
    bowl = "M4 66H96C94 86 78 97 64 97H36C22 97 6 86 4 66Z"
    if sure:
        front = path(bowl, ORANGE, BLACK, 2.8) + lettering("!", 50, 81.5, 33, colour=BLACK)
    else:
        front = path(bowl, PALE_ORANGE, BLACK, 2.8, "5 5.6") + lettering("?", 50, 81.5, 33)
    return subject.in_area((12, 2, 76, 69)) + Layer(front)


def from_the_web() -> Layer:
    """A corner tag with a globe."""
    globe = circle(66, 92, 4.6, stroke=WHITE, width=1.1) + path(
        "M61.4 92H70.6M66 87.4Q61.8 92 66 96.6Q70.2 92 66 87.4", stroke=WHITE, width=1
    )
    tag = rect((58, 84.5, 41, 15), 7.5, "#3f3f3f", WHITE, 1)
    return Layer(labels=tag + globe + lettering("web", 84, 91.6, 11.5, colour=WHITE)).moved(0, -84)


MARKS: dict[str, Callable[[Layer], Layer]] = {
    "no": forbidden,
    "warning": warning,
    "must": required,
    "safe": safe,
    "allowed": allowed,
    "contains": lambda subject: _bowl(subject, sure=True),
    "may-contain": lambda subject: _bowl(subject, sure=False),
}
