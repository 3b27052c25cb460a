"""python -m ttp_assist.choosing.web.vocabulary_builder [WORDNET]"""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

import click

from offline_counts import is_dictionary_word, is_health_term, picturability, text_frequency
from offline_counts.builder import wordnet as topics
from offline_counts.builder.wordnet import DEFAULT_FOLDER, Sense, WordNet
from ttp_assist.choosing.web.vocabulary import FOOD, ONE_MEANING, SEVERAL_MEANINGS, TABLE

PICTURABLE = 0.6
PLAIN_PHRASE = re.compile(r"[a-z]{3,}( [a-z]+){0,2}")
NATURAL_OBJECT = 17
THINGS = {topics.ANIMAL, topics.ARTIFACT, topics.FOOD, topics.PLANT, NATURAL_OBJECT}
# WordNet's verbs of change, competition, eating, touching, making and moving.
ACTIONS = {30, 33, 34, 35, 36, 38}
# A definition that shows a word to be intimate or medical, though it is not the name of a disease.
INTIMATE = re.compile(
    r"\b(medic|patient|surg[ei]|disease|drug|therap|hospital|invalid|disab|handicap|sex|erotic"
    r"|penis|vagin|breasts|urin|defecat|excre|toilet|menstru|obscene|offensive|suicide|kill\b"
    r"|execution|underwear|underpants|undergarment|vibrating)"
)
# Under this Zipf frequency, a word's second sense is nearly always close to its first, or unused.
RARE = 3.1


def rows(wordnet: WordNet) -> Iterator[str]:
    for (phrase, part), senses in sorted(wordnet.lemmas.items()):
        shown = {"noun": THINGS, "verb": ACTIONS}.get(part, set())
        if (
            PLAIN_PHRASE.fullmatch(phrase)
            and senses[0].synset.topic in shown
            and not senses[0].is_name
            and not any(
                sense.synset.topic == topics.PERSON for sense in senses[:2] if sense.is_name
            )
            and not any(INTIMATE.search(sense.synset.definition) for sense in senses[:3])
            and is_dictionary_word(phrase)
            and not is_health_term(phrase)
            and picturability(phrase) >= PICTURABLE
        ):
            meanings = ONE_MEANING if _is_plain(senses) else SEVERAL_MEANINGS
            yield f"{phrase}\t{part}\t{meanings}\n"
            if any(sense.synset.topic == topics.FOOD for sense in senses):
                yield f"{phrase}\t{FOOD}\t{meanings}\n"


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
@click.argument(
    "wordnet",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=DEFAULT_FOLDER,
)
def main(wordnet: Path) -> None:
    """Rebuild the list of words that may be sent, from WordNet's database files."""
    TABLE.write_bytes(gzip.compress("".join(rows(WordNet(wordnet))).encode(), mtime=0))


if __name__ == "__main__":
    main()
