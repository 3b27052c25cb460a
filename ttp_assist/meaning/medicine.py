"""Whether a sentence is about medicine, whatever kind of text it stands in."""

from collections.abc import Sequence

from offline_counts import text_frequency
from ttp_assist.meaning.english import set_of, table, word_set
from ttp_assist.meaning.text.spelling import is_drug_name
from ttp_assist.meaning.text.words import Word

_STRONG = set_of(table("kinds")["strong"]["medicine"])
_AGAINST = set_of(table("kinds")["medicine"]["against"])
_TOGETHER = [[set_of(group) for group in rule] for rule in table("kinds")["medicine"]["together"]]


def vocabulary_of(words: Sequence[Word]) -> set[str]:
    """Each word as written, and its base form."""
    return {form for word in words for form in (word.text, word.lemma)}


def is_about_medicine(words: Sequence[Word]) -> bool:
    """True of "take two tablets", even in a morning routine."""
    vocabulary = vocabulary_of(words)
    if vocabulary & _STRONG or any(map(is_drug_name, vocabulary)):
        return True
    if vocabulary & _AGAINST:
        return False
    numbered = [word.tag == "CD" for word in words]
    vocabulary |= {"NUMBER"} if any(numbered) else set()
    vocabulary |= {"OPENING_NUMBER"} if numbered[0] else set()
    timed = bool(vocabulary & word_set("dose_times"))
    return any(all(vocabulary & group for group in rule) for rule in _TOGETHER) or any(
        _is_medicine_taken(words[index + 1 : index + 3], timed)
        for index, word in enumerate(words[:-1])
        if word.text == "take"
    )


def _is_medicine_taken(following: Sequence[Word], timed: bool) -> bool:
    """Whether these two words after "take" are about a medicine that goes unnamed, or unknown."""
    first, last = following[0], following[-1]
    if first.tag == "CD" and last is not first:  # "Take two daily", but not "take two eggs".
        bare = last.lemma in word_set("after_dose") or last.tag[:2] not in ("NN", "JJ")
        return last.text == "-" or (timed and bare)
    unknown = first.text.isalpha() and not text_frequency(first.text)
    return unknown or bool({first.text, f"{first.text} {last.text}"} & word_set("after_take"))
