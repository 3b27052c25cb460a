"""Saved boards: every change is a new revision, and recent versions are kept for undo."""

import json
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from ttp_assist.board import Board
from ttp_assist.editing.sheet import Sheet
from ttp_assist.errors import TtpError
from ttp_assist.store import artwork, people
from ttp_assist.store.catalogue import Cover, searchable
from ttp_assist.store.database import Conflict, NotFound, Store, insert, timestamp, update
from ttp_assist.store.documents import from_json, to_json
from ttp_assist.store.faults import Damaged

UNDO_STEPS = 50
LARGEST_ID = 2**63 - 1

Artwork = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Confirmation:
    """A caregiver's word that every dose matches the text. Dates are in ISO form."""

    by: str
    on: str
    review_on: str = ""
    person: str = ""

    @property
    def review_is_due(self) -> bool:
        return "" < self.review_on <= date.today().isoformat()


@dataclass(frozen=True, slots=True)
class SavedBoard:
    id: int
    revision: int
    sheet: Sheet
    snapshot: dict[str, str]  # the digest of each picture's kept artwork
    confirmation: Confirmation | None
    binned: bool
    can_undo: bool
    can_redo: bool

    @property
    def board(self) -> Board:
        return self.sheet.board

    @property
    def draft(self) -> bool:
        """A draft has a dose that nobody has confirmed, and must never reach a reader."""
        return self.confirmation is None and any(self.sheet.doses())


class _Row(NamedTuple):
    id: int
    revision: int  # counts every change, to notice a stale copy
    version: int  # the sheet in use, which undo and redo move
    binned: str | None
    confirmation: str | None


def get(store: Store, board: int) -> SavedBoard:
    with store.reading() as db:
        return _load(db, board)


def create(store: Store, sheet: Sheet, draw: Artwork) -> SavedBoard:
    svgs = {picture: draw(picture) for picture in sheet.picture_ids()}
    with store.writing() as db:
        blank = dict.fromkeys(["title", "form", "changed", "cover", "search"], "")
        row = blank | {"revision": 0, "version": 0, "has_doses": 0}
        board = insert(db, "boards", row)
        _write(db, _row(db, board), sheet, svgs)
        return _load(db, board)


def save(
    store: Store,
    saved: SavedBoard,
    sheet: Sheet,
    draw: Artwork,
    *,
    confirmation: Confirmation | None = None,
    new_artwork: dict[str, str] | None = None,
) -> SavedBoard:
    """Save over `saved`, unless it has changed meanwhile. Any change cancels a confirmation."""
    if sheet == saved.sheet and not confirmation and not new_artwork:
        return saved
    svgs = {picture: draw(picture) for picture in sheet.picture_ids() - saved.snapshot.keys()}
    with store.writing() as db:
        _write(db, _unchanged_row(db, saved), sheet, svgs | (new_artwork or {}))
        if confirmation:
            update(db, "boards", saved.id, {"confirmation": json.dumps(asdict(confirmation))})
        return _load(db, saved.id)


def purge(store: Store, board: int, picture: str, without: Callable[[Sheet], Sheet]) -> None:
    """Take a picture off a board, binned or not, and drop the history that could bring it back."""
    with store.writing() as db:
        row, sheet = _row(db, board), _load(db, board).sheet
        if without(sheet) != sheet:
            _write(db, row, without(sheet), {})
        kept = _row(db, board).version
        db.execute("DELETE FROM versions WHERE board = ? AND version != ?", [board, kept])
        db.execute("DELETE FROM snapshots WHERE board = ? AND picture = ?", [board, picture])
        artwork.drop_unused(db)


def travel(store: Store, saved: SavedBoard, steps: int) -> SavedBoard:
    """Undo with -1, and redo with 1."""
    with store.writing() as db:
        row = _unchanged_row(db, saved)
        if sheet := _sheet(db, saved.id, row.version + steps):
            _point_at(db, row, row.version + steps, sheet)
        return _load(db, saved.id)


