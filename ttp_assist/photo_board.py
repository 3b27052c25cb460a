"""A photo's board: what was read, as cards that know where on the photo they came from."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ttp_assist.board import Board, Card, Kind, Region
from ttp_assist.reading import PhotoReader
from ttp_assist.reading.blocks import blocks_of
from ttp_assist.reading.files import open_photo

if TYPE_CHECKING:
    from ttp_assist.illustrator import Illustrator


def photo_board(
    data: bytes,
    reader: PhotoReader,
    illustrator: Illustrator,
    *,
    kind: Kind | None = None,
    region: Region | None = None,
) -> Board:
    from ttp_assist.meaning.kind import detect_kind

    photo = open_photo(data, 2000)
    lines = reader.load().read(np.asarray(photo))
    if region:
        box = np.reshape(region, (2, 2)) * photo.size
        centres = [line.corners.mean(axis=0) for line in lines]
        inside = [((box[0] <= centre) & (centre <= box[1])).all() for centre in centres]
        lines = [line for line, kept in zip(lines, inside, strict=True) if kept]
    if not lines:
        notice = illustrator.notice("no-text", "No words found.", "no text")
        return Board(kind or "sign", "", notice=notice)
    blocks = blocks_of(lines)
    texts = [" ".join(line.text for line in block) for block in blocks]
    kind = kind or detect_kind("\n".join(texts), illustrator.library)
    cards: list[Card] = []
    for block, text in zip(blocks, texts, strict=True):
        points = (np.concatenate([line.corners for line in block]) / photo.size).clip(0, 1)
        where = (*points.min(axis=0).tolist(), *points.max(axis=0).tolist())
        cards += [replace(card, region=where) for card in illustrator.cards(text, kind)]
    return illustrator.assemble(kind, "\n".join(texts), tuple(cards))
