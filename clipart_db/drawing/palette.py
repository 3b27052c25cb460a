"""The named colours that drawings use. Most are OpenMoji's, so that the two sets match."""

from functools import cache

COLOURS = {
    "black": "#000",
    "charcoal": "#3f3f3f",
    "dark-grey": "#6b6b6a",
    "grey": "#9b9b9a",
    "light-grey": "#d0cfce",
    "pale-grey": "#ececec",
    "white": "#fff",
    "pale-blue": "#dcf0fb",
    "light-blue": "#92d3f5",
    "blue": "#61b2e4",
    "dark-blue": "#1e50a0",
    "pale-green": "#dfeeb0",
    "light-green": "#b1cc33",
    "green": "#5c9e31",
    "dark-green": "#186648",
    "cream": "#fff3cf",
    "yellow": "#fcea2b",
    "gold": "#f1b31c",
    "orange": "#f4aa41",
    "dark-orange": "#e27022",
    "red": "#ea5a47",
    "dark-red": "#d22f27",
    "wine": "#781e32",
    "light-pink": "#ffd9e2",
    "pink": "#ffa7c0",
    "dark-pink": "#e67a94",
    "light-purple": "#b399c8",
    "purple": "#8967aa",
    "tan": "#f0cf94",
    "light-brown": "#d39a55",
    "brown": "#a57939",
    "dark-brown": "#6a462f",
}

# Skin, its shadow and hair, in the order of Unicode's skin tone modifiers.
_COMPLEXIONS = {
    "light": ("#fadcbc", "#debb90", "#a57939"),
    "medium-light": ("#debb90", "#c19a65", "#6a462f"),
    "medium": ("#c19a65", "#a57939", "#4a3020"),
    "medium-dark": ("#a57939", "#6a462f", "#33241a"),
    "dark": ("#7d5438", "#573823", "#221a15"),
}
SKIN_TONES = tuple(_COMPLEXIONS)


@cache
def palette(skin: str) -> dict[str, str]:
    return COLOURS | dict(zip(("skin", "skin-shadow", "hair"), _COMPLEXIONS[skin], strict=True))
