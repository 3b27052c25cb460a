"""Names of people, streets and medicines. Capitals are no guide: signs are all capitals."""

from collections.abc import Sequence

from clipart_db.lexicon import Sense
from offline_counts import is_dictionary_word, is_health_term
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.quantities.numbers import quantity_words
from ttp_assist.meaning.text.spelling import is_drug_name
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.units.cursor import Cursor
from ttp_assist.meaning.units.senses import Choice
from ttp_assist.meaning.units.unit import Unit

STRENGTHS = quantity_words("strength_units")


def name_at(cursor: Cursor, start: int, word_class: str, choice: Choice | None) -> Unit | None:
    """The name of a person, a place or a medicine. `choice` is the word's ordinary sense."""
    word = cursor.words[start]
    named = not cursor.dish and (is_name(cursor.words, start) or _is_pet(cursor, start, choice))
    own = [sense for sense in cursor.lexicon.senses(word.text) if "name" in sense.traits]
    sense: Sense | None = None
    if own and (named or not (choice or word_class == "verb")):
        sense = own[0]  # a caregiver's photo of Bill, who is not the bill
    elif choice and "own" in choice.sense.traits:
        if is_dictionary_word(word.text):
            return None
        sense = choice.sense
    elif not choice and cursor.kind == "medicine" and _is_drug(cursor.words, start):
        drug = Sense(word.text, "noun", "medicine", True, traits=frozenset({"medicine"}))
        return Unit([word], "term", word.text, "noun", drug, reasons=["the name of a medicine"])
    elif not named or (choice and word.tag == "NNP" and not is_dictionary_word(word.text)):
        return None
    return Unit([word], "term", word.text, "noun", sense, is_name=True, reasons=["a name"])


def _is_pet(cursor: Cursor, start: int, choice: Choice | None) -> bool:
    """True of "feed Biscuit the cat", and not of "show Mum the cat"."""
    if cursor.word(start + 1).text != "the" or not cursor.behind().is_verb:
        return False
    senses = cursor.lexicon.senses(cursor.word(start + 2).text)
    animal = any("animal" in sense.traits for sense in senses)
    person = choice and "person" in choice.sense.traits
    return animal and not person and cursor.words[start].tag.startswith("NN")


def is_name(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    earlier = [other for other in words[max(index - 2, 0) : index] if other.text != "."]
    before = earlier[-1] if earlier else Word("", 0, 0)
    after = words[index + 1] if index + 1 < len(words) else Word("", 0, 0)
    acts = after.tag in ("VBD", "VBZ", "MD", "POS") and not before.tag.startswith("N")
    if not word.tag.startswith(("NN", "JJ")) and not (acts and not index):
        return False
    if before.text in word_set("titles"):
        return True
    if before.tag in ("DT", "PRP$", "JJ", "CD"):
        return False
    if after.text in word_set("streets"):
        return True
    if word.text in word_set("first_names"):
        edible_name = word.text in word_set("food_names")
        edible = edible_name and after.text in ("is", "has", "will", "can")
        return (
            (acts and not edible)
            or before.lemma in word_set("people_verbs")
            or (before.text in ("with", "to") and not edible_name)
        )
    return word.tag == "NNP" and not is_dictionary_word(word.text)


def _is_drug(words: Sequence[Word], index: int) -> bool:
    """By its ending, or as the unknown word in "take X", "two tablets of X" or "X 20 mg"."""
    word = words[index]
    if is_drug_name(word.text):
        return word.tag[:2] in ("NN", "JJ") or not is_dictionary_word(word.text)
    earlier = ["", "", *(other.lemma for other in words[max(index - 2, 0) : index])]
    taken = earlier[-1] in word_set("routeless_verbs") or (
        earlier[-1] == "of" and earlier[-2] in word_set("dose_forms")
    )
    following = [other.text for other in words[index + 1 : index + 3]]
    strong = len(following) == 2 and following[0][0].isdigit() and following[1] in STRENGTHS
    rare = not is_dictionary_word(word.text) or (strong and is_health_term(word.text))
    return (taken or strong) and rare and len(word.text) > 4 and word.text.isalpha()
