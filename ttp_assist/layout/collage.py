"""The gist of a text: its main pictures, the most important in the middle."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ttp_assist.board import Board, Card, Tile
from ttp_assist.layout.card import GAP, PADDING, captioned, framed
from ttp_assist.layout.cards import flow
from ttp_assist.layout.options import ExportOptions
from ttp_assist.layout.scene import Block, centre, look, stack
from ttp_assist.layout.text import paragraph

MOST_PICTURES = 20
MOST_ACROSS = 5
_NEIGHBOURS = 3  # how many tiles apart still counts as close
_LEAST_IMPORTANCE = 0.05
_LONGEST_TEXT = 600


def chosen(cards: Sequence[Card]) -> list[Tile]:
    """In the order of the text. Marked tiles are taken first, then those of highest rank."""
    best: dict[Tile, Tile] = {}
    for card in cards:
        for tile in card.tiles:
            seen = look(tile)
            best[seen] = max(best.get(seen, tile), tile, key=lambda each: each.rank)
    ranked = sorted(best.values(), key=lambda t: (not t.mark, not (t.picture or t.figure), -t.rank))
    kept = set(ranked[:MOST_PICTURES])
    return [tile for tile in best.values() if tile in kept]


def weights(cards: Sequence[Card], tiles: Sequence[Tile]) -> tuple[list[float], list[list[float]]]:
    """Each tile's importance, and each pair's closeness, which a sentence's end weakens."""
    index = {look(tile): number for number, tile in enumerate(tiles)}
    mentions = [
        (index[seen], sentence)
        for sentence, card in enumerate(cards)
        for seen in map(look, card.tiles)
        if seen in index
    ]
    close: dict[frozenset[int], float] = defaultdict(float)
    for at, (first, sentence) in enumerate(mentions):
        for gap, (second, other) in enumerate(mentions[at + 1 : at + 1 + _NEIGHBOURS], 1):
            if first != second:
                close[frozenset((first, second))] += (1 if sentence == other else 0.25) / gap
    numbers = range(len(tiles))
    closeness = [[close[frozenset((a, b))] for b in numbers] for a in numbers]
    return [max(tile.rank, _LEAST_IMPORTANCE) for tile in tiles], closeness


def _scene(cards: Sequence[Card], tiles: Sequence[Tile], width: float) -> Block:
    import numpy as np

    from ttp_assist.layout.placement import place

    importance, closeness = weights(cards, tiles)
    positions = place(np.array(importance), np.array(closeness), MOST_ACROSS)
    positions -= positions.min(axis=0)
    across = positions[:, 0].max() + 1
    cell = min(220, width / across)
    sizes = [(cell - GAP) * (0.8 + 0.2 * each / max(importance)) for each in importance]
    blocks = [captioned(tile, size, cell - 6) for tile, size in zip(tiles, sizes, strict=True)]
    scene = Block(cell * across)
    for row in sorted(set(positions[:, 1])):
        in_row = [(block, x) for block, (x, y) in zip(blocks, positions, strict=True) if y == row]
        tallest = max(block.height for block, _ in in_row)
        for block, x in in_row:
            scene.put(block, x * cell + 3, scene.height + (tallest - block.height) / 2)
        scene.height += tallest + GAP
    return centre(scene, width)


def _needs_order(card: Card) -> bool:
    return bool(card.dose or card.unsure)


def collage(board: Board, width: float, options: ExportOptions) -> Iterator[Block]:
    """Doses, doubts and marks that found no room follow as whole cards: none is left out."""
    loose = [card for card in board.cards if not _needs_order(card)]
    tiles = chosen(loose)
    if not tiles:
        yield from flow(board.cards, width, options)
        return
    inner = width - 2 * PADDING
    text = " ".join(dict.fromkeys(card.text for card in loose))
    words = paragraph(text if len(text) <= _LONGEST_TEXT else "", inner, 19)
    yield framed(stack([words, _scene(loose, tiles, inner)], GAP), width, options)
    shown = set(map(look, tiles))
    whole = [
        card
        for card in board.cards
        if _needs_order(card) or any(tile.mark and look(tile) not in shown for tile in card.tiles)
    ]
    yield from flow(whole, width, options)
