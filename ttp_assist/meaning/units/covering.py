"""When a phrase of the lexicon must give way, because meaning needs its separate words."""

from clipart_db.lexicon import Sense
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.quantities.numbers import read_number
from ttp_assist.meaning.units.cues import role_and_end
from ttp_assist.meaning.units.cursor import Cursor
from ttp_assist.meaning.units.unit import NEGATIONS, VERDICTS, has_role
from ttp_assist.meaning.units.word_classes import word_class

GUARDED = (
    NEGATIONS | VERDICTS | {"must", "if", "unless", "except", "before", "after", "until", "free"}
)
# The tagger takes some plurals for verbs.
ITEM_TAGS = ("NN", "NNS", "VBZ")


def may_cover(cursor: Cursor, start: int, end: int, sense: Sense) -> bool:
    if "own" in sense.traits:
        return True
    return not (
        _hides_a_cue(cursor, start, end, sense)
        or _hides_an_object(cursor, start, end, sense)
        or _hides_an_amount(cursor, start, end, sense)
    )


def is_closure(cursor: Cursor, start: int, end: int) -> bool:
    """True of "road closed", where the road is to be crossed out beside its barrier."""
    kept = cursor.words[start].lemma in word_set("shielding_verbs")
    return cursor.texts[end - 1] == "closed" and not kept


def _hides_a_cue(cursor: Cursor, start: int, end: int, sense: Sense) -> bool:
    """A phrase may swallow a cue only if it says what the cue would have said."""
    shut = " ".join(cursor.texts[start:end]) in word_set("shut")
    if cursor.texts[start] == "closed" and cursor.texts[end - 1] in word_set("prepositions"):
        return True  # "Closed on Mondays."
    self_contained = shut or sense.concept is None or bool(sense.traits & {"ban", "absent"})
    for index in range(start, end):
        role, cue_end = role_and_end(cursor, index)
        inner = role in ("before", "after") and index > start and cursor.kind != "medicine"
        if role in GUARDED and (cue_end > end or not (self_contained or inner)):
            return True
    return False


def _hides_an_object(cursor: Cursor, start: int, end: int, sense: Sense) -> bool:
    """A rule passes through "eat" or "take" to what follows, which must be there to receive it."""
    first, last = cursor.words[start], cursor.words[end - 1]
    if first.lemma not in word_set("passing_verbs"):
        return False
    if sense.word_class == "noun":
        return bool(start) and word_class(cursor, start) == "verb" and first.text == first.lemma
    medical = cursor.kind == "medicine" and first.lemma in word_set("routeless_verbs")
    if medical and last.lemma in word_set("parted_from_take"):
        return True
    aimed = first.lemma in word_set("aimed_verbs")
    along = first.tag == "VBN" and last.text in ("up", "down")
    leads_on = along or last.text in word_set("prepositions")
    if leads_on and (cursor.opens_noun_phrase(end) or cursor.word(end).tag == "VBN"):
        # "Taken on the escalator", "do not put in the oven".
        banned = aimed and has_role(cursor.found, "not")
        return first.tag == "VBN" or sense.concept is None or banned
    listed = cursor.word(end).text in (",", "or") and cursor.word(end + 1).tag in ITEM_TAGS
    if listed and last.tag.startswith("NN"):
        return has_role(cursor.found, "not")  # "Do not light candles, matches or stoves."
    if last.lemma in word_set("dose_forms") and cursor.word(end).text in word_set("aims"):
        return has_role(cursor.found, "not")  # "Do not apply the patch to sore skin."
    return last.lemma in word_set("necessities")


def _hides_an_amount(cursor: Cursor, start: int, end: int, sense: Sense) -> bool:
    dosed = cursor.kind == "medicine" and cursor.words[end - 1].lemma in word_set("dose_forms")
    if dosed and read_number(cursor.texts, start):
        return True
    return (sense.word_class == "verb" or not sense.concept) and "half" in cursor.texts[start:end]
