"""Open text, tagged by larger pipelines. A tag is kept only where all of them agree."""

import gzip
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from offline_counts.builder.wordnet import ARTIFACT, FOOD, WordNet
from ttp_assist.meaning.training.priors import class_shares
from ttp_assist.meaning.training.treebank import Sentence, folded

# The teachers take "Peel potatoes" for a noun phrase, but not "You should peel potatoes".
ORDER_FRAME = "You should "
THING_FRAME = "It is "
_SENTENCE_END = re.compile(r"(?<=[a-z)][.!?]) +")


def taught_corpora(
    data: Path, wordnet: WordNet, teachers: Sequence[Language]
) -> dict[str, list[Sentence]]:
    def label(texts: Iterable[str], frame: str = "") -> list[Sentence]:
        return _labelled(teachers, sorted(set(texts)), frame)

    steps = [
        sentence
        for line in _lines(data / "texts" / "bulk-steps-open.txt.gz")
        for sentence in _SENTENCE_END.split(line)
    ]
    orders = {step for step in steps if _starts_with_verb(wordnet, step)}
    synsets = wordnet.synsets.values()
    examples = (text for synset in synsets for text in synset.examples if text.count(" ") > 1)
    # A verb's definition reads as an order: "remove the skin from".
    actions = (s.definition.split(";")[0] for s in synsets if s.part == "verb")
    things = (s.definition.split(";")[0] for s in synsets if s.topic in (ARTIFACT, FOOD))
    captions = _lines(data / "picturability" / "coco_val2017_captions.txt.gz")
    return {
        "steps": label((order[0].lower() + order[1:] for order in orders), ORDER_FRAME)
        + label(set(steps) - orders),
        "examples": label(examples),
        "actions": label((text for text in actions if "(" not in text), ORDER_FRAME),
        "things": label((text for text in things if "(" not in text), THING_FRAME),
        "captions": label(captions),
    }


def _lines(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [" ".join(line.split()) for line in file if line.strip()]


def _starts_with_verb(wordnet: WordNet, step: str) -> bool:
    first = step.split()[0].lower().strip(",")
    return first not in ("while", "well", "last") and class_shares(wordnet, first)["VB"] > 0


def _labelled(teachers: Sequence[Language], texts: list[str], frame: str) -> list[Sentence]:
    split = [[token.text for token in teachers[0].make_doc(frame + text)] for text in texts]
    opinions = [_opinion(teacher, split) for teacher in teachers]
    sentences = []
    for docs in tqdm(zip(*opinions, strict=True), "Labelling", len(split), mininterval=5):
        tagged = [
            (tokens[0].text, tokens[0].tag_ if len({t.tag_ for t in tokens}) == 1 else "")
            for tokens in zip(*docs, strict=True)
            if not tokens[0].is_space
        ][len(frame.split()) :]
        if tagged and (frame != ORDER_FRAME or tagged[0][1] in ("VB", "RB")):
            sentences.append(folded(tagged))
    return sentences


def _opinion(teacher: Language, split: list[list[str]]) -> Iterator[Doc]:
    return teacher.pipe(Doc(teacher.vocab, words=words) for words in split)
