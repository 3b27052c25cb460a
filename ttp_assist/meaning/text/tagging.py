"""Text -> sentences of words that know their class and base form."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from ttp_assist.meaning.english.phrases import CUES
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.tagger import tag
from ttp_assist.meaning.text.lemmas import forms, lemma
from ttp_assist.meaning.text.sentences import Sentence, split_sentences
from ttp_assist.meaning.text.words import Word, split_words

SENTENCES_REMEMBERED = 1000


@dataclass(frozen=True, slots=True)
class Tagged:
    source: Sentence
    words: tuple[Word, ...]


def tagged_sentences(text: str, lexicon: Lexicon) -> list[Tagged]:
    return tagged_texts([text], lexicon)[0]


def tagged_texts(texts: Sequence[str], lexicon: Lexicon) -> list[list[Tagged]]:
    """Several texts in one call of the tagger, since a call costs more than a sentence does."""

    def worth_mending(word: str) -> bool:
        """Never into a medicine: a drug's name is not ours to correct."""
        senses = [sense for form in forms(word) for sense in lexicon.senses(form)]
        drug = any("medicine" in sense.traits and sense.broader for sense in senses)
        return not drug and (bool(senses) or word in CUES.vocabulary)

    split = [
        [(s, words) for s in split_sentences(text) if (words := split_words(s.text, worth_mending))]
        for text in texts
    ]
    tags = iter(_tags([_with_hyphens(words) for sentences in split for _, words in sentences]))
    return [
        [Tagged(sentence, tuple(_tagged(words, next(tags)))) for sentence, words in sentences]
        for sentences in split
    ]


def _tags(sentences: list[tuple[str, ...]]) -> list[list[str]]:
    """An editor sends its whole text at each key, so only new sentences go to the tagger."""
    slots = {sentence: _slot_for_tags(sentence) for sentence in sentences}
    new = [sentence for sentence, slot in slots.items() if not slot]
    for sentence, tags in zip(new, tag(new), strict=True):
        slots[sentence][:] = tags
    return [slots[sentence] for sentence in sentences]


@lru_cache(SENTENCES_REMEMBERED)
def _slot_for_tags(_sentence: tuple[str, ...]) -> list[str]:
    return []


def _with_hyphens(words: list[Word]) -> tuple[str, ...]:
    """The tagger learnt from text that has them."""
    spelt = (("-", word.text) if word.hyphenated else (word.text,) for word in words)
    return tuple(chain.from_iterable(spelt))


def _tagged(words: list[Word], tags: list[str]) -> list[Word]:
    remaining = iter(tags)
    result = []
    for word in words:
        if word.hyphenated:
            next(remaining)
        found = next(remaining)
        result.append(
            Word(word.text, word.start, word.end, word.hyphenated, found, lemma(word.text, found))
        )
    return result
