"""What kind of text this is. The kind settles senses: a tablet, a lift, chips."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from offline_counts import text_frequency
from ttp_assist.board import KINDS, Kind
from ttp_assist.meaning.english import listed, table, word_set
from ttp_assist.meaning.lexicon import EDIBLE, Lexicon
from ttp_assist.meaning.text.lemmas import forms
from ttp_assist.meaning.text.spelling import is_drug_name
from ttp_assist.meaning.text.tagging import Tagged, tagged_sentences
from ttp_assist.meaning.text.words import UNCLEAR_SHORT_FORMS, Word

STRONG = 3
# Enough of a long text to tell its kind.
SAMPLE = 5000


def _by_kind(strength: str) -> dict[Kind, frozenset[str]]:
    return {kind: frozenset(listed(words)) for kind, words in table("kinds")[strength].items()}


_STRONG, _WEAK, _AGAINST = _by_kind("strong"), _by_kind("weak"), _by_kind("against")
SHORT = 9
_PRICE = re.compile(r"\d+[.,]\d\d")
_CURRENCY = frozenset("£$€₹¥")


def detect_kind(text: str, lexicon: Lexicon) -> Kind:
    return kind_of(tagged_sentences(text[:SAMPLE], lexicon), lexicon)


def kind_of(sentences: Sequence[Tagged], lexicon: Lexicon) -> Kind:
    scores: Counter[Kind] = Counter()
    for sentence in sentences:
        scores.update(_evidence(sentence.words, lexicon))
        scores["steps"] += sentence.source.bulleted and _commands(sentence.words)
    return max(KINDS, key=lambda kind: scores[kind])


def sentence_kind(words: Sequence[Word], kind: Kind) -> Kind:
    """A dose is a dose in any text, though a menu may sell a sweet called tablet."""
    directs = any(word.lemma in word_set("dosing_verbs") | word_set("dose_times") for word in words)
    return "medicine" if (kind != "menu" or directs) and is_about_medicine(words) else kind


def is_about_medicine(words: Sequence[Word]) -> bool:
    """True of "take two tablets", even in a morning routine."""
    vocabulary = {form for word in words for form in (word.text, word.lemma)}
    if vocabulary & _STRONG["medicine"] or any(map(is_drug_name, vocabulary)):
        return True
    if vocabulary & _AGAINST["medicine"]:
        return False
    dosed = bool(vocabulary & word_set("dosing_verbs"))
    timed = bool(vocabulary & word_set("dose_times"))
    if "tablet" in vocabulary:
        counted = any(word.tag == "CD" or word.text in ("tablets", "half") for word in words)
        return timed or counted or bool(vocabulary & {"take", "swallow", "chew", "crush", "give"})
    if "ml" in vocabulary and vocabulary & ({"year", "month"} | word_set("age_groups")):
        return True
    for verb, thing in pairwise(words):
        if verb.text == "take" and thing.text.isalpha() and not text_frequency(thing.text):
            return True
    if any(_takes_nothing(words[i : i + 3]) for i, word in enumerate(words) if word.text == "take"):
        return True
    if {"apply", "patch"} <= vocabulary and any(word.tag == "CD" for word in words):
        return True
    if "tongue" in vocabulary and "under" in vocabulary:
        return True
    if (
        "taken" in vocabulary
        and vocabulary & {"food", "daily", "twice", "stomach"}
        and "be" in vocabulary
    ):
        return True
    if vocabulary & {"drop", "spray"} and vocabulary & {"eye", "ear", "nose", *UNCLEAR_SHORT_FORMS}:
        return True
    amount = vocabulary & {"ml", "unit", "teaspoon", "spoonful", "patch", "sachet"}
    taken = bool(vocabulary & {"take", "give"})
    counted = words[0].tag == "CD" and bool(vocabulary & word_set("dose_forms"))
    return ((dosed or counted) and timed and bool(amount)) or (
        taken and ("ml" in amount or _takes_a_number(words, timed))
    )


def _takes_nothing(words: Sequence[Word]) -> bool:
    """ "Take with food", "take 1 hour before": only a medicine goes without saying."""
    texts = [word.text for word in words[1:]]
    if texts[:1] == ["on"]:
        return texts[1:] in (["an"], ["empty"], ["waking"])
    return bool(texts) and texts[0] in word_set("after_take") and texts[0] != "only"


def _takes_a_number(words: Sequence[Word], timed: bool) -> bool:
    """True of "take two daily", and not of "take two eggs"."""
    for verb, number, following in zip(words, words[1:], words[2:], strict=False):
        if verb.text == "take" and number.tag == "CD":
            bare = following.lemma in ("hour", "time", "x") or following.tag[:2] not in ("NN", "JJ")
            return following.text == "-" or (timed and bare)
    return False


def _commands(words: Sequence[Word]) -> bool:
    opening = [word for word in words[:4] if word.tag not in ("RB", "UH", ",")][:1]
    return any(word.tag == "VB" or word.text == "do" for word in opening) or any(
        comma.text == "," and word.tag == "VB" for comma, word in pairwise(words)
    )


def _opens_with_food(words: Sequence[Word], lexicon: Lexicon) -> bool:
    """True of "skate wing", but not of "butter the dish"."""
    senses = lexicon.senses(words[0].text)
    acts = any(sense.word_class == "verb" and not (sense.near or sense.kinds) for sense in senses)
    has_object = any(word.tag in ("DT", "PRP", "PRP$") for word in words[1:2])
    return not acts and not has_object and any(sense.traits & EDIBLE for sense in senses)


def _evidence(words: Sequence[Word], lexicon: Lexicon) -> dict[Kind, float]:
    vocabulary = {form for word in words for form in (word.text, word.lemma)}
    scores: dict[Kind, float] = {
        kind: STRONG * len(vocabulary & _STRONG[kind]) + min(len(vocabulary & _WEAK[kind]), 3)
        for kind in KINDS
    }
    foods, health, others = _topics(words, lexicon)
    priced = bool(vocabulary & _CURRENCY) or bool(_PRICE.fullmatch(words[-1].text))
    subject = any(word.tag == "PRP" and word.text not in ("it", "them") for word in words)
    finite = subject or any(word.tag == "MD" or word.text in word_set("copulas") for word in words)
    finite |= any(word.tag == "VBZ" for word in words) and others >= foods
    past = any(word.tag == "VBD" for word in words[1:]) and (finite or others >= foods)
    negative = words[0].text in ("no", "never") or [w.text for w in words[:2]] == ["do", "not"]
    scores["medicine"] += 2 * STRONG * is_about_medicine(words) + 2 * min(health, 2)
    scores["sign"] += 2.5 * (negative and len(words) < SHORT) + 2 * ("must" in vocabulary)
    if foods and priced:
        scores["menu"] += 2 * STRONG + foods
    elif _commands(words) and not _opens_with_food(words, lexicon):
        scores["steps"] += 2.5 + (bool(foods) and not negative)
    elif foods and not past and not negative and (not finite or vocabulary & {"contain", "free"}):
        scores["menu"] += max(1.5 + min(foods, 4) - others, 0)
    elif past or finite:
        scores["story"] += 2.5 if past else 1.5
    else:
        scores["sign"] += 1.25
    return scores


def _topics(words: Sequence[Word], lexicon: Lexicon) -> tuple[int, int, int]:
    """How many of the words and pairs of words are about food, about health, and about neither."""
    foods = health = others = index = 0
    while index < len(words):
        word, following = words[index], words[index + 1 : index + 2]
        pair = [
            s for w in following for f in forms(w.text) for s in lexicon.senses(f"{word.text} {f}")
        ]
        senses = pair or [
            sense for form in {word.text, word.lemma} for sense in lexicon.senses(form)
        ]
        index += 2 if pair else 1
        if word.tag == "VB" and index == 1:
            continue
        usual = {trait for sense in senses if not sense.near for trait in sense.traits}
        if usual & EDIBLE and word.text not in ("water", "ice"):
            foods += 1
        elif any(s.traits & {"health", "medicine"} and not s.near and not s.kinds for s in senses):
            health += 1
        elif word.tag in ("NN", "NNS", "VBG") and any(sense.concept for sense in senses):
            others += 1
    return foods, health, others
