import pytest


def figures(board):
    return [
        (t.figure.kind, t.numbers, t.figure.unit, t.figure.bound) for t in board.tiles() if t.figure
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Crack three eggs", ("count", (3,), "", None)),
        ("Half a dozen oysters", ("count", (6,), "", None)),
        ("Add 1 1/2 cups of flour", ("count", (1.5,), "", None)),
        ("Add 1½ cups of flour", ("count", (1.5,), "", None)),
        ("Add 200g sugar", ("measure", (200,), "g", None)),
        ("Bake for twenty-five minutes", ("duration", (25,), "minute", None)),
        ("Bake for 20–25 mins", ("duration", (20, 25), "minute", None)),
        ("Wait half an hour", ("duration", (0.5,), "hour", None)),
        ("Wait an hour and a half", ("duration", (1.5,), "hour", None)),
        ("Rinse for at least 30 seconds", ("duration", (30,), "second", "at-least")),
        ("Heat to 180°C", ("temperature", (180,), "°C", None)),
        ("Freeze at -18 °C", ("temperature", (-18,), "°C", None)),
        ("Do not store above 25°C", ("temperature", (25,), "°C", "at-most")),
        ("Soup £3.20", ("price", (3.2,), "£", None)),
        ("Soup 4,50 €", ("price", (4.5,), "€", None)),
        ("Tea 50p", ("price", (50,), "p", None)),
        ("Fish and chips 9.50", ("price", (9.5,), "", None)),
        ("Speed limit 10 mph", ("measure", (10,), "mph", "at-most")),
        ("No more than two cars", ("count", (2,), "", "at-most")),
        ("No children under 12", ("age", (12,), "year", "under")),
        ("Water the plants every other day", ("interval", (2,), "day", None)),
        ("Brush your teeth twice a day", ("frequency", (2,), "day", None)),
    ],
)
def test_an_amount_is_read_with_its_unit_and_bound(show, text, expected):
    assert figures(show(text)) == [expected]


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("The bus comes at 8:30", [(8, 30)]),
        ("Lunch at 12.30pm", [(12, 30)]),
        ("Open from 7:00 AM to 10:00 P.M.", [(7, 0), (22, 0)]),
        ("Open 9-5pm", [(9, 0), (17, 0)]),
        ("Get up at half past seven", [(7, 30)]),
        ("Tea at 4 o'clock", [(4, 0)]),
    ],
)
def test_clock_times(show, text, times):
    assert [time for t in show(text).tiles() if t.figure for time in t.figure.times] == times


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Open Mon-Fri", (0, 1, 2, 3, 4)),
        ("Closed on Sundays", (6,)),
        ("Friday to Monday", (0, 4, 5, 6)),
    ],
)
def test_days_of_the_week(show, text, days):
    assert [tile.figure.weekdays for tile in show(text).tiles() if tile.figure] == [days]


@pytest.mark.parametrize(
    "text", ["No. 5 chicken curry", "The cat sat in the sun.", "One day a goat came."]
)
def test_what_only_looks_like_a_number_or_a_day_draws_none(show, text):
    assert figures(show(text)) == []
