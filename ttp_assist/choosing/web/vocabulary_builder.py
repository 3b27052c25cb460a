"""python -m ttp_assist.choosing.web.vocabulary_builder"""

import gzip
import re
from collections.abc import Iterator

import click

from offline_counts import is_dictionary_word, is_health_term, picturability, text_frequency
from offline_counts.builder import wordnet as topics
from offline_counts.builder.options import wordnet_option
from offline_counts.builder.wordnet import Sense, WordNet
from ttp_assist.choosing.web.vocabulary import FOOD, ONE_MEANING, SEVERAL_MEANINGS, TABLE
from ttp_assist.choosing.web.words import WORDS

PICTURABLE = 0.6
PLAIN_PHRASE = re.compile(r"[a-z]{3,}( [a-z]+){0,2}")
SHOWN_TOPICS = {
    "noun": {topics.ANIMAL, topics.ARTIFACT, topics.FOOD, topics.PLANT, topics.NATURAL_OBJECT},
    "verb": topics.PHYSICAL_ACTIONS,
}
INTIMATE = re.compile(rf"\b({'|'.join(WORDS['intimate_beginnings'])})")
# Under this Zipf frequency, a word's second sense is nearly always close to its first, or unused.
RARE = 3.1
# The lexicon has the words this common that a picture can show. The rest are vague: "device".
COMMON = 4.5


def rows(wordnet: WordNet) -> Iterator[str]:
    for (phrase, part), senses in sorted(wordnet.lemmas.items()):
        if _can_be_shown(phrase, senses[0]) and not _is_personal(phrase, senses):
            meanings = ONE_MEANING if _is_plain(senses) else SEVERAL_MEANINGS
            yield f"{phrase}\t{part}\t{meanings}\n"
            if any(sense.synset.topic == topics.FOOD for sense in senses):
                yield f"{phrase}\t{FOOD}\t{meanings}\n"


def _can_be_shown(phrase: str, commonest: Sense) -> bool:
    return (
        commonest.synset.topic in SHOWN_TOPICS.get(commonest.synset.part, ())
        and bool(PLAIN_PHRASE.fullmatch(phrase))
        and is_dictionary_word(phrase)
        and text_frequency(phrase) < COMMON
        and picturability(phrase) >= PICTURABLE
    )


def _is_personal(phrase: str, senses: list[Sense]) -> bool:
    """A name, or a word that says something of a person's health or private life."""
    return (
        senses[0].is_name
        or any(sense.is_name and sense.synset.topic == topics.PERSON for sense in senses[:2])
        or bool(INTIMATE.search(phrase))
        or any(INTIMATE.search(sense.synset.definition) for sense in senses[:3])
        or is_health_term(phrase)
    )


def _is_plain(senses: list[Sense]) -> bool:
    """An artichoke is both a plant and a food, and one picture does for both."""
    found = [sense.synset.topic for sense in senses]
    rare = text_frequency(senses[0].lemma) < RARE
    grown = set(found) <= {topics.PLANT, topics.FOOD} or set(found) == {topics.ANIMAL, topics.FOOD}
    alike = set(found) - {topics.BODY} == {found[0]}
    return (
        len(found) == 1
        or (grown and (rare or len(found) == 2))
        or (rare and alike and len(found) == 2)
    )


@click.command()
@wordnet_option
def main(wordnet: WordNet) -> None:
    """Rebuild the list of words that may be sent, from WordNet's database files."""
    TABLE.write_bytes(gzip.compress("".join(rows(wordnet)).encode(), mtime=0))


if __name__ == "__main__":
    main()
