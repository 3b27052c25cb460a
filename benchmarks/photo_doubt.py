"""How often a spoilt photo of a prohibition or a dose comes out wrong, rather than withheld."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks import Tables, _scenes
from clipart_db import Library
from ttp_assist.board import Board
from ttp_assist.illustrator import Illustrator
from ttp_assist.photo_board import photo_board
from ttp_assist.reading import PhotoReader

# A slash starts a new row.
BANS = """NO PARKING; NO/SMOKING; DO NOT/ENTER; No dogs; Please do not/feed the ducks;
    SWIMMING/PROHIBITED; Cycling is/not allowed; NO FOOD/OR DRINK; Do not touch; No mobile/phones;
    DO NOT DRINK/THE WATER; NO/FISHING/HERE; Do not use/the lift; NO BALL GAMES;
    Dogs/not permitted; Never climb/the ladder"""
DOSES = """Take 2.5 ml/twice a day; Give 0.5 ml at night; Take 1 tablet/every 12 hours;
    Take 15 ml/3 times a day; TAKE TWO TABLETS/EVERY MORNING; Take 1.5 tablets daily;
    Inject 12 units/before breakfast; Do not take more than/8 tablets in 24 hours;
    Take 7.5 mg once a week; Inhale 2 puffs/when needed"""
# Real photos of prohibitions: the box around the words, and the size of their print.
REAL = {
    "sign-001.jpg": ((280, 75, 415, 230), 34),
    "sign-032.jpg": ((250, 195, 490, 305), 48),
    "sign-044.jpg": ((225, 165, 615, 335), 52),
}
SPOILS = {"blur": _scenes.blurred, "crop": _scenes.cropped, "glare": _scenes.glared}
SEEDS, ROUNDS = (3, 4, 5, 6), 2
OUTCOMES = ("right", "withheld", "wrong")


@dataclass(frozen=True)
class Subject:
    kind: str
    text: str
    photo: Image.Image
    box: _scenes.Box
    size: float


def run(data: Path) -> Tables:
    counts: dict[tuple[str, str], Counter[str]] = {}
    for seed in SEEDS:
        for subject, spoil, _, outcome in trials(data, ROUNDS, seed):
            counts.setdefault((subject.kind, spoil), Counter())[outcome] += 1
    spoilt = (count for (_, spoil), count in counts.items() if spoil != "none")
    counts["all", "any"] = sum(spoilt, Counter())
    yield (
        "Spoilt photos of prohibitions and doses",
        [
            {"text": kind, "spoilt by": spoil, "photos": count.total()}
            | {outcome: count[outcome] for outcome in OUTCOMES}
            for (kind, spoil), count in sorted(counts.items())
        ],
    )


def trials(data: Path, rounds: int, seed: int) -> Iterator[tuple[Subject, str, bytes, str]]:
    reader, illustrator, random = PhotoReader(), Illustrator(Library()), Random(seed)
    for _ in range(rounds):
        for subject in _subjects(data, random):
            typed = illustrator.board(subject.text)
            photos = {"none": subject.photo}
            for name, spoil in SPOILS.items():
                photos[name] = spoil(subject.photo, subject.box, subject.size, random)
            for name, photo in photos.items():
                file = _scenes.saved(photo, quality=85)
                yield subject, name, file, judge(photo_board(file, reader, illustrator), typed)


def judge(board: Board, typed: Board) -> str:
    """Wrong: a forbidden thing uncrossed, another number, or part of a dose shown as the whole."""
    crossed = {tile.picture for tile in typed.tiles() if tile.mark == "no" and tile.picture}
    shown = [tile for card in board.cards if not card.unsure for tile in card.tiles]
    if any(tile.picture in crossed and tile.mark != "no" for tile in shown):
        return "wrong"
    wanted, found = _amounts(typed), _amounts(board)
    doubted = any(card.unsure for card in board.cards)
    if wanted and found and (found - wanted or (found != wanted and not doubted)):
        return "wrong"
    whole = crossed <= {tile.picture for tile in shown} and wanted <= found
    return "right" if whole and any(tile.picture for tile in shown) else "withheld"


def _amounts(board: Board) -> set[object]:
    return {
        (tile.numbers, tile.figure.unit, tile.figure.bound, tile.figure.parts_of_day)
        if tile.figure
        else tile.picture
        for tile in board.tiles()
        if tile.figure or (tile.picture and tile.picture.name == "as needed")
    }


def _subjects(data: Path, random: Random) -> Iterator[Subject]:
    for kind, texts in (("prohibition", BANS), ("dose", DOSES)):
        for text in texts.split(";"):
            rows, size = text.strip().split("/"), random.choice((28, 40, 56))
            colours = random.choice(
                _scenes.PALE[:1] if kind == "dose" else _scenes.PALE + _scenes.DEEP
            )
            sign = _scenes.panel(
                rows,
                size,
                colours,
                random.choice((_scenes.BOLD, _scenes.REGULAR)),
                leading=random.uniform(1.1, 1.45),
            )
            photo, (left, top, right, bottom) = _scenes.on_wall(sign, random)
            box = (left + size, top + size, right - size, bottom - size)
            yield Subject(kind, " ".join(rows), photo, box, size)
    words = ("Double parking prohibited", "No mobile phones", "No admittance")
    for (name, (box, size)), text in zip(REAL.items(), words, strict=True):
        with Image.open(data / "photos" / "signs" / name) as photo:
            yield Subject("real prohibition", text, photo.convert("RGB"), box, size)
