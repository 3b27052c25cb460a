"""The picture services: when each may be asked, and how often."""

from dataclasses import dataclass

from ttp_assist.choosing.web.terms import Term

MINUTE, DAY = 60, 24 * 3600


@dataclass(frozen=True, slots=True)
class Service:
    key: str
    name: str
    limits: tuple[tuple[int, int], ...]  # so many searches in so many seconds
    photos: bool = False


# ARASAAC states no limit, so this one is a courtesy.
ARASAAC = Service("arasaac", "ARASAAC", ((60, MINUTE),))
GLOBAL_SYMBOLS = Service("global-symbols", "Global Symbols", ((100, MINUTE),))
OPENVERSE = Service("openverse", "Openverse", ((20, MINUTE), (200, DAY)), photos=True)
SERVICES = {service.key: service for service in (ARASAAC, GLOBAL_SYMBOLS, OPENVERSE)}

OPENVERSE_NOTICE = (
    "Found with the Openverse API (ttp-assist is not endorsed or certified by Openverse)"
)


def services_for(term: Term, non_commercial: bool) -> list[Service]:
    """Symbols before photos. A photo search knows no word classes, so it is for nouns alone."""
    symbols = [ARASAAC, GLOBAL_SYMBOLS] if non_commercial else [GLOBAL_SYMBOLS]
    photos = [OPENVERSE] if term.word_class == "noun" else []
    return photos if term.method == "paper" else symbols + photos
