"""What a word says without any help from the rest of its sentence."""

from ttp_assist.board import Kind
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.lexicon import EDIBLE
from ttp_assist.meaning.units.unit import COORDINATORS, Unit, has_role, role_at, text_at

LIST_OPENERS = ("", "auxiliary", "open", "break", "colon", "not")


def mark_words(units: list[Unit], kind: Kind) -> None:
    for index, unit in enumerate(units):
        if unit.has("ban", "absent"):
            unit.set_mark("no", "the words themselves say no", absent=unit.has("absent"))
        elif unit.role == "non" and role_at(units, index + 1) == "term":
            _mark_non(unit, units[index + 1])
        elif unit.among("allergy_words") and index and units[index - 1].has(*EDIBLE):
            units[index - 1].set_mark("warning", "someone is allergic to it")
        elif role_at(units, index + 1) == "term" and _turns_round(unit, units[index + 1]):
            units[index + 1].stays_words = units[index + 1].essential = True
            units[index + 1].absorb(unit)
        elif unit.role == "free" and _means_lacking(units, index):
            for lacking in _listed_before_free(units, index):
                ruled = kind == "sign" and not lacking.has("food", "allergen")
                lacking.set_mark("no", "“free” applies to it", absent=not ruled)
                lacking.word_class = "noun"


def _turns_round(modifier: Unit, noun: Unit) -> bool:
    """Whether the noun's picture alone would say the opposite: "low salt", "the other door"."""
    if modifier.text == "between":
        return noun.lemma == "meal"
    if modifier.role == "other":
        return modifier.text == "other" and noun.among("ways")
    return modifier.text in word_set("lessening") and noun.among("free_of") and noun.has(*EDIBLE)


def _mark_non(non: Unit, word: Unit) -> None:
    ruled = word.text.endswith("ing") and word.text not in word_set("kinds_by_non")
    lacked = word.among("free_of") or word.has("food", "drink", "hazard", "health")
    if non.text == "non" and (ruled or lacked):
        word.set_mark("no", "“non” applies to it", absent=not ruled)
    else:
        word.sense, word.word_class = None, "adj"  # "non-stick" has no stick
        word.absorb(non)


def _means_lacking(units: list[Unit], free: int) -> bool:
    """True of "nut free", but not of "children free" or "parking free for guests"."""
    if role_at(units, free - 1) != "term":
        return False
    last, following = units[free - 1], text_at(units, free + 1)
    if units[free].words[0].hyphenated or last.among("never_ingredients"):
        return True
    listed = last.words[-1].lemma in word_set("free_of") or last.has("allergen")
    return following not in word_set("free_before") and (
        listed or following in word_set("free_places")
    )


def _listed_before_free(units: list[Unit], free: int) -> list[Unit]:
    """All of "gluten, egg and nut free", last first."""
    earlier, position = [], free - 2
    while position > 0 and (units[position].role in COORDINATORS or units[position].text == "-"):
        candidate = units[position - 1]
        if candidate.is_term and not candidate.among("free_of"):
            break
        if candidate.is_term and not candidate.mark:
            earlier.append(candidate)
        position -= 2 if candidate.is_term else 1
    joined = has_role(units[max(position, 0) : free], "and", "or")
    if not (joined and role_at(units, position) in LIST_OPENERS):
        # In "pancakes with egg and gluten free flour", the egg is there.
        earlier = [unit for unit in earlier if unit.among("never_ingredients")]
    return [units[free - 1], *earlier]
