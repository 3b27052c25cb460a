"""A sentence -> its words, in one plain spelling each."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from offline_counts import is_dictionary_word
from ttp_assist.meaning.english import paired, table, word_set
from ttp_assist.meaning.english.phrases import Phrases
from ttp_assist.meaning.text.punctuation import missing_comma, ticks_follow_their_words
from ttp_assist.meaning.text.sentences import plain
from ttp_assist.meaning.text.spelling import mended, split_joined

TOKEN = re.compile(
    r"""(?P<every>\bq\.?\s?(?P<gap>\d+(?:-\d+)?)\.?\s?(?P<unit>hrs?|h|d|wk|w)\b\.?)
      | (?P<dotted>\b(?:[a-z]\.){1,3}[a-z]\b\.?)
      | (?P<numbered>\bnos?\.\s?(?=\d)|\#(?=\d))
      | (?P<again>\bre-[a-z]{3,})
      | (?P<plus>(?<=\d)\+(?!\s?\d))
      | \bw/o\b | \bw/
      | \d+(?:st|nd|rd|th)\b
      | \d{1,2}:\d\d | \d+/\d+(?![\d.]*\s?ml) | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)
      | \d+(?:\.\d+|,\d\d?(?!\d))? | (?<![\w.])\.\d+ | [¼-¾⅐-⅞]
      | (?!x\d)[^\W\d_¼-¾⅐-⅞]+(?:'[^\W\d_]+)?(?:(?<!\bno)(?<!\brs)(?<!take)\d+\b(?![.,:/]\d))?
      | \S""",
    re.VERBOSE | re.IGNORECASE,
)
IGNORED = frozenset("\"'*_®™©")
_DATA = table("rewrites")
_CONTRACTIONS = paired(_DATA["contractions"]) | paired(_DATA["misspellings"])
_ENDINGS = paired(_DATA["endings"])
_EVERYWHERE = paired(_DATA["everywhere"])
_REWRITTEN = Phrases({phrase: phrase for phrase in _EVERYWHERE})
_PRESCRIPTIONS = paired(_DATA["prescriptions"])
_EVERY_UNITS = paired(_DATA["every_units"])
_TICKS = paired(_DATA["ticks_after"])
_MENU_CODES = paired(_DATA["menu_codes"])


@dataclass(frozen=True, slots=True)
class Word:
    """`start` and `end` point into the sentence; words read from one spelling share them."""

    text: str
    start: int
    end: int
    hyphenated: bool = False  # to the word before
    tag: str = ""
    lemma: str = ""

    @property
    def opens_object(self) -> bool:
        """True of "the", "it" and "your", which show that the word before is a verb."""
        return self.tag in ("DT", "PRP", "PRP$")


def split_words(sentence: str, matters: Callable[[str], bool] | None = None) -> list[Word]:
    """The words of a sentence. Slips are mended only into words that `matters` accepts."""
    words = [word for token in _tokens(plain(sentence)) for word in _respelt(token, matters)]
    words = list(_without_hyphens(list(_rewritten(words)))) if words else []
    if comma := missing_comma([word.text for word in words]):
        words.insert(comma, Word(",", words[comma].start, words[comma].start))
    return words


def _read_as(reading: str, first: Word, last: Word | None = None) -> Iterator[Word]:
    for text in reading.split():
        yield Word(text, first.start, (last or first).end)


def _tokens(sentence: str) -> Iterator[Word]:
    for token in TOKEN.finditer(sentence):
        text = _folded(token[0])
        if token["every"]:
            text = (
                f"every {token['gap'].replace('-', ' to ')} {_EVERY_UNITS[token['unit'].lower()]}"
            )
        elif token["dotted"]:
            text = text.rstrip(".") if text.startswith(("e.g", "i.e")) else text.replace(".", "")
        elif token["again"]:  # In "do not re-use", the "re" must not take the ban.
            joined = text.replace("-", "")
            text = joined if is_dictionary_word(joined) else text.removeprefix("re-")
        elif token["plus"]:
            text = "or more"
        elif token["numbered"]:
            text = "number"
        if text not in IGNORED:
            yield from _read_as(text, Word("", *token.span()))


def _folded(token: str) -> str:
    if token.isascii():
        return token.lower()
    letters = unicodedata.normalize("NFKD", token).casefold()
    spelt = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return spelt.replace("⁄", "/").replace("°", "° ")


def _respelt(word: Word, matters: Callable[[str], bool] | None) -> Iterator[Word]:
    text = word.text
    if text in _CONTRACTIONS:
        yield from _read_as(_CONTRACTIONS[text], word)
    elif "'" in text and (ending := next(filter(text.endswith, _ENDINGS), None)):
        yield from _read_as(f"{text.removesuffix(ending)} {_ENDINGS[ending]}", word)
    elif text in _EVERYWHERE:
        yield word
    elif matters and (meant := mended(text, matters)) != text:
        yield replace(word, text=meant)
    elif len(pieces := split_joined(text)) > 1:
        start = word.start
        for piece in pieces:
            yield from _read_as(
                _CONTRACTIONS.get(piece, piece), Word("", start, start + len(piece))
            )
            start += len(piece)
    else:
        yield word


def _rewritten(words: list[Word]) -> Iterator[Word]:
    texts = [word.text for word in words]
    prescribed = any(text[0].isdigit() or text in word_set("prescribing") for text in texts)
    ticked = ticks_follow_their_words(texts)
    index = 0
    while index < len(words):
        word, end = words[index], index + 1
        if ticked and word.text in _TICKS:
            yield from _read_as(_TICKS[word.text], word)
        elif found := _REWRITTEN.match(texts, index):
            phrase, end = found
            yield from _read_as(_EVERYWHERE[phrase], word, words[end - 1])
        elif prescribed and word.text in _PRESCRIPTIONS:
            yield from _read_as(_PRESCRIPTIONS[word.text], word)
        elif _is_menu_code(texts, index):
            yield from _read_as(f"; {_MENU_CODES[word.text]} ;", word)
        else:
            yield word
        index = end


def _is_menu_code(texts: list[str], index: int) -> bool:
    if texts[index] not in _MENU_CODES:
        return False
    before, after = texts[max(index - 1, 0)], "".join(texts[index + 1 : index + 2])
    bracketed = before in ("(", "[", ",", "/") and after in (")", "]", ",", "/")
    return bracketed or (len(texts[index]) > 1 and texts[index] != "ve")


def _without_hyphens(words: list[Word]) -> Iterator[Word]:
    """A hyphen inside a word is no punctuation; one between numbers or days is a range."""
    joining = False
    for index, word in enumerate(words):
        if word.text == "-" and 0 < index < len(words) - 1:
            before, after = words[index - 1], words[index + 1]
            if before.end >= word.start and after.start <= word.end and after.text[0].isalpha():
                joining = True
                continue
        yield replace(word, hyphenated=True) if joining else word
        joining = False
