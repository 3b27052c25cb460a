"""A single word's class. The tagger proposes, and plain grammar overrules it."""

from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.lexicon import EDIBLE
from ttp_assist.meaning.text.lemmas import bases, forms
from ttp_assist.meaning.units.cues import role_and_end
from ttp_assist.meaning.units.cursor import PUNCTUATION, Cursor
from ttp_assist.meaning.units.unit import COORDINATORS, HELPERS, NEGATIONS

CLASSES = {"NN": "noun", "VB": "verb", "JJ": "adj", "FW": "noun"}
# After one of these, a clause with its own subject may have begun.
CLAUSAL = ("pronoun", "if", "unless", "until", "when", "because", "which", "filler", "open")


def grammatical_role(cursor: Cursor, index: int) -> str:
    """The role of a word that names nothing, or "" for one that may."""
    word, following = cursor.words[index], cursor.word(index + 1)
    if word.text in PUNCTUATION:
        return PUNCTUATION[word.text]
    if word.text == "following" and cursor.word(index - 1).text == "the":
        return "determiner"
    if word.text in word_set("determiners") or word.tag in ("DT", "PDT", "PRP$"):
        return "determiner"
    if word.text in word_set("auxiliaries") and not word.tag.startswith("N"):
        helps = following.text in ("", "not", "you") or following.tag.startswith("VB")
        return "auxiliary" if helps or word.lemma != "do" else ""
    if word.lemma == "have" and "VBN" in (following.tag, cursor.word(index + 2).tag):
        return "auxiliary"
    if word.hyphenated and word.text in word_set("particles"):
        return "glue"  # "check-in"
    governs = following.tag.startswith(("N", "DT", "PRP")) or word.tag[:2] not in ("NN", "JJ", "RB")
    left = word.text == "behind" and any(unit.lemma == "leave" for unit in cursor.found)
    if word.text in word_set("prepositions") and (governs or left):
        return "preposition"
    if word.tag in ("PRP", "EX", "WP") or word.text in word_set("subjects"):
        return "pronoun"
    return "" if word.text.isalnum() else "glue"


def word_class(cursor: Cursor, index: int) -> str:
    tagged = CLASSES.get(cursor.words[index].tag[:2], "")
    if cursor.texts[index] == "closed" and not cursor.word(index + 1).opens_object:
        return "adj"
    if tagged != "verb" and not cursor.dish and _must_be_verb(cursor, index):
        return "verb"
    if tagged == "verb" and _opens_banned_thing(cursor, index):
        return "adj" if cursor.word(index + 1).tag.startswith("NN") else "noun"
    if tagged == "verb" and _describes_an_item(cursor, index):
        return "adj"
    if tagged != "noun" and _must_be_noun(cursor, index):
        return "noun"
    return tagged


def _opens_banned_thing(cursor: Cursor, index: int) -> bool:
    """True of "open" in "fire, open flames and smoking prohibited": that list has no commands."""
    following = cursor.word(index + 1)
    leads = cursor.behind().role in COORDINATORS | {""}
    completed = (
        following.opens_object or following.tag in ("IN", "RB")
    ) and following.text != "not"
    if cursor.words[index].tag not in ("VB", "VBP") or not leads or completed:
        return False
    for later in range(index + 1, len(cursor.words)):
        role, _ = role_and_end(cursor, later)
        if role == "forbid" or (role == "permit" and cursor.texts[later - 1] == "not"):
            return True
        if role not in ("", "and", "or", "not") or cursor.texts[later] in ";:-.":
            break
    return False


def _describes_an_item(cursor: Cursor, index: int) -> bool:
    """True of "open" in "no sandals or open shoes", and "puncture" in "deep or puncture wounds"."""
    modifies = cursor.word(index + 1).tag[:2] in ("NN", "JJ")
    if cursor.behind().role != "or" or cursor.words[index].tag not in ("VB", "VBP") or not modifies:
        return False
    return cursor.behind(2).word_class == "adj" or _governor(cursor) == "no"


def _governor(cursor: Cursor) -> str:
    """The role of the nearest verb or negation behind."""
    roles = NEGATIONS | {"contains"}
    return next((u.role for u in reversed(cursor.found) if u.is_verb or u.role in roles), "")


