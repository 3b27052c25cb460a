"""Which words of a noun phrase carry its mark."""

from collections.abc import Iterable, Iterator

from ttp_assist.meaning.clauses.actions import QUALIFIERS, NounPhrase
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import Unit


def heads_of(phrases: Iterable[NounPhrase]) -> list[Unit]:
    return [unit for phrase in phrases for unit in _heads(phrase)]


def is_medicine(phrase: NounPhrase) -> bool:
    return (
        phrase[-1].has("medicine")
        or phrase[-1].among("this_medicine")
        or phrase[-1].among("dose_forms")
    )


def says_much(phrase: NounPhrase) -> bool:
    if any(unit.role in QUALIFIERS for unit in phrase):
        return True
    head = phrase[-1]
    vague = len(phrase) == 1 and head.among("general_nouns") and not head.has("food", "drink")
    return not vague and not is_medicine(phrase)


def _heads(phrase: NounPhrase) -> Iterator[Unit]:
    """The units of a noun phrase that carry its mark; the others are absorbed."""
    qualifier = next((unit for unit in phrase if unit.role in QUALIFIERS), None)
    terms = [unit for unit in phrase if unit.role not in QUALIFIERS]
    if qualifier and (
        not terms
        or is_medicine(terms)
        or (qualifier.role == "excess" and terms[-1].among("necessities"))
    ):
        # Crossing out the thing would forbid it altogether.
        qualifier.absorb(*terms)
        yield qualifier
        return
    terms = [unit for unit in terms if not unit.hidden] or terms
    placed = terms[-1].has("place", "safe") or terms[-1].among("sign_places")
    if placed and len(terms) > 1 and terms[0].text in word_set("pastimes"):
        yield terms[0]  # "No parking: bus stop"
        return
    if terms[-1].among("this_medicine") and not terms[-1].among("general_nouns"):
        marked = terms[-1:]  # "No pain medicine" is no ban on pain.
    elif len(terms) > 1 and terms[-1].among("general_nouns"):
        general = terms.pop()
        marked = [unit for unit in terms if unit.concept] or terms[-1:]
        terms.append(general)
    else:
        marked = [unit for unit in terms if unit.concept and (unit.is_noun or unit is terms[-1])]
        if not terms[-1].concept and terms[0].text not in word_set("pastimes"):
            # "No dog fouling" is no ban on dogs; "no oil sugar msg" is a list.
            listed = not terms[-1].among("limiting_nouns")
            foods = [unit for unit in marked if listed and unit.has("food", "drink")]
            # A plural describes nothing: "no dogs Memorial Day".
            marked = foods or [unit for unit in marked if unit.words[-1].tag == "NNS"]
        marked = marked or terms[-1:]
    marked[-1].absorb(*(unit for unit in phrase if unit not in marked and not unit.mark))
    yield from marked
