from datetime import datetime

import pytest

from ttp_assist import clock
from ttp_assist.store import screens


@pytest.fixture(autouse=True)
def set_time(store, box_clock):
    """Sets the box's time as a caregiver would. The first of the month is a Monday."""
    return lambda hour, minute=0, day=1: clock.confirm(store, datetime(2030, 4, day, hour, minute))


@pytest.fixture
def screen(store):
    return screens.add(store, "Hall")


@pytest.fixture
def show(store, screen, save_board):
    def assign(text, form="sign", title="", **when):
        saved = save_board(text, form, title=title)
        screens.assign(store, screen.id, saved.id, **when)
        return saved

    return assign
