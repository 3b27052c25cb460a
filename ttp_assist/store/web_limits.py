"""How much each service has been asked, and for how long it must be left alone.

Both are on disk, so that they hold across restarts and between the kiosk and the command line.
"""

from time import time

from ttp_assist.choosing.web.services import DAY, SERVICES, Service
from ttp_assist.choosing.web.terms import TryLater
from ttp_assist.store.database import Store


class Paused(TryLater):
    """A pause that is already on record."""


def spend(store: Store, service: Service) -> None:
    """Counts one search, or raises TryLater if it must not be made."""
    now = time()
    with store.writing() as db:
        # Times in the future are left by a clock that has been set back.
        db.execute("DELETE FROM web_pauses WHERE until <= ?", [now])
        db.execute(
            "UPDATE web_pauses SET until = ? + until - since, since = ? WHERE since > ?", [now] * 3
        )
        db.execute("UPDATE web_requests SET at = ? WHERE at > ?", [now, now])
        db.execute("DELETE FROM web_requests WHERE at <= ?", [now - DAY])
    with store.writing() as db:
        query = "SELECT reason, until FROM web_pauses WHERE service = ?"
        for reason, until in db.execute(query, [service.key]).fetchall():
            raise Paused(reason, until - now)
        for most, seconds in service.limits:
            query = (
                "SELECT at FROM web_requests WHERE service = ? ORDER BY at DESC LIMIT 1 OFFSET ?"
            )
            for (at,) in db.execute(query, [service.key, most - 1]).fetchall():
                if at + seconds > now:
                    raise TryLater("its limit on searches has been reached", at + seconds - now)
        db.execute("INSERT INTO web_requests VALUES (?, ?)", [service.key, now])


def pause(store: Store, service: Service, trouble: TryLater) -> float:
    """Leaves a service alone, and says for how many seconds."""
    if not isinstance(trouble, Paused):
        now = time()
        with store.writing() as db:
            row = [service.key, now, now + trouble.seconds, str(trouble)]
            db.execute("REPLACE INTO web_pauses VALUES (?, ?, ?, ?)", row)
    return trouble.seconds


def troubles(store: Store) -> list[str]:
    """A sentence for each service that is being left alone."""
    with store.reading() as db:
        rows = db.execute("SELECT service, reason FROM web_pauses WHERE until > ?", [time()])
        return [f"{SERVICES[key].name} will be tried again later: {why}." for key, why in rows]
