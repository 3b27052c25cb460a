"""Full-text search over pictures and their words, for the caregiver's picture chooser."""

import re
import sqlite3
import threading
from collections.abc import Iterable

from sqlite_utils import Database

MOST_QUERY_WORDS = 8

# The shortest matching phrase first; then exact before broader, and a picture's own name first.
RANKED = """
    select picture from words join words_fts on words.rowid = words_fts.rowid
    where words_fts match :match
    group by picture
    order by min(length(words.phrase) * 4 + broader * 2 + (name != words.phrase)),
        min(words.rowid)
    limit :limit
"""


class SearchIndex:
    def __init__(self, entries: Iterable[tuple[str, str, str, bool]]) -> None:
        """Each entry is a phrase, a picture's id and name, and whether the picture is broader."""
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        self._database = Database(connection, execute_plugins=False)
        self._lock = threading.Lock()
        words = self._database.create_table(
            "words", {"phrase": str, "picture": str, "name": str, "broader": bool}
        )
        with connection:
            connection.executemany("insert into words values (?, ?, ?, ?)", entries)
        words.enable_fts(["phrase"], tokenize="porter")

    def picture_ids(self, query: str, limit: int) -> list[str]:
        words = re.findall(r"[^\W_]+", query.lower())[:MOST_QUERY_WORDS]
        if not words:
            return []
        match = " ".join(f'"{word}"' for word in words) + "*"
        values = {"match": match, "limit": limit}
        with self._lock:
            return [row["picture"] for row in self._database.query(RANKED, values)]