def _has_no_subject(cursor: Cursor) -> bool:
    """Whether the sentence so far is an order or a ban, where "wipes" cannot be a verb."""
    first = cursor.found[0]
    opens = first.is_base_verb or first.text == "do" or first.role in ("no", "avoid")
    clausal = any(unit.role in CLAUSAL or unit.text == "that" for unit in cursor.found)
    return opens and not clausal and cursor.behind().role in COORDINATORS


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
    if previous.role == "not" and earlier.role in HELPERS:
        return not earlier.among("copulas") and (can_be or word.tag[:2] in ("NN", "JJ"))
    if previous.role in ("please", "must") or previous.text == "never":
        return can_be
    if previous.is_noun and any(unit.lemma == "let" for unit in cursor.found[-3:]):
        return can_be and not takes_object  # "Let the water boil."
    if previous.role == "break" and word.text in word_set("passing_verbs"):
        return cursor.word(index + 1).tag in ("IN", "DT")  # "Do not freeze - store in the dark."
    return previous.role in COORDINATORS and _is_another_order(cursor, index, can_be)


def _is_another_order(cursor: Cursor, index: int, can_be_verb: bool) -> bool:
    """Whether the word after "and", "or" or a comma is a command."""
    if cursor.behind(2).is_base_verb:
        return can_be_verb  # "Chew or crush."
    text, following, after = cursor.texts[index], cursor.word(index + 1), cursor.word(index + 2)
    opening, joint = cursor.found[0].role, cursor.behind().role
    if text in word_set("leading_verbs") and (following.text, after.tag) == ("to", "VB"):
        return True  # "Do not feed or attempt to touch."
    passes_on = text in word_set("passing_verbs")
    commanded = any(unit.is_base_verb for unit in cursor.found[:2])
    fronted = joint == "comma" and opening in ("preposition", "if", "when") and not commanded
    if fronted and passes_on and following.tag in ("IN", "DT"):
        return True  # "For creams, store in the fridge."
    repeated = any(unit.is_base_verb and unit.words[0].text == text for unit in cursor.found)
    after_avoid = opening == "avoid" and joint == "and" and passes_on
    if (repeated or after_avoid) and cursor.opens_noun_phrase(index + 1):
        return True  # "Avoid the sun and use a hat."
    return can_be_verb and following.tag in ("DT", "PRP$")


def _must_be_noun(cursor: Cursor, index: int) -> bool:
    word, previous, following = cursor.words[index], cursor.behind(), cursor.word(index + 1)
    if previous.text in word_set("articles") and word.tag in ("VB", "VBP", "VBD", "VBN"):
        return not following.tag.startswith("NN") and not word.text.endswith("ed")  # "The cast."
    if previous.quantity and cursor.kind == "medicine":
        return not word_set("dose_forms").isdisjoint(forms(word.text))
    if previous.text == "to" and any(unit.among("exposing") for unit in cursor.found[-4:]):
        return not following.opens_object  # "Do not expose to heat."
    if word.tag == "VBZ" and index and _has_no_subject(cursor):
        return True
    if word.tag == "VBG" or not cursor.has_sense(index, "noun"):
        return False
    only_noun = not cursor.has_sense(index, "verb")
    if previous.text == "not" and cursor.behind(2).role in ("but", "comma"):
        return following.text in ("", ".") and cursor.behind(3).is_noun  # "Cards but not cash."
    if index:
        return _is_another_item(cursor, index, only_noun)
    # "Coat" on a checklist, and "road" in "road closed", command nothing.
    stated = following.tag in ("VBN", "VBD", "VBZ", "MD") and not cursor.opens_noun_phrase(2)
    shut = any(" ".join(cursor.texts[1:end]) in word_set("shut") - {"off"} for end in (2, 4))
    return shut or (only_noun and (stated or len(cursor.words) == 1))


def _is_another_item(cursor: Cursor, index: int, only_noun: bool) -> bool:
    """One of a list: "free from oil and grease", "cannot have grapes, toast or sweets"."""
    joint, earlier, following = cursor.behind().role, cursor.behind(2), cursor.word(index + 1)
    ends = following.text in ("", "and", "or", "together") or following.text in PUNCTUATION
    ends |= only_noun and following.tag == "IN"
    if joint not in COORDINATORS or not earlier.is_noun or not ends:
        return False
    edible = any(sense.traits & EDIBLE for sense in cursor.lexicon.senses(cursor.texts[index]))
    if edible and earlier.has(*EDIBLE) and (only_noun or "or" in cursor.texts[index - 1 :]):
        return True
    cue = _governor(cursor)
    if cue in ("no", "avoid"):
        return only_noun or joint == "or"
    return cue in ("without", "away", "contains")
