"""What a text means, before any picture is chosen."""

from dataclasses import dataclass

from ttp_assist.board import Dose, Kind, Tile


@dataclass(frozen=True, slots=True)
class Mention:
    """A tile that still lacks its picture."""

    tile: Tile
    concept: str | None = None
    broader: bool = False  # the concept is wider than the words: "fish" for haddock
    held: Mention | None = None  # the object, for an action whose picture can hold one
    essential: bool = False  # a prohibition, hazard, allergen or number, which is never left out
    minor: bool = False  # shown only when there is little else


@dataclass(frozen=True, slots=True)
class Idea:
    text: str
    mentions: tuple[Mention, ...] = ()
    doubt: str = ""
    dose: Dose | None = None
    heading: bool = False


@dataclass(frozen=True, slots=True)
class Meaning:
    kind: Kind
    ideas: tuple[Idea, ...]
