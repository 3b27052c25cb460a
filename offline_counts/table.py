"""The table's file: a zip of short, sorted, tab-separated pages, each unpacked on first use.

A page is named after its first key. A row is a key and the fields of an `Entry`.
"""

import json
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

TABLE = Path(__file__).with_name("table.zip")
ROWS_A_PAGE = 600
DICTIONARY_WORD, HEALTH_TERM = "d", "h"

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_ACCENTS = re.compile("[\u0300-\u036f]")


class Entry(NamedTuple):
    captions: int  # uses in 100 million words of image captions
    zipf: float  # log10 of uses in a billion words of general text; 0 for a phrase
    log_odds: float | None  # of being picturable; None for the rarest words
    flags: str


class Logistic(NamedTuple):
    slope: float
    intercept: float


def words_of(text: str) -> list[str]:
    """Words as the table spells them: lower case, no accents, split at hyphens."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return _WORD.findall(plain.casefold().replace("’", "'"))


class Table:
    def __init__(self, path: Path = TABLE) -> None:
        self._zip = ZipFile(path)
        self._first_keys = self._zip.namelist()
        self._pages: dict[str, str] = {}
        self.paper_model = Logistic(**json.loads(self._zip.comment))

    def get(self, key: str) -> Entry | None:
        page = self._page(self._first_keys[max(bisect_right(self._first_keys, key) - 1, 0)])
        start = page.find(f"\n{key}\t")
        if start < 0:
            return None
        _, captions, zipf, log_odds, flags = page[start : page.find("\n", start + 1)].split("\t")
        return Entry(
            int(captions), int(zipf) / 100, int(log_odds) / 100 if log_odds else None, flags
        )

    def listed(self) -> list[str]:
        rows = (row for name in self._first_keys for row in self._page(name)[1:].splitlines())
        return [row.partition("\t")[0] for row in rows]

    def _page(self, name: str) -> str:
        if name not in self._pages:
            self._pages[name] = "\n" + self._zip.read(name).decode()
        return self._pages[name]


def write_table(path: Path, entries: Mapping[str, Entry], paper_model: Logistic) -> None:
    keys = sorted(entries)
    with ZipFile(path, "w") as archive:
        archive.comment = json.dumps(paper_model._asdict()).encode()
        for start in range(0, len(keys), ROWS_A_PAGE):
            page = "".join(_row(key, entries[key]) for key in keys[start : start + ROWS_A_PAGE])
            archive.writestr(ZipInfo(keys[start]), page, ZIP_DEFLATED, compresslevel=9)


def _row(key: str, entry: Entry) -> str:
    log_odds = "" if entry.log_odds is None else round(100 * entry.log_odds)
    return f"{key}\t{entry.captions}\t{round(100 * entry.zipf)}\t{log_odds}\t{entry.flags}\n"
