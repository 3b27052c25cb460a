"""There is no hand in "hand-battered", and no fall in "fall-off-the-bone"."""

from ttp_assist.meaning.lexicon import EDIBLE
from ttp_assist.meaning.units.unit import Unit

PLAIN_ROLES = ("term", "glue", "determiner", "preposition")


def unpicture_compounds(units: list[Unit]) -> None:
    compounds: list[list[Unit]] = []
    for unit in units:
        if not compounds or not unit.words[0].hyphenated:
            compounds.append([])
        compounds[-1].append(unit)
    for compound in compounds:
        for unit in _figurative_parts(compound):
            if not unit.has(*EDIBLE, "hazard", "own"):
                unit.sense, unit.hidden = None, True


def _figurative_parts(compound: list[Unit]) -> list[Unit]:
    *parts, last = compound
    if any(unit.role not in PLAIN_ROLES for unit in compound):
        return []
    if sum(len(unit.words) for unit in parts) > 1 and not all(unit.is_term for unit in parts):
        return compound
    return parts if last.word_class == "adj" or last.tag in ("VBN", "VBD") else []
