"""What kind of text this is. The kind settles senses: a tablet, a lift, chips."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ttp_assist.board import KINDS, Kind
from ttp_assist.meaning.english import set_of, table, word_set
from ttp_assist.meaning.english.phrases import CUES
from ttp_assist.meaning.lexicon import EDIBLE, Lexicon
from ttp_assist.meaning.medicine import is_about_medicine, vocabulary_of
from ttp_assist.meaning.quantities.amounts import CURRENCY_SYMBOLS
from ttp_assist.meaning.text.lemmas import forms
from ttp_assist.meaning.text.tagging import Tagged, tagged_sentences
from ttp_assist.meaning.text.words import Word

# Points for each piece of evidence. A weak word is worth one.
DECISIVE, STRONG, LIKELY, SUGGESTIVE, UNMARKED = 6, 3, 2.5, 1.5, 1.25
MOST_WEAK_WORDS = 3
WORDS_ON_A_SIGN = 8
# Enough characters of a long text to tell its kind.
SAMPLE = 5000
_STRONG = {kind: set_of(words) for kind, words in table("kinds")["strong"].items()}
_WEAK = {kind: set_of(words) for kind, words in table("kinds")["weak"].items()}
_PRICE = re.compile(r"\d+[.,]\d\d")


class _Topics(NamedTuple):
    """How many of a sentence's words and pairs of words are about each."""

    food: int
    health: int
    other: int


def detect_kind(text: str, lexicon: Lexicon) -> Kind:
    return kind_of(tagged_sentences(text[:SAMPLE], lexicon), lexicon)


def kind_of(sentences: Sequence[Tagged], lexicon: Lexicon) -> Kind:
    scores: dict[Kind, float] = dict.fromkeys(KINDS, 0)
    for sentence in sentences:
        for kind, points in _evidence(sentence.words, lexicon).items():
            scores[kind] += points
        scores["steps"] += sentence.source.bulleted and _commands(sentence.words)
    return max(KINDS, key=lambda kind: scores[kind])


def sentence_kind(words: Sequence[Word], kind: Kind) -> Kind:
    """A dose is a dose in any text, though a menu may sell a sweet called tablet."""
    directs = any(word.lemma in word_set("directing") for word in words)
    return "medicine" if (kind != "menu" or directs) and is_about_medicine(words) else kind


def _evidence(words: Sequence[Word], lexicon: Lexicon) -> dict[Kind, float]:
    vocabulary, topics = vocabulary_of(words), _topics(words, lexicon)
    scores: dict[Kind, float] = {
        kind: STRONG * len(vocabulary & _STRONG[kind])
        + min(len(vocabulary & _WEAK[kind]), MOST_WEAK_WORDS)
        for kind in KINDS
    }
    scores["medicine"] += DECISIVE * is_about_medicine(words) + 2 * min(topics.health, 2)
    scores["sign"] += LIKELY * (_forbids(words) and len(words) <= WORDS_ON_A_SIGN)
    scores["sign"] += 2 * _lays_down_a_rule(words)
    kind, points = _by_shape(words, topics, lexicon)
    scores[kind] += points
    return scores


def _by_shape(words: Sequence[Word], topics: _Topics, lexicon: Lexicon) -> tuple[Kind, float]:
    """What the grammar suggests: a priced dish, an order, a list of foods or a statement."""
    vocabulary = vocabulary_of(words)
    if topics.food and (vocabulary & CURRENCY_SYMBOLS or _PRICE.fullmatch(words[-1].text)):
        return "menu", DECISIVE + topics.food
    eats = bool(topics.food) and not _forbids(words)
    if _commands(words) and not _opens_with_food(words, lexicon):
        return "steps", LIKELY + eats
    # The tagger finds verbs in the names of dishes: "eggs poached", "salmon bakes".
    mostly_food = topics.food > topics.other
    finite = any(_is_finite(word) or (word.tag == "VBZ" and not mostly_food) for word in words)
    past = any(word.tag == "VBD" for word in words[1:])
    if past and words[0].text in word_set("story_openers"):
        return "story", LIKELY + SUGGESTIVE
    if past and (finite or not mostly_food):
        return "story", LIKELY
    if eats and (not finite or vocabulary & word_set("ingredient_words")):
        return "menu", max(SUGGESTIVE + min(topics.food, 4) - topics.other, 0)
    return ("story", SUGGESTIVE) if finite else ("sign", UNMARKED)


def _is_finite(word: Word) -> bool:
    subject = word.tag == "PRP" and word.text not in word_set("objects")
    return subject or word.tag == "MD" or word.text in word_set("copulas")


def _lays_down_a_rule(words: Sequence[Word]) -> bool:
    texts = [word.text for word in words]
    cues = filter(None, (CUES.match(texts, start) for start in range(len(texts))))
    return any(role in ("must", "forbid", "permit") for role, _ in cues)


def _forbids(words: Sequence[Word]) -> bool:
    opening = [word.text for word in words[:2]]
    return bool({opening[0], " ".join(opening)} & word_set("ban_openers"))


def _commands(words: Sequence[Word]) -> bool:
    opening = [word for word in words[:4] if word.tag not in ("RB", "UH", ",")][:1]
    return any(word.tag == "VB" or word.text == "do" for word in opening) or any(
        comma.text == "," and word.tag == "VB" for comma, word in pairwise(words)
    )


def _opens_with_food(words: Sequence[Word], lexicon: Lexicon) -> bool:
    """True of "skate wing", but not of "butter the dish"."""
    senses = lexicon.senses(words[0].text)
    acts = any(sense.word_class == "verb" and not (sense.near or sense.kinds) for sense in senses)
    has_object = any(word.opens_object for word in words[1:2])
    return not acts and not has_object and any(sense.traits & EDIBLE for sense in senses)


def _topics(words: Sequence[Word], lexicon: Lexicon) -> _Topics:
    counts: Counter[str] = Counter()
    index = 0
    while index < len(words):
        word, following = words[index], words[index + 1 : index + 2]
        pairs = (f"{word.text} {form}" for other in following for form in forms(other.text))
        paired = [sense for pair in pairs for sense in lexicon.senses(pair)]
        senses = paired or [s for form in {word.text, word.lemma} for s in lexicon.senses(form)]
        opening_order = word.tag == "VB" and not index and not paired
        index += 2 if paired else 1
        usual = [sense for sense in senses if not sense.near]
        if opening_order:
            continue
        if any(s.traits & EDIBLE for s in usual) and word.text not in word_set("not_only_food"):
            counts["food"] += 1
        elif any(sense.traits & {"health", "medicine"} and not sense.kinds for sense in usual):
            counts["health"] += 1
        elif word.tag in ("NN", "NNS", "VBG") and any(sense.concept for sense in senses):
            counts["other"] += 1
    return _Topics(counts["food"], counts["health"], counts["other"])
