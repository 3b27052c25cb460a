"""Restores what hurried typing and signs leave out, before the tagger sees the sentence."""

from collections.abc import Sequence

from ttp_assist.meaning.english import word_set


def missing_comma(texts: Sequence[str]) -> int | None:
    """Where the order starts in "if he coughs stop feeding", which the tagger takes for a noun."""
    openings = (" ".join(texts[:size]) for size in range(1, 5))
    link = next((opening for opening in openings if opening in word_set("condition_openers")), "")
    if not link or {",", ";", ":", "-", "then"}.intersection(texts):
        return None
    start = len(link.split())
    for index in range(start + 1, len(texts)):
        condition = [text for text in texts[start:index] if text not in word_set("determiners")]
        # In "if the spots stop", the spots do it.
        subject_alone = link == "if" and len(condition) == 1 and condition[0].endswith("s")
        awaited = subject_alone or texts[index - 1] in word_set("before_no_order")
        if texts[index] in word_set("ordering_verbs") and not awaited:
            return index
    return None


def ticks_follow_their_words(texts: Sequence[str]) -> bool:
    """True of "nuts ❌ rice ✅", and not of "❌ nuts ✅ rice"."""
    return texts[-1] in word_set("ticks") and texts[0] not in word_set("ticks")
