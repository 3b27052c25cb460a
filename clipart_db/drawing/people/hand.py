"""A hand with its fingers upwards, drawn about the point where it acts."""

from typing import NamedTuple

from clipart_db.drawing.people.shapes import (
    Attributes,
    outline_width,
    patch,
    placed,
    shape,
    tube,
)

FINGER_WIDTH = 4.4


class Hand(NamedTuple):
    fingers: tuple[str, ...]
    palm: str
    wrist: tuple[float, float]
    folded_over_palm: tuple[str, ...] = ()


PALM = "M-11.2 -3H11.2V5Q11 12 7 16V22H-7V16Q-11.2 12 -11.2 5z"
HANDS = {
    "open": Hand(
        ("M9 0L15 -14", "M3.5 -2L6.5 -20", "M-2.5 -2L-2.5 -22", "M-8.5 -1L-11.5 -19",
         "M-7 11L-14 6L-19 -1"),
        PALM, (0, 20),
    ),
    "flat": Hand(
        ("M9 0V-14", "M3 0V-19", "M-3 0V-21", "M-9 0V-18", "M-7 11L-14 5L-16 -2"), PALM, (0, 20)
    ),
    "point": Hand(
        ("M18 24V19", "M12 24V17", "M6 24V15.5", "M0 24V3", "M2 33L-5 28L-7 22"),
        "M-2.2 21H20.2V27Q20 34 16 38V44H2V38Q-2.2 34 -2.2 27z", (9, 42),
    ),
    "grip": Hand(
        ("M9 2V-3", "M3 2V-5", "M-3 2V-6", "M-9 2V-5"),
        "M-11.2 0H11.2V4Q11 10 7 13V19H-7V13Q-11.2 10 -11.2 4z", (0, 17),
        ("M-10 8Q-14 3 -10 2.5L-3 3",),
    ),
    "pinch": Hand(
        ("M14 16Q20 9 16 3", "M11 16Q16 5 10 0", "M9 15Q11 5 3.5 0", "M2 23Q-6 15 -3.5 2"),
        "M-1 17Q5 19 7 12L16 13Q17 22 13 27V33H0V27Q-3 22 -1 17z", (6.5, 31),
    ),
    "cupped": Hand(
        ("M4 8Q6 -8 -1 -17", "M1 8Q3 -5 -3 -14", "M-1 13Q-7 9 -8 1"),
        "M-2 4L6.5 0Q8 10 6 16V22H-5V16Q-4 10 -2 4z", (0.5, 20),
    ),
    "thumb": Hand(
        ("M9 2V-3", "M3 2V-5", "M-3 2V-6", "M-9 2V-5", "M-7 7L-14 5L-21 5"),
        "M-11.2 0H11.2V4Q11 10 7 13V19H-7V13Q-11.2 10 -11.2 4z", (0, 17),
    ),
}  # fmt: skip


def hand(attributes: Attributes) -> str:
    form = HANDS[attributes.get("pose", "open")]
    skin, sleeve = attributes.get("fill", "skin"), attributes.get("sleeve", "blue")
    markup = tube(form.palm, skin, 0)
    markup += "".join(tube(finger, skin, FINGER_WIDTH) for finger in form.fingers)
    markup += patch(form.palm, skin)
    markup += "".join(tube(thumb, skin, FINGER_WIDTH) for thumb in form.folded_over_palm)
    if sleeve != "none":
        x, y = form.wrist
        markup += shape(f"M{x - 9} {y}h18v{attributes.get('arm', 7)}h-18z", sleeve)
    return placed(markup, attributes, x=36, y=36, outline=outline_width(attributes, 1.7))
