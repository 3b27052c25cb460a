"""Mends run-together words and small slips, where only one reading is likely."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from offline_counts import is_dictionary_word, text_frequency
from ttp_assist.meaning.english import word_set

VOWELS = "aeiou"
LONGEST_JOINED = 40
# On the Zipf scale, where 3 is once in a million words.
COMMON = 3.0
ESTABLISHED = 2.4
_DRUG_ENDINGS = tuple(word_set("drug_endings"))


def is_drug_name(word: str) -> bool:
    return len(word) > 6 and word.endswith(_DRUG_ENDINGS)


@lru_cache(maxsize=4096)
def _is_unknown(word: str) -> bool:
    return (
        word.isascii()
        and word.isalpha()
        and not text_frequency(word)
        and not is_dictionary_word(word)
        and not is_drug_name(word)
    )


def split_joined(word: str) -> list[str]:
    """NOPARKING -> NO, PARKING. Any other word comes back alone."""
    lower = word.lower()
    if not 5 <= len(word) <= LONGEST_JOINED or not _is_unknown(lower):
        return [word]
    pieces = _likeliest_pieces(lower)
    steered = not word_set("joining_words").isdisjoint(pieces)
    plainly_words = (
        len(word) >= 7
        and (len(pieces) == 2 or len(word) > 12)
        and all(len(piece) >= 3 and text_frequency(piece) >= COMMON + 1 for piece in pieces)
    )
    if not pieces or pieces[0] in word_set("prefixes") or not (steered or plainly_words):
        return [word]
    letters = iter(word)
    return ["".join(next(letters) for _ in piece) for piece in pieces]


@lru_cache(maxsize=4096)
def _likeliest_pieces(word: str) -> tuple[str, ...]:
    best: dict[int, tuple[float, tuple[str, ...]]] = {0: (0.0, ())}
    for end in range(1, len(word) + 1):
        options = [
            (cost + 9 - text_frequency(word[start:end]), (*pieces, word[start:end]))
            for start, (cost, pieces) in best.items()
            if _is_piece(word[start:end])
        ]
        if options:
            best[end] = min(options)
    return best.get(len(word), (0.0, ()))[1]


def _is_piece(piece: str) -> bool:
    if piece in word_set("short_words") or piece in word_set("joining_words"):
        return True
    common = len(piece) > 2 and text_frequency(piece) >= (
        COMMON + 0.4 if len(piece) < 5 else ESTABLISHED
    )
    return common and (is_dictionary_word(piece) or text_frequency(piece) > 5)


def mended(word: str, matters: Callable[[str], bool]) -> str:
    """The one common word that `word` is a slip for, if that word `matters`; else `word`."""
    if not 5 <= len(word) <= 16 or not _is_unknown(word):
        return word
    meant = {slip for slip in _slips(word) if text_frequency(slip) >= COMMON}
    return meant.pop() if len(meant) == 1 and all(map(matters, meant)) else word


def _slips(word: str) -> Iterator[str]:
    """The slips that people make. Changing a consonant would turn names into words."""
    for index in range(1, len(word)):
        head, letter, tail = word[:index], word[index], word[index + 1 :]
        yield head + tail[:1] + letter + tail[1:]
        yield head + letter * 2 + tail
        if letter == head[-1]:
            yield head + tail
        if len(word) >= 6:
            yield from (head + extra + letter + tail for extra in VOWELS + "chlnrst")
            if letter in VOWELS and tail:
                yield head + tail
                yield from (head + vowel + tail for vowel in VOWELS)
