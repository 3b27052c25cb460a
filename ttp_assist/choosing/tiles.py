"""An idea's mentions -> its cards: pictures from the library, and the least important left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil

from clipart_db import Library
from clipart_db.picture import Picture
from ttp_assist.board import MOST_TILES_ON_A_CARD, Card, Tile
from ttp_assist.meaning.values import Idea, Mention

# Detail is dropped down to this many tiles; only what is essential makes an idea longer still.
MOST_TILES_IN_AN_IDEA = 10
# Below this rank a tile does not earn a second card.
DETAIL = 0.5
ENOUGH_WITHOUT_MINOR_TILES = 3


def cards_for(idea: Idea, library: Library) -> list[Card]:
    mentions = _distinct(_unambiguous(_pictured(idea.mentions, library)))
    tiles = _selected(mentions)
    if _rule_is_unpictured(tiles):
        tiles.append(added_tile("ask someone", library, "part of a ban has no picture"))
    first = Card(idea.text, role="heading" if idea.heading else "idea", dose=idea.dose)
    if len(tiles) <= MOST_TILES_ON_A_CARD:
        return [replace(first, tiles=tuple(tiles))]
    size = ceil(len(tiles) / ceil(len(tiles) / MOST_TILES_ON_A_CARD))
    if idea.dose:
        # The amount must never be seen without the words that make it occasional.
        tiles.sort(key=lambda t: not (t.figure or (t.picture and t.picture.name == "as needed")))
        size = MOST_TILES_ON_A_CARD
    rest = Card(idea.text, continues=True)
    return [
        replace(rest if start else first, tiles=tuple(tiles[start : start + size]))
        for start in range(0, len(tiles), size)
    ]


def _rule_is_unpictured(tiles: list[Tile]) -> bool:
    """Whether a ban, or the way round it, is there only in words."""
    rules = [tile for tile in tiles if tile.mark in ("no", "must") and not tile.absent]
    if not any(tile.mark == "no" for tile in rules):
        return False
    exceptions = [tile for tile in tiles if tile.relation in ("unless", "except")]
    return any(part and not any(tile.picture for tile in part) for part in (rules, exceptions))


def added_tile(concept: str, library: Library, why: str) -> Tile:
    """A tile that stands for no words of the text."""
    return Tile("", "", concept, library.picture(concept), why=why)


def _picture(mention: Mention, library: Library) -> Picture | None:
    tile, picture = mention.tile, None
    if mention.concept:
        holding = _picture(mention.held, library) if mention.held else None
        picture = library.picture(mention.concept, word=tile.lemma, holding=holding)
    if not picture and tile.figure:
        return Picture(f"figure:{tile.figure.kind}", tile.figure.kind.replace("-", " "))
    return picture


def _pictured(mentions: tuple[Mention, ...], library: Library) -> list[Mention]:
    result, absorbed = [], []
    for mention in mentions:
        picture = _picture(mention, library)
        tile = replace(mention.tile, picture=picture)
        held = mention.held.tile if mention.held and picture and "+" in picture.id else None
        if held and tile.mark == "no":
            # The object is inside the ban, and must not stand beside it as if it were allowed.
            absorbed.append(held)
            tile = _joined(tile, held, " ")
        if picture and mention.minor and not held and not all(m.minor for m in mentions):
            absorbed.append(mention.tile)  # "Take the lift" takes nothing.
        minor = mention.minor or (not picture and not mention.essential)
        result.append(replace(mention, tile=tile, minor=minor))
    return [new for new, old in zip(result, mentions, strict=True) if old.tile not in absorbed]


def _joined(tile: Tile, other: Tile, joint: str) -> Tile:
    words, caption = tile.words + joint + other.words, tile.caption + joint + other.caption
    return replace(tile, words=words, caption=caption)


def _unambiguous(mentions: list[Mention]) -> Iterator[Mention]:
    """Never the same picture both crossed out and not."""
    alike_in_look = defaultdict(list)
    for mention in mentions:
        alike_in_look[mention.tile.picture, mention.tile.mark == "no"].append(mention)
    for mention in mentions:
        tile = mention.tile
        rivals = alike_in_look[tile.picture, tile.mark != "no"]
        if not tile.picture or tile.figure or not rivals:
            yield mention
            continue
        # A picture that is only broader cannot tell a razor blade from an electric razor.
        alike = any(each.broader for each in (mention, *rivals))
        if alike != (tile.mark == "no"):
            yield mention
        elif mention.essential:
            yield replace(mention, tile=replace(tile, picture=None))


def _distinct(mentions: Iterable[Mention]) -> list[Mention]:
    """One tile for one picture, with the words of all that it stands for."""
    kept: dict[object, Mention] = {}
    for mention in mentions:
        tile = mention.tile
        relation = tile.relation if tile.relation != "or" else None
        # "20 minutes, plus 20 minutes" is two lengths of time.
        apart = len(kept) if tile.figure and tile.figure.kind == "duration" else None
        key = (tile.picture or tile.lemma, tile.mark, tile.figure, relation, apart)
        first = kept.setdefault(key, mention).tile
        if tile.lemma not in first.lemma:
            kept[key] = replace(kept[key], tile=_joined(first, tile, ", "))
    return list(kept.values())


def _selected(mentions: list[Mention]) -> list[Tile]:
    by_rank = sorted(
        mentions, key=lambda m: (not m.essential, m.minor, not m.tile.picture, -m.tile.rank)
    )
    essential = sum(mention.essential for mention in mentions)
    main = [mention for mention in mentions if not mention.minor]
    strong = sum(mention.essential or mention.tile.rank >= DETAIL for mention in main)
    room = max(essential, min(strong, MOST_TILES_IN_AN_IDEA), MOST_TILES_ON_A_CARD)
    count = min(room, max(len(main), ENOUGH_WITHOUT_MINOR_TILES))
    chosen = {id(mention) for mention in by_rank[:count]}
    return [mention.tile for mention in mentions if id(mention) in chosen]
