"""The few words under a tile."""

from ttp_assist.meaning.english import table
from ttp_assist.meaning.quantities.quantity import bounded
from ttp_assist.meaning.units.unit import Unit

MOST_WORDS = 5
_WORDING = table("captions")


def source_words(unit: Unit, sentence: str, *, with_lead: bool = False) -> str:
    """The stretch of the sentence that a tile speaks for, as it was written."""
    covered = unit.words + [word for other in unit.covers for word in other.words]
    for words in (covered + unit.lead * with_lead, covered, unit.words):
        stretch = sentence[min(word.start for word in words) : max(word.end for word in words)]
        if len(stretch.split()) <= MOST_WORDS:
            break
    return stretch


def caption(unit: Unit, sentence: str, *, opens_relation: bool = True) -> str:
    parts = sorted((unit, *unit.covers), key=lambda part: part.words[0].start)
    parts = [
        p
        for p in parts
        if p is unit
        or not (p.among("pointing_nouns") or (p.is_gerund and p.among("passing_verbs")))
    ]
    if (
        unit.is_name
        or (unit.role == "quantity" and not unit.sense)
        or (unit.quantity and unit.stays_words)
    ):
        words = source_words(unit, sentence)
        words = words if unit.is_name else words.lower()
    else:
        words = " ".join(map(_spelt, parts))
    if unit.quantity and not unit.stays_words:
        words = _with_number(unit, parts, words)
    if unit.mark == "no" and unit.role == "quantity" and unit.relation in ("before", "after"):
        return _WORDING["not"].format(_WORDING["relations"][unit.relation].format(words))
    if unit.mark == "no" and not unit.has("ban", "absent") and unit.relation != "away-from":
        words = _negated(unit if unit.quantity else parts[0], words, unit.absent)
    elif unit.mark in _WORDING["marks"]:
        words = _WORDING["marks"][unit.mark].format(words)
    if unit.relation == "if" and opens_relation and unit.lead:
        words = " ".join([*(word.text for word in unit.lead), words])
    elif unit.relation and opens_relation:
        words = _WORDING["relations"][unit.relation].format(words)
    return words


def _spelt(unit: Unit) -> str:
    if unit.is_verb and unit.sense and unit.tag not in ("VBG", "VBN") and len(unit.words) == 1:
        # A phrase such as "turn off" may have been split by its object.
        return unit.sense.phrase if " " in unit.sense.phrase else unit.text
    return unit.text


def _with_number(unit: Unit, parts: list[Unit], words: str) -> str:
    assert unit.quantity
    figure = unit.quantity.figure
    if figure.kind == "weekdays":
        return figure.label if len(figure.weekdays) > 1 else words.capitalize()
    if figure.kind in ("day-strip", "age") or not unit.quantity.numbers:
        return words
    things = (
        unit.lemma
        if unit.role == "quantity" and unit.sense
        else " ".join(
            part.text for part in parts if (part.is_term and not part.is_verb) or part.text == "of"
        )
    )
    form = _WORDING["figures"].get(figure.kind, "{label}")
    words = f"{form.format(label=figure.label, unit=figure.unit)} {things}".strip()
    words = _WORDING["idioms"].get(words, words)
    return bounded(figure, words)


def _negated(first: Unit, words: str, absent: bool) -> str:
    if first.is_verb and first.tag == "VBN" and first.text == words:
        return _WORDING["not" if absent else "do_not"].format(words if absent else first.lemma)
    if first.is_verb and first.tag != "VBN" and (absent or not first.is_gerund):
        return _WORDING["not" if absent else "do_not"].format(words)
    described = (
        first.role == "excess"
        or bool(first.quantity)
        or (first.word_class == "adj" and first.text == words)
    )
    return _WORDING["not" if described else "no"].format(words)
