"""Markup shared by the figure, the head and the hand."""

from collections.abc import Mapping

Attributes = Mapping[str, str]
_PLACEMENT = ("x", "y", "scale", "rotate", "flip", "outline")


def shape(path: str, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def patch(path: str, fill: str) -> str:
    """A shape with no outline."""
    return f'<path d="{path}" fill="{fill}" stroke="none"/>'


def tube(path: str, fill: str, width: float) -> str:
    return f'<tube d="{path}" fill="{fill}" width="{width}"/>'


def outline_width(attributes: Attributes, full_size: float) -> float:
    """Lines thin more slowly than their subject shrinks, so that small people stay bold."""
    return full_size * min(float(attributes.get("scale", 1)), 1) ** 0.45


def placed(markup: str, attributes: Attributes, **defaults: float) -> str:
    given = {**defaults, **attributes}
    placement = " ".join(f'{name}="{given[name]}"' for name in _PLACEMENT if name in given)
    return f"<g {placement}>{markup}</g>"
