import pytest

from clipart_db import Library
from ttp_assist.illustrator import Illustrator


@pytest.fixture(scope="session")
def illustrator():
    return Illustrator(Library())


@pytest.fixture(scope="session")
def show(illustrator):
    return illustrator.board
