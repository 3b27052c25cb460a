"""Names of people, streets and medicines. Capitals are no guide: signs are all capitals."""

from collections.abc import Sequence

from offline_counts import is_dictionary_word, is_health_term
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.quantities.numbers import quantity_words
from ttp_assist.meaning.text.spelling import is_drug_name
from ttp_assist.meaning.text.words import Word

STRENGTHS = quantity_words("strength_units")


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


def is_drug(words: Sequence[Word], index: int) -> bool:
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
