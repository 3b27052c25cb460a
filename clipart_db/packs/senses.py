"""Which meaning of its word a pack's picture shows. In doubt, it is only offered in searches."""

import re
from functools import cache
from pathlib import Path

from clipart_db.lexicon import Lexicon, Sense
from clipart_db.packs.pack import Label

# A stranger's picture could state a count or a route, or carry a ban ring of its own.
BUILT_IN_ONLY = frozenset({"medicine", "ban", "absent", "hazard", "safe"})
KINDS_OF_THING = frozenset({"animal", "food", "drink", "body", "clothing", "vehicle"})
EDIBLE = frozenset({"food", "drink"})
HINTED_TRAITS = {"clothes": "clothing", "transport": "vehicle", "people": "person"}


def senses_shown(label: Label, lexicon: Lexicon) -> list[Sense]:
    """The label's senses if they all share one concept, or a new sense for an unknown word."""
    words = label.phrase.split()
    if label.phrase in _listed("function-words") or _listed("never").intersection(words):
        return []
    known = lexicon.senses(label.phrase) or lexicon.senses(singular(label.phrase))
    ambiguous = not _listed("homonyms").isdisjoint([label.phrase, singular(label.phrase)])
    if not known:
        return [] if ambiguous else _new_senses(label, lexicon)
    hints = {HINTED_TRAITS.get(hint, hint.removesuffix("s")) for hint in label.hints.split()}
    senses = [
        sense
        for sense in known
        if sense.concept and _same_class(label, sense) and not _contradicts(hints, sense)
    ]
    no_usual_sense = all(sense.kinds or sense.near for sense in senses)
    if ambiguous or no_usual_sense or len({sense.concept for sense in senses}) > 1:
        hinted = {sense.concept for sense in senses if hints & _clues(sense)}
        if not hinted and not ambiguous:  # "rabbit" may be meat in a stew, but not in a file's name
            hinted = {sense.concept for sense in senses if _is_the_animal(sense)}
        senses = [sense for sense in senses if sense.concept in hinted]
    if len({sense.concept for sense in senses}) != 1:
        return []
    return [] if any(sense.traits & BUILT_IN_ONLY for sense in senses) else senses


def singular(phrase: str) -> str:
    for ending, replacement in (("ies", "y"), ("(?<=ch|sh|ss|to)es", ""), ("(?<=[^s])s", "")):
        phrase = re.sub(f"{ending}$", replacement, phrase)
    return phrase


def plurals(phrase: str) -> tuple[str, ...]:
    """Spellings that its plural may have."""
    return f"{phrase}s", f"{phrase}es", f"{phrase[:-1]}ies"


def _new_senses(label: Label, lexicon: Lexicon) -> list[Sense]:
    """A new phrase is the same kind of thing as its last word: "lemon cake" is a food."""
    *modifiers, head = label.phrase.split()
    heads = lexicon.senses(head) or lexicon.senses(singular(head))
    traits = frozenset(trait for sense in heads for trait in sense.traits)
    backwards = modifiers and any(sense.word_class == "adj" for sense in heads)  # "drink hot"
    if not label.adds_word or backwards or traits & BUILT_IN_ONLY:
        return []
    return [Sense(label.phrase, label.word_class, label.phrase, traits=traits - {"light"})]


def _is_the_animal(sense: Sense) -> bool:
    usual = not (sense.kinds or sense.near)
    return usual and "animal" in sense.traits and sense.concept == sense.phrase


def _same_class(label: Label, sense: Sense) -> bool:
    if "any" in (label.word_class, sense.word_class):
        return True
    return (label.word_class == "verb") == (sense.word_class == "verb")


def _contradicts(hints: set[str], sense: Sense) -> bool:
    hinted, known = hints & KINDS_OF_THING, sense.traits & KINDS_OF_THING
    return bool(hinted and known) and not (hinted & known or (hinted | known) <= EDIBLE)


def _clues(sense: Sense) -> set[str]:
    clues = {*sense.traits, *sense.near, *(sense.concept or "").split()}
    return clues - set(sense.phrase.split())


@cache
def _listed(name: str) -> frozenset[str]:
    lines = Path(__file__).with_name(f"{name}.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
