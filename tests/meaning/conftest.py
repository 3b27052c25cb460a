import pytest

from clipart_db import Library
from ttp_assist.illustrator import Illustrator


@pytest.fixture(scope="session")
def illustrator():
    return Illustrator(Library())


@pytest.fixture(scope="session")
def show(illustrator):
    return illustrator.board


@pytest.fixture(scope="session")
def tile_for(show):
    """The one tile of a text's board whose source words include `word`, or None."""

    def find(text, word, kind=None):
        found = [t for t in show(text, kind).tiles() if word.lower() in t.words.lower()]
        return found[0] if found else None

    return find
