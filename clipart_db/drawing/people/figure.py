"""A whole person, drawn from the places of eleven joints. Points are complex numbers."""

import cmath
import math
import tomllib
from functools import cache
from pathlib import Path

from clipart_db.drawing.people.head import face
from clipart_db.drawing.people.shapes import (
    Attributes,
    outline_width,
    placed,
    shape,
    tube,
)

FLOOR = 36 + 68j
ARM_WIDTH, LEG_WIDTH = 4.0, 5.2
HEAD_SCALE = 0.34
CHILD_SCALE, CHILD_HEAD_SCALE = 0.64, 0.46
# Half the body's width at the shoulders and at the hips.
HALF_WIDTHS = {"side": (5.2, 4.6), "front": (7.6, 6.0)}


@cache
def poses() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("poses.toml").read_text("utf-8"))


def figure(attributes: Attributes) -> str:
    given = {**poses()["stand"], **poses()[attributes.get("pose", "stand")], **attributes}
    if "child" in given:
        given["scale"] = str(float(given.get("scale", 1)) * CHILD_SCALE)
    body = _Body(given)
    behind = body.leg("2") + body.leg("")
    if body.view == "side":
        markup = body.arm("2") + behind + body.trunk() + body.head() + body.arm("")
    else:
        markup = behind + body.trunk() + body.head() + body.arm("2") + body.arm("")
    return placed(markup, given, x=FLOOR.real, y=FLOOR.imag, outline=body.outline)


def _at(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _line(*points: complex) -> str:
    return "M" + "L".join(map(_at, points))


def _towards(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)


class _Body:
    def __init__(self, given: Attributes) -> None:
        self.given = given
        self.view = given["view"]
        self.outline = outline_width(given, 1.5)
        self.top, self.legs = given.get("top", "blue"), given.get("legs", "dark-blue")
        self.neck, self.hip = self.joint("neck"), self.joint("hip")
        self.down = _towards(self.neck, self.hip)
        self.across = self.down * -1j

    def joint(self, name: str) -> complex:
        return complex(*map(float, self.given[name].replace(",", " ").split())) - FLOOR

    def sideways(self, side: str) -> complex:
        """From the spine towards a limb's side of the body; nothing when seen side on."""
        return 0 if self.view == "side" else -self.across if side else self.across

    def head(self) -> str:
        centre = self.joint("head")
        size = CHILD_HEAD_SCALE if "child" in self.given else HEAD_SCALE
        up = _towards(self.neck, centre)
        centre += up * (size - HEAD_SCALE) * 20
        angle = math.degrees(cmath.phase(up * 1j)) * 0.8 + float(self.given.get("tilt", 0))
        return (
            f'<g x="{centre.real:.1f}" y="{centre.imag:.1f}" rotate="{angle:.0f}" scale="{size}" '
            f'outline="{self.outline * 0.8:.2f}">'
            f"{face(self.given, self.given.get('look', self.view), small=True)}</g>"
        )

    def trunk(self) -> str:
        chest, waist = (self.across * half for half in HALF_WIDTHS[self.view])
        armpit, hem = self.neck + self.down * 6, self.hip + self.down
        if "dress" in self.given:
            hem, waist = hem + self.down * 11, waist + self.across * 4
        return tube(_line(self.neck, self.joint("head")), "skin", 3.2) + shape(
            f"{_line(hem - waist, armpit - chest)}Q{_at(self.neck - chest)} {_at(self.neck)}"
            f"Q{_at(self.neck + chest)} {_at(armpit + chest)}L{_at(hem + waist)}z",
            self.top,
        )

    def arm(self, side: str) -> str:
        shoulder = self.neck + self.down * 4 + self.sideways(side) * 6
        elbow, hand = self.joint("elbow" + side), self.joint("hand" + side)
        sleeve = _line(shoulder, elbow, hand - _towards(elbow, hand) * 3)
        # The shoulder's outline is painted out, so that the sleeve grows from the shirt.
        seam = shoulder - self.sideways(side) * 2.2 + self.down * 0.2
        blend = f'<path d="{_line(seam, shoulder)}" stroke="{self.top}" stroke-width="4"/>'
        return (
            f"{tube(sleeve, self.top, ARM_WIDTH)}{blend if self.view == 'front' else ''}"
            f'<circle cx="{hand.real:.1f}" cy="{hand.imag:.1f}" r="2.8" fill="skin"/>'
        )

    def leg(self, side: str) -> str:
        knee, foot = self.joint("knee" + side), self.joint("foot" + side)
        shin = _towards(knee, foot)
        toe = shin * -1j * (4 if self.view == "side" else -2.5 if side else 2.5)
        hip = self.hip + self.sideways(side) * 2.8
        trouser = tube(_line(hip, knee, foot - shin * 3), self.legs, LEG_WIDTH)
        shoe = _line(foot - toe * 0.3, foot + toe)
        return trouser + tube(shoe, self.given.get("shoes", "black"), 1.8)
