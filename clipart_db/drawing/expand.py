"""Expands the drawing language (docs/drawing.md) into plain SVG."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from html import escape
from xml.etree.ElementTree import Element, fromstring

from clipart_db.drawing import catalogue
from clipart_db.drawing.arrows import arrow
from clipart_db.drawing.artwork import mdi_svg, openmoji_svg
from clipart_db.drawing.palette import palette
from clipart_db.drawing.people import ELEMENTS

GRID = 72
OUTLINE = 2.0

_GENERATED: dict[str, Callable[[Mapping[str, str]], str]] = {"arrow": arrow, **ELEMENTS}
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_PLACEMENT = {"name", "code", "x", "y", "scale", "rotate", "flip", "size"}
_PAINTS = {"fill", "stroke", "color"}
_SVG_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)
_STROKE_WIDTH = re.compile(r'stroke-width="([\d.]+)"')


def drawing_svg(name: str, *, skin: str = "medium", holding: str | None = None) -> str:
    """The drawing as an SVG document, with the document `holding` in its slot if it has one."""
    content = _Pen(skin, holding).draw_all(catalogue.drawing(name))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">'
        f'<g fill="none" stroke="#000" stroke-width="{OUTLINE:g}" stroke-linecap="round" '
        f'stroke-linejoin="round">{content}</g></svg>'
    )


@dataclass(frozen=True)
class _Pen:
    skin: str
    holding: str | None
    scale: float = 1.0
    outline: float = OUTLINE

    def draw_all(self, elements: Iterable[Element]) -> str:
        return "".join(self.draw(element) for element in elements)

    def draw(self, element: Element) -> str:
        tag = element.tag
        if tag in _SHAPES:
            return f"<{tag}{self._attributes(element.attrib)}/>"
        if tag in _GENERATED:
            return self.draw_all(fromstring(f"<g>{_GENERATED[tag](element.attrib)}</g>"))
        match tag:
            case "g":
                return self._group(element, lambda pen: pen.draw_all(element))
            case "part":
                shared = catalogue.part(element.attrib["name"])
                return self._group(element, lambda pen: replace(pen, holding=None).draw_all(shared))
            case "emoji":
                return self._artwork(element, openmoji_svg(element.attrib["code"], self.skin))
            case "icon":
                return self._artwork(element, mdi_svg(element.attrib["name"]))
            case "slot" if self.holding:
                return self._artwork(element, self.holding)
            case "slot":
                return self.draw_all(element)
            case "tube":
                return self._tube(element)
        raise ValueError(f"<{tag}> is not part of the drawing language")

    def _attributes(self, attributes: Mapping[str, str]) -> str:
        colours = palette(self.skin)
        written = {}
        for name, value in attributes.items():
            if name == "outline":
                written["stroke-width"] = f"{float(value) / self.scale:.3g}"
            elif name in _PAINTS and value not in ("none", "currentColor") and value[0] != "#":
                written[name] = colours[value]
            else:
                written[name] = value
        return "".join(f' {name}="{escape(value)}"' for name, value in written.items())

    def _group(self, element: Element, content: Callable[[_Pen], str]) -> str:
        scale = _scale(element)
        outline = float(element.get("outline", self.outline))
        pen = replace(self, scale=self.scale * scale, outline=outline)
        attributes = _style(element)
        if scale != 1:
            attributes["outline"] = str(outline)
        if transform := _transform(element):
            attributes["transform"] = transform
        return f"<g{pen._attributes(attributes)}>{content(pen)}</g>"

    def _artwork(self, element: Element, document: str) -> str:
        """Fits a whole SVG document to the grid, with none of the drawing's style inherited."""
        size = self.scale * _scale(element)
        root = _SVG_ROOT.search(document)
        assert root, "artwork is an <svg> document"
        kept = re.sub(r"\s(?:id|x|y|width|height)=(\"[^\"]*\"|'[^']*')", "", root[1])
        # Small artwork keeps some of its line weight; all of it would clog the detail.
        content = _STROKE_WIDTH.sub(
            lambda width: f'stroke-width="{float(width[1]) / size**0.5:.3g}"', root[2]
        )
        plain = {"fill": "black", "stroke": "none", "stroke-width": "1"}
        plain |= {"stroke-linecap": "butt", "stroke-linejoin": "miter"}
        attributes = plain | _style(element) | {"transform": _transform(element) or "scale(1)"}
        nested = f'<svg{kept} width="{GRID}" height="{GRID}">{content}</svg>'
        return f"<g{self._attributes(attributes)}>{nested}</g>"

    def _tube(self, element: Element) -> str:
        """A thick coloured line with an outline, such as a handle, a limb or a noodle."""
        width = float(element.get("width", 4))
        border = float(element.get("outline", self.outline)) / self.scale
        path = {"d": element.attrib["d"], "fill": "none"}
        outer = path | {"stroke-width": f"{width + 2 * border:.3g}"}
        inner = path | {"stroke-width": f"{width:g}", "stroke": element.get("fill", "white")}
        return f"<path{self._attributes(outer)}/><path{self._attributes(inner)}/>"


def _style(element: Element) -> dict[str, str]:
    return {name: value for name, value in element.items() if name not in _PLACEMENT}


def _scale(element: Element) -> float:
    size = element.get("size")
    return float(size) / GRID if size else float(element.get("scale", 1))


def _transform(element: Element) -> str:
    """Flips, turns, scales, then moves. Whole pictures flip and turn about their middle."""
    steps = [element.get("transform", "")]
    if "x" in element.attrib or "y" in element.attrib:
        steps.append(f"translate({element.get('x', 0)} {element.get('y', 0)})")
    if (scale := _scale(element)) != 1:
        steps.append(f"scale({scale:.4g})")
    is_picture = element.tag in ("emoji", "icon", "slot") or (
        element.tag == "part" and not catalogue.is_shared(element.attrib["name"])
    )
    middle = GRID // 2 if is_picture else 0
    if turn := element.get("rotate"):
        steps.append(f"rotate({turn} {middle} {middle})")
    if element.get("flip", "0") not in ("0", "false", "no", ""):
        steps.append(f"matrix(-1 0 0 1 {2 * middle} 0)")
    return " ".join(steps).strip()