def require_revision(current: int, seen: int | None) -> None:
    if current != seen:
        raise Conflict("This board was changed somewhere else, so your change was not saved.")


def set_binned(store: Store, board: int, binned: bool) -> None:
    with store.writing() as db:
        revision = _row(db, board).revision + 1
        changes = {"binned": timestamp() if binned else None, "revision": revision}
        update(db, "boards", board, changes)


def empty_bin(store: Store) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM boards WHERE binned IS NOT NULL")
        artwork.drop_unused(db)


def kept_svgs(store: Store, saved: SavedBoard) -> dict[str, str]:
    """A board's pictures as they were when it was saved, by picture id."""
    query = "SELECT picture, svg FROM snapshots JOIN artwork USING (digest) WHERE board = ?"
    with store.reading() as db:
        return dict(db.execute(query, [saved.id]))


def _row(db: Connection, board: int) -> _Row:
    query = f"SELECT {', '.join(_Row._fields)} FROM boards WHERE id = ?"
    if 0 < board <= LARGEST_ID and (row := db.execute(query, [board]).fetchone()):
        return _Row(*row)
    raise NotFound("That board is not here: choose one from the list of boards.")


def _unchanged_row(db: Connection, saved: SavedBoard) -> _Row:
    row = _row(db, saved.id)
    require_revision(row.revision, saved.revision)
    if row.binned:
        raise TtpError("This board is in the bin: take it out to change it.")
    return row


def _sheet(db: Connection, board: int, version: int) -> Sheet | None:
    query = "SELECT sheet FROM versions WHERE board = ? AND version = ?"
    row = db.execute(query, [board, version]).fetchone()
    try:
        return from_json(Sheet, zlib.decompress(row[0]).decode()) if row else None
    except (zlib.error, ValueError) as error:
        raise Damaged from error


def _load(db: Connection, board: int) -> SavedBoard:
    row = _row(db, board)
    sheet = _sheet(db, board, row.version)
    if sheet is None:
        raise Damaged
    query = "SELECT min(version), max(version) FROM versions WHERE board = ?"
    oldest, newest = db.execute(query, [board]).fetchone()
    return SavedBoard(
        board,
        row.revision,
        sheet,
        artwork.snapshot(db, board),
        Confirmation(**json.loads(row.confirmation)) if row.confirmation else None,
        binned=bool(row.binned),
        can_undo=oldest < row.version,
        can_redo=row.version < newest,
    )


def _write(db: Connection, row: _Row, sheet: Sheet, svgs: dict[str, str]) -> None:
    board, version = row.id, row.version + 1
    db.execute(
        "DELETE FROM versions WHERE board = ? AND version NOT BETWEEN ? AND ?",
        [board, version - UNDO_STEPS, version - 1],
    )
    packed = zlib.compress(to_json(sheet).encode())
    db.execute("INSERT INTO versions VALUES (?, ?, ?)", [board, version, packed])
    artwork.keep(db, board, svgs)
    _point_at(db, row, version, sheet)


def _point_at(db: Connection, row: _Row, version: int, sheet: Sheet) -> None:
    people.require(db, sheet.person)
    changes = {
        "person": sheet.person,
        "title": sheet.name,
        "form": sheet.form,
        "revision": row.revision + 1,
        "changed": _after_every_change(db),
        "has_doses": any(sheet.doses()),
        "confirmation": None,
        "cover": to_json(Cover.of(sheet, artwork.snapshot(db, row.id))),
        "search": searchable(f"{sheet.title} {sheet.text}"),
        "version": version,
    }
    update(db, "boards", row.id, changes)


def _after_every_change(db: Connection) -> str:
    """Now, unless the clock has been set back: the latest change must still come first."""
    query = "SELECT strftime('%Y-%m-%dT%H:%M:%f+00:00', max(changed), '+0.001 seconds') FROM boards"
    return max(timestamp(), db.execute(query).fetchone()[0] or "")
