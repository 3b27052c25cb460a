"""The one arrow that every drawing uses for movement."""

import cmath
from collections.abc import Mapping

_STEPS = 12


def arrow(attributes: Mapping[str, str]) -> str:
    """An outlined arrow from x1,y1 to its tip at x2,y2, whose middle `bend` moves to its left."""
    start, tip = (complex(float(attributes[f"x{n}"]), float(attributes[f"y{n}"])) for n in "12")
    width = float(attributes.get("width", 4))
    bend = float(attributes.get("bend", 0))
    control = (start + tip) / 2 - 2j * bend * _direction(start, tip)

    def along(t: float) -> complex:
        return (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * tip

    head_length = 1.25 * width + 3
    neck = next(
        (t / 100 for t in range(99, 1, -1) if abs(along(t / 100) - tip) >= head_length), 0.1
    )
    steps = _STEPS if bend else 1
    shaft = [neck * step / steps for step in range(steps + 1)]
    across = [1j * _direction(along(t), along(t + 0.01)) * width / 2 for t in shaft]
    barb = 1j * _direction(along(neck), tip) * (width / 2 + 3.5)
    one_side = [along(t) + offset for t, offset in zip(shaft, across, strict=True)]
    other_side = [along(t) - offset for t, offset in zip(shaft, across, strict=True)]
    outline = [*one_side, along(neck) + barb, tip, along(neck) - barb, *reversed(other_side)]
    points = " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in outline)
    return f'<polygon points="{points}" fill="{attributes.get("fill", "yellow")}" outline="1.5"/>'


def _direction(start: complex, end: complex) -> complex:
    return cmath.rect(1, cmath.phase(end - start))
