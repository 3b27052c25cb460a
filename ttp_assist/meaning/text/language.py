"""Whether text is English. French "pain" is bread, so other languages get no pictures."""

import re
import unicodedata

from offline_counts import is_dictionary_word, text_frequency
from ttp_assist.meaning.english import listed, table
from ttp_assist.meaning.text.spelling import is_drug_name, split_joined

_STRONG = frozenset(listed(table("foreign")["strong"]))
_WEAK = frozenset(listed(table("foreign")["weak"]))
_WORD = re.compile(r"[^\W\d_]+")
# On the Zipf scale: the commonest few hundred words, which other languages seldom share.
VERY_COMMON = 5.3
COMMON = 3.5
SHORTEST_JUDGED_BY_SHARE = 4


def is_english(text: str, *, dish: bool = False) -> bool:
    """A `dish` may have a foreign name, so only a foreign sentence counts against it."""
    spelt = unicodedata.normalize("NFKD", text.lower())
    words = _WORD.findall("".join(c for c in spelt if not unicodedata.combining(c)))
    other_script = sum(len(word) for word in words if max(word) > "ɏ")
    if other_script * 2 > sum(map(len, words)):
        return False
    words = [word for word in words if len(word) > 1 or word in _WEAK]
    strong = sum(word in _STRONG for word in words)
    weak = sum(word in _WEAK for word in words)
    rest = [word for word in words if word not in _STRONG and word not in _WEAK]
    plainly = sum(len(word) > 2 and text_frequency(word) >= VERY_COMMON for word in rest)
    known = sum(map(_could_be_english, rest))
    unknown = len(rest) - known
    if dish:
        return strong < 2 or plainly >= strong
    if strong:
        evidence = strong + weak + unknown
        return evidence <= known + plainly or (evidence < 2 and known > 0)
    labelled = not weak and any(map(is_drug_name, words))
    if plainly or labelled or len(words) < SHORTEST_JUDGED_BY_SHARE - bool(weak):
        return True
    if weak:
        return known * 2 >= len(words)
    return sum(bool(text_frequency(word)) for word in words) * 3 >= len(words)  # names count


def _could_be_english(word: str) -> bool:
    return is_dictionary_word(word) or text_frequency(word) >= COMMON or len(split_joined(word)) > 1
