"""Installing a pack. It is built in a temporary folder and moved into place in one step."""

import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tqdm import tqdm

from clipart_db.decoding import decoded
from clipart_db.drafts import draft_folder
from clipart_db.errors import LibraryError
from clipart_db.lexicon import Lexicon, rows
from clipart_db.packs import safe_svg
from clipart_db.packs.labels import MULBERRY_INDEX, labels_of
from clipart_db.packs.pack import Label, Pack, pack_path
from clipart_db.packs.senses import senses_shown
from clipart_db.packs.sources import MEGABYTE, File, files_in

MULBERRY_URL = (
    "https://github.com/mulberrysymbols/mulberry-symbols"
    "/releases/latest/download/mulberry-symbols.zip"
)
MULBERRY_CREDIT = "Mulberry Symbols by Steve Lee (mulberrysymbols.org), CC BY-SA 4.0"
SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
LARGEST_FILE = 20 * MEGABYTE
LONGEST_CREDIT = 200
SCHEMA = """
    create table about (credit text, phrases text);
    create table artwork (key text primary key, svg blob);
    create table labels (
        key text primary key, phrase text, word_class text, hints text,
        automatic integer, adds_word integer);
    create index labels_by_phrase on labels (phrase);
"""


@dataclass(frozen=True, slots=True)
class Installed:
    pack: Pack
    search_only: list[str]  # names that are never chosen automatically
    left_out: dict[str, str]  # the reason, by path


def install(
    home: Path, source: str, *, name: str = "", credit: str = "", progress: bool = False
) -> Installed:
    """`source` is `mulberry`, a folder, a zip, or a zip's URL. A pack of that name is replaced."""
    if name:
        pack_path(home, name)
    try:
        with files_in(MULBERRY_URL if source == "mulberry" else source, progress=progress) as files:
            index = _text_of(files, MULBERRY_INDEX)
            target = pack_path(home, name or ("mulberry" if index else _name_of(source)))
            credit = credit or _text_of(files, "credit.txt") or (MULBERRY_CREDIT if index else "")
            credit = " ".join(credit.split())[:LONGEST_CREDIT] or f"the {target.stem} pack"
            labels = labels_of([path for path in files if path.lower().endswith(SUFFIXES)], index)
            left_out: dict[str, str] = {}
            bar = tqdm(labels.items(), desc="Installing", unit="", disable=not progress)
            with bar, draft_folder(home) as draft:
                _write(draft / target.name, credit, _pictures(iter(bar), files, left_out))
                target.parent.mkdir(exist_ok=True)
                (draft / target.name).replace(target)
    except (OSError, sqlite3.OperationalError) as error:
        raise LibraryError(
            f"The pack could not be installed ({error}): check the free space and permissions."
        ) from error
    pack, lexicon = Pack(target), Lexicon(rows())
    unused = (
        label.phrase
        for label in pack.labels()
        if not (label.automatic and senses_shown(label, lexicon))
    )
    return Installed(pack, list(unused), left_out)


def _pictures(
    labels: Iterator[tuple[str, Label]], files: dict[str, File], left_out: dict[str, str]
) -> Iterator[tuple[Label, str]]:
    for path, label in labels:
        convert = safe_svg.from_svg if path.lower().endswith(".svg") else safe_svg.from_raster
        if files[path].size > LARGEST_FILE:
            raise LibraryError(
                f"{path!r} is larger than {LARGEST_FILE // MEGABYTE} MB: shrink or remove it."
            )
        try:
            yield label, convert(files[path].read())
        except safe_svg.UnusablePicture as reason:
            left_out[path] = str(reason)


def _write(path: Path, credit: str, pictures: Iterator[tuple[Label, str]]) -> None:
    labels = []
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(SCHEMA)
        for label, svg in pictures:
            labels.append(label)
            packed = zlib.compress(svg.encode())
            db.execute("insert into artwork values (?, ?)", (label.key, packed))
        if not labels:
            raise LibraryError(
                "No usable picture was found: a pack holds SVG, PNG, JPEG, WebP, GIF or BMP "
                "files, each named by its words."
            )
        db.executemany("insert into labels values (?, ?, ?, ?, ?, ?)", labels)
        phrases = "\n".join(label.phrase for label in labels if label.automatic)
        db.execute("insert into about values (?, ?)", (credit, phrases))


def _text_of(files: dict[str, File], name: str) -> str:
    for path, file in files.items():
        if PurePosixPath(path).name.lower() == name and file.size <= LARGEST_FILE:
            if (text := decoded(file.read())) is None:
                raise LibraryError(f"The pack's {name} is not plain text: save it again as text.")
            return text
    return ""


def _name_of(source: str) -> str:
    stem = Path(source.partition("?")[0]).resolve().stem
    return "-".join(re.findall(r"[a-z0-9]+", stem.lower()))[:40] or "pictures"
