"""A picture inside another SVG.

A tile is worked out round the picture's silhouette, which is small and quick to measure. The
picture itself goes in last, so a file can hold it once however many tiles and copies show it.
"""

import re
from hashlib import sha256

from ttp_assist.export.raster import data_uri
from ttp_assist.export.tile.layer import outline
from ttp_assist.export.tile.shapes import xy

_ROOT = re.compile(r"<svg\b[^>]*>")
_PLACEMENT = re.compile(r"""\s(?:x|y|width|height)\s*=\s*(?:"[^"]*"|'[^']*')""")
_NAME = re.compile(r"""(\sid=["']|url\((?:["']|&quot;)?#|href=["']#)""")
_MOST_SILHOUETTES = 512

# By digest, as a cache by the SVG itself would keep every photo in memory.
_silhouettes: dict[str, str] = {}


def digest(svg: str) -> str:
    return sha256(svg.encode()).hexdigest()[:12]


def embed(svg: str) -> str:
    """An SVG document as markup that fills a tile, and cannot disturb its neighbours."""
    root = _ROOT.search(svg)
    if root is None or "<style" in svg:
        return f'<image width="100" height="100" href="{data_uri(svg.encode(), "image/svg+xml")}"/>'
    opening = _PLACEMENT.sub("", root[0]).replace("<svg", '<svg width="100" height="100"', 1)
    return _NAME.sub(rf"\g<1>p{digest(svg)}-", opening + svg[root.end() :])


def silhouette(svg: str) -> str:
    key = digest(svg)
    if (shape := _silhouettes.get(key)) is None:
        if len(_silhouettes) >= _MOST_SILHOUETTES:
            _silhouettes.clear()
        left, right = outline(embed(svg))
        corners = " ".join(map(xy, (*left, *reversed(right))))
        shape = _silhouettes[key] = f'<polygon points="{corners}"/>'
    return shape
