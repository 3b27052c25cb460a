"""A pack's picture, rebuilt from an allow-list as a square SVG that runs and loads nothing."""

import base64
import hashlib
import math
import re
import struct
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps

SVG = "http://www.w3.org/2000/svg"
MOST_ELEMENTS = 20_000  # counting each again wherever it is reused
DEEPEST = 60
MOST_STYLE_RULES = 2_000
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 512
RASTER_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
# Pillow raises the last three for damaged Exif data.
UNREADABLE = (OSError, ValueError, SyntaxError, struct.error, AttributeError, TypeError)

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use", "image"}
GROUPS = {"svg", "g", "defs", "symbol", "clipPath", "mask", "pattern", "stop"}
ELEMENTS = SHAPES | GROUPS | {"linearGradient", "radialGradient"}
READ_AS_GROUP = {"a", "switch"}
ATTRIBUTE = re.compile(
    r"id|d|points|[cfr]?[xy]|[xy][12]|r|width|height|viewBox|preserveAspectRatio|offset|color"
    r"|(fill|stroke|stop|clip)(-[a-z]+)?|opacity|display|visibility|mask|paint-order|spreadMethod"
    r"|transform|(gradient|pattern)Transform|(gradient|pattern|mask|clipPath)(Content)?Units"
)
PLAIN_VALUE = re.compile(r"[\w\s#%.,+()-]*")
REFERENCE = re.compile(r"""url\(\s*['"]?#([^'"()\s]+)['"]?\s*\)""")
EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|webp|gif);base64,(.*)", re.DOTALL)


class UnusablePicture(ValueError):
    """The message completes "It was left out because..."."""


def from_raster(data: bytes) -> str:
    side = LONGEST_SIDE
    return (
        f'<svg xmlns="{SVG}" viewBox="0 0 {side} {side}">'
        f'<image width="{side}" height="{side}" href="{_data_uri(data)}"/></svg>'
    )


def from_svg(data: bytes) -> str:
    try:
        source = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise UnusablePicture("it is not valid SVG") from error
    if _tag(source) != "svg":
        raise UnusablePicture("it is not valid SVG")
    if any(_tag(part) == "text" and "".join(part.itertext()).strip() for part in source.iter()):
        raise UnusablePicture("it holds text that needs a font")
    _check_size(sum(1 for _ in source.iter()))
    # Tiles nest many pictures in one document, so each picture's ids must be its own.
    prefix = f"p{hashlib.sha256(data).hexdigest()[:8]}-"
    content = _rebuild(source, _style_rules(source), prefix, depth=0)
    if not any(part.tag in SHAPES for part in content.iter()):
        raise UnusablePicture("it draws nothing")
    _check_reuse(content)
    content.tag = "g"
    for name in ("viewBox", "width", "height", "x", "y", "preserveAspectRatio"):
        content.attrib.pop(name, None)
    root = Element("svg", xmlns=SVG, viewBox=_square_view(source))
    root.append(content)
    return ElementTree.tostring(root, encoding="unicode")


def _rebuild(source: Element, rules: dict[str, list], prefix: str, depth: int) -> Element:
    if depth > DEEPEST:
        raise UnusablePicture("it is too complex")
    tag = _tag(source)
    copy = Element("g" if tag in READ_AS_GROUP else tag)
    for name, value in _properties(source, rules).items():
        if name == "href":
            if tag == "image" and (embedded := EMBEDDED.fullmatch(value)):
                copy.set(name, _data_uri(_decoded(embedded[1])))
            elif tag != "image" and copy.tag != "g" and value.startswith("#"):
                copy.set(name, f"#{_own_id(prefix, value[1:])}")
        elif name == "id":
            copy.set(name, _own_id(prefix, value))
        elif not ATTRIBUTE.fullmatch(name):
            continue
        elif reference := REFERENCE.match(value):
            copy.set(name, f"url(#{_own_id(prefix, reference[1])})")
        elif PLAIN_VALUE.fullmatch(value) and "url" not in value.lower():
            copy.set(name, value)
    for child in source:
        if _tag(child) in ELEMENTS | READ_AS_GROUP:
            part = _rebuild(child, rules, prefix, depth + 1)
            if part.tag not in ("use", "image") or part.get("href"):
                copy.append(part)
    return copy


