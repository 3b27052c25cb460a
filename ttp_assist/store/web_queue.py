"""The words that wait for a web picture. A row with no `due` time remembers that none was found."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from time import time

from ttp_assist.choosing.web.terms import Term
from ttp_assist.store import web_pictures
from ttp_assist.store.database import Store

MOST_TERMS = 1000
SECONDS_KEPT = 30 * 24 * 3600
FIRST_DELAY, LONGEST_DELAY = 30, 6 * 3600


@dataclass(frozen=True, slots=True)
class Entry:
    attempts: int
    answered: frozenset[str]  # services that need not be asked again


def want(store: Store, services: Mapping[Term, set[str]]) -> None:
    """Makes each term due now, unless all of its services have answered. The first comes first."""
    now = time()
    with store.writing() as db:
        db.execute("DELETE FROM web_queue WHERE abs(? - wanted) > ?", [now, SECONDS_KEPT])
        for term, keys in reversed(list(services.items())):
            query = "SELECT attempts, answered FROM web_queue WHERE term = ?"
            attempts, answered = db.execute(query, [term.key]).fetchone() or (0, "")
            if keys - set(answered.split()) and not web_pictures.is_given_up(db, term):
                row = [term.key, now, now, attempts, answered]
                db.execute("REPLACE INTO web_queue VALUES (?, ?, ?, ?, ?)", row)
        db.execute(
            """DELETE FROM web_queue WHERE rowid NOT IN
               (SELECT rowid FROM web_queue ORDER BY rowid DESC LIMIT ?)""",
            [MOST_TERMS],
        )


def waiting(store: Store) -> dict[Term, float]:
    """In how many seconds each is due, with the most recently wanted first."""
    now = time()
    with store.reading() as db:
        rows = db.execute(
            """SELECT term, due FROM web_queue
               WHERE due IS NOT NULL AND abs(? - wanted) <= ? ORDER BY rowid DESC""",
            [now, SECONDS_KEPT],
        )
        # A time further off than any delay means that the clock has been set back.
        return {
            Term.of(term): due - now if 0 < due - now <= LONGEST_DELAY else 0.0
            for term, due in rows
        }


def next_due(store: Store) -> tuple[Term | None, float]:
    delays = waiting(store)
    return min(delays.items(), key=lambda item: item[1]) if delays else (None, 0.0)


def begin(store: Store, term: Term) -> Entry | None:
    """Puts the term back first, so that a crash halfway leads to a later try and not a loop."""
    with store.writing() as db:
        query = "SELECT attempts + 1, answered FROM web_queue WHERE term = ? AND due IS NOT NULL"
        for attempts, answered in db.execute(query, [term.key]).fetchall():
            delay = min(FIRST_DELAY * 2 ** min(attempts - 1, 20), LONGEST_DELAY)
            db.execute(
                "UPDATE web_queue SET attempts = ?, due = ? WHERE term = ?",
                [attempts, time() + delay, term.key],
            )
            return Entry(attempts, frozenset(answered.split()))
    return None


def end(store: Store, term: Term, answered: Collection[str], pause: float | None) -> None:
    """With a `pause` the term is tried again, no sooner than that; without, it is settled."""
    due = None if pause is None else time() + min(pause, LONGEST_DELAY)
    with store.writing() as db:
        db.execute(
            "UPDATE web_queue SET answered = ?, due = max(due, ?) WHERE term = ?",
            [" ".join(sorted(answered)), due, term.key],
        )
