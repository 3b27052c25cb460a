"""Numbers that name something and count nothing. They stay words."""

from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.quantities.quantity import Quantity
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.cursor import Cursor
from ttp_assist.meaning.units.unit import Unit


def label_at(cursor: Cursor, start: int, quantity: Quantity) -> Unit | None:
    """What the words of `quantity` are, if they only look like one."""
    figure, words = quantity.figure, cursor.words[start : quantity.end]
    before, after = cursor.behind(), cursor.word(quantity.end)
    if figure.kind == "clock" and len(words) == 1 and before.among("timing_words"):
        return _as_words(words)  # "Microwave 1:30."
    if figure.kind == "price" and after.text == "off":
        return _as_words([*words, after])
    if figure.kind != "count" or figure.bound or len(quantity.numbers) != 1:
        return None
    if after.text in word_set("months") and cursor.word(quantity.end + 1).tag != "VB":
        return _date([*words, after], quantity)
    if before.text in word_set("months") and before.is_term:
        date = _date(words, quantity)
        date.absorb(before)
        return date
    counts = after.tag == "NNS" or after.lemma in word_set("dose_forms")
    counts &= not before.among("always_numbered")
    if before.is_term and before.among("numbering") and not counts:
        return _numbered(before, words, cursor)
    return None


def _as_words(words: list[Word]) -> Unit:
    return Unit(words, "label", is_name=True, essential=True, reasons=["not an amount"])


def _date(words: list[Word], day: Quantity) -> Unit:
    date = _as_words(words)
    date.quantity, date.stays_words = day, True
    return date


def _numbered(label: Unit, number: list[Word], cursor: Cursor) -> Unit:
    """The numbers in "day 2" and "No. 5"."""
    unit = Unit(number, "term", label.lemma, "noun", is_name=True, reasons=["a name"])
    unit.absorb(label)
    unit.essential, unit.hidden = cursor.kind == "medicine", label.lemma == "number"
    return unit