def _properties(element: Element, rules: dict[str, list]) -> dict[str, str]:
    """Attributes, overridden by style sheets in order of specificity, then by `style`."""
    found = {
        name.rpartition("}")[2]: value
        for name, value in element.attrib.items()
        if "}" not in name or name.endswith("xlink}href")
    }
    classes = {f".{name}" for name in element.get("class", "").split()}
    for selectors in ([_tag(element)], classes, [f"#{element.get('id')}"]):
        for _, declarations in sorted(rule for key in selectors for rule in rules.get(key, ())):
            found |= declarations
    return found | _declarations(element.get("style", ""))


def _style_rules(source: Element) -> dict[str, list]:
    """Each simple selector's declarations, numbered in the order that they were written."""
    sheets = "".join(part.text or "" for part in source.iter() if _tag(part) == "style")
    blocks = re.sub(r"/\*.*?(\*/|\Z)", "", sheets, flags=re.DOTALL).split("}")
    if len(blocks) + sheets.count(",") > MOST_STYLE_RULES:
        raise UnusablePicture("it is too complex")
    rules: dict[str, list] = {}
    for number, block in enumerate(blocks):
        selectors, _, body = block.partition("{")
        declarations = _declarations(body)
        for selector in {selector.strip() for selector in selectors.split(",")}:
            rules.setdefault(selector, []).append((number, declarations))
    return rules


def _declarations(css: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in css.split(";"))
    return {
        name.strip(): value.replace("!important", "").strip()
        for name, _, value in pairs
        if value and ATTRIBUTE.fullmatch(name.strip())
    }


def _check_reuse(content: Element) -> None:
    """A small file can reuse its parts in loops or in doublings that would never finish drawing."""
    by_id = {part.get("id"): part for part in reversed(list(content.iter()))}
    sizes: dict[Element, int] = {}

    def size(part: Element, depth: int) -> int:
        if depth > DEEPEST:
            raise UnusablePicture("it is too complex")
        if part not in sizes:
            ids = [found[1] for value in part.attrib.values() if (found := REFERENCE.match(value))]
            used = [by_id[key] for key in [*ids, part.get("href", "")[1:]] if key in by_id]
            sizes[part] = 1 + sum(size(inner, depth + 1) for inner in [*part, *used])
        return sizes[part]

    _check_size(size(content, 0))


def _check_size(elements: int) -> None:
    if elements > MOST_ELEMENTS:
        raise UnusablePicture("it is too complex")


def _square_view(source: Element) -> str:
    size = [re.sub(r"[a-z]+$", "", source.get(name, "")) for name in ("width", "height")]
    box = source.get("viewBox", "").replace(",", " ").split() or ["0", "0", *size]
    try:
        left, top, width, height = map(float, box)
    except ValueError as error:
        raise UnusablePicture("it states no size") from error
    if not math.isfinite(left + top + width + height) or min(width, height) <= 0:
        raise UnusablePicture("it states no size")
    side = max(width, height)
    return f"{left - (side - width) / 2:g} {top - (side - height) / 2:g} {side:g} {side:g}"


def _data_uri(data: bytes) -> str:
    """Only the pixels are kept, so no metadata reaches a page."""
    try:
        source = Image.open(BytesIO(data), formats=RASTER_FORMATS)
        if source.width * source.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        source.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        is_photo = source.format in ("JPEG", "MPO")
        image = ImageOps.exif_transpose(source).convert("RGB" if is_photo else "RGBA")
    except Image.DecompressionBombError as error:
        raise UnusablePicture("it has too many pixels") from error
    except UNREADABLE as error:
        raise UnusablePicture("it is not a readable picture") from error
    image.info.clear()
    kind, encoded = "jpeg" if is_photo else "png", BytesIO()
    image.save(encoded, kind, quality=85)
    return f"data:image/{kind};base64,{base64.b64encode(encoded.getvalue()).decode()}"


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError as error:
        raise UnusablePicture("it is not valid SVG") from error


def _own_id(prefix: str, name: str) -> str:
    return prefix + re.sub(r"[^\w-]", "_", name, flags=re.ASCII)


def _tag(element: Element) -> str:
    return element.tag.removeprefix(f"{{{SVG}}}")
