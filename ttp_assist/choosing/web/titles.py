"""Whether a photo's title says that it is a photo of the word."""

import re
from itertools import takewhile

from ttp_assist.choosing.web.words import WORDS

MERE_MENTION = 0.1
_END_OF_OPENING = re.compile(r"[,:;(|]| [-–—] ")


def title_match(phrase: str, title: str) -> float:
    """1 for "Anvil in a forge", 0.5 for "Old anvil", little for "Anvil Rock" or "Cat on anvil"."""
    named = re.compile(rf"\b{re.escape(phrase)}(e?s)?\b")
    opening = _END_OF_OPENING.split(title.removeprefix("File:"))[0]
    subject = list(takewhile(lambda word: word not in WORDS["after_subjects"], _words(opening)))
    size = len(phrase.split())
    if named.fullmatch(" ".join(subject[-size:])):
        return size / len(subject)
    return MERE_MENTION if named.search(" ".join(_words(title))) else 0.0


def _words(title: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", title.lower())
    return [word for word in words if word not in WORDS["title_fillers"]]
