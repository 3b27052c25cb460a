"""Full-text search over pictures and their words, for the caregiver's picture chooser."""

import re
import sqlite3
import threading
from collections.abc import Iterable

MOST_QUERY_WORDS = 8

TABLE = """
    create virtual table words using fts5(
        phrase, picture unindexed, name unindexed, broader unindexed, tokenize = porter)
"""
# The shortest matching phrase first; then exact before broader, and a picture's own name first.
RANKED = """
    select picture from words where words match :match
    group by picture
    order by min(length(phrase) * 4 + broader * 2 + (name != phrase)), min(rowid)
    limit :limit
"""


class SearchIndex:
    def __init__(self, entries: Iterable[tuple[str, str, str, bool]]) -> None:
        """Each entry is a phrase, a picture's id and name, and whether the picture is broader."""
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._lock = threading.Lock()
        with self._database as database:
            database.execute(TABLE)
            database.executemany("insert into words values (?, ?, ?, ?)", entries)

    def picture_ids(self, query: str, limit: int) -> list[str]:
        words = re.findall(r"[^\W_]+", query.lower())[:MOST_QUERY_WORDS]
        if not words:
            return []
        whole = " ".join(f'"{word}"' for word in words)
        with self._lock:
            # Whole words come first, so that "tea" offers teapot only after green tea.
            found = dict.fromkeys(
                picture
                for match in (whole, f"{whole}*")
                for (picture,) in self._database.execute(RANKED, {"match": match, "limit": limit})
            )
        return list(found)[:limit]
