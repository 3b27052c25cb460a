"""A single word's class. The tagger proposes, and plain grammar overrules it."""

from ttp_assist.meaning.cursor import PUNCTUATION, Cursor
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.lemmas import bases, forms
from ttp_assist.meaning.units import COORDINATORS, NEGATIONS

CLASSES = {"NN": "noun", "VB": "verb", "JJ": "adj", "FW": "noun"}


def grammatical_role(cursor: Cursor, index: int) -> str:
    """The role of a word that names nothing, or "" for one that may."""
    word, following = cursor.words[index], cursor.word(index + 1)
    if word.text in PUNCTUATION:
        return PUNCTUATION[word.text]
    if word.text in word_set("determiners") or word.tag in ("DT", "PDT", "PRP$"):
        return "determiner"
    if word.text in word_set("auxiliaries") and not word.tag.startswith("N"):
        helps = following.text in ("", "not", "you") or following.tag.startswith("VB")
        return "auxiliary" if helps or word.lemma != "do" else ""
    if word.lemma == "have" and "VBN" in (following.tag, cursor.word(index + 2).tag):
        return "auxiliary"
    if word.hyphenated and word.text in word_set("particles"):
        return "glue"  # "check-in"
    governs = following.tag.startswith(("N", "DT", "PRP"))
    if word.text in word_set("prepositions") and (governs or word.tag[:2] not in ("NN", "JJ", "RB")):
        return "preposition"
    if word.tag in ("PRP", "EX", "WP") or word.text in word_set("subjects"):
        return "pronoun"
    return "" if word.text.isalnum() else "glue"


def word_class(cursor: Cursor, index: int) -> str:
    tagged = CLASSES.get(cursor.words[index].tag[:2], "")
    if tagged != "verb" and not cursor.dish and _must_be_verb(cursor, index):
        return "verb"
    if tagged != "noun" and _must_be_noun(cursor, index):
        return "noun"
    return tagged


def _must_be_verb(cursor: Cursor, index: int) -> bool:
    word, previous, earlier = cursor.words[index], cursor.behind(), cursor.behind(2)
    if word.text.endswith("ly") or word.tag in ("NNS", "CD"):
        return False
    can_be, takes_object = cursor.has_sense(index, "verb"), cursor.opens_noun_phrase(index + 1)
    passes_on = not word_set("passing_verbs").isdisjoint(bases(word.text, "verb"))
    if previous.text == "be":
        return passes_on  # "Must not be drunk."
    if word.text.endswith("ing") and previous.role in NEGATIONS:
        return passes_on and takes_object  # "Avoid breathing dust."
    if previous.role == "not" and earlier.role in ("auxiliary", "must"):
        return not earlier.among("copulas") and (can_be or word.tag[:2] in ("NN", "JJ"))
    if previous.role in ("please", "must") or previous.text == "never":
        return can_be
    if previous.role not in COORDINATORS:
        return False
    if earlier.is_base_verb:
        return can_be  # "Chew or crush."
    repeated = any(unit.is_base_verb and unit.text == word.text for unit in cursor.found)
    return (repeated and takes_object) or (can_be and cursor.word(index + 1).tag in ("DT", "PRP$"))


def _must_be_noun(cursor: Cursor, index: int) -> bool:
    word, previous, following = cursor.words[index], cursor.behind(), cursor.word(index + 1)
    if previous.quantity and cursor.kind == "medicine":
        return not word_set("dose_forms").isdisjoint(forms(word.text))
    ends = following.text in ("", "and", "or") or following.text in PUNCTUATION
    if word.tag == "VBG" or not cursor.has_sense(index, "noun"):
        return False
    if not index:
        # "Coat" on a checklist, and "road" in "road closed", command nothing.
        stated = following.tag in ("VBN", "VBD", "VBZ", "MD") and not cursor.opens_noun_phrase(2)
        return (stated or len(cursor.words) == 1) and not cursor.has_sense(index, "verb")
    ends |= following.tag == "IN" and not cursor.has_sense(index, "verb")
    if not (ends and previous.role in COORDINATORS and cursor.behind(2).is_noun):
        return False
    # The last of a list: "free from oil and grease".
    cue = next((u.role for u in reversed(cursor.found) if u.is_verb or u.role in NEGATIONS), "")
    return cue in ("without", "away") or (cue in ("no", "avoid") and previous.role == "or")
