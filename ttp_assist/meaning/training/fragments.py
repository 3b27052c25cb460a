"""Generated imperatives and fragments, which treebanks of running prose lack."""

import random
from collections import defaultdict
from pathlib import Path

from wordfreq import top_n_list, zipf_frequency

from offline_counts.builder.wordnet import ANIMAL, ARTIFACT, BODY, FOOD, PERSON, SUBSTANCE, WordNet
from ttp_assist.meaning.training.priors import class_shares
from ttp_assist.meaning.training.treebank import Sentence

GRAMMAR = Path(__file__).with_name("fragments.txt")
_THINGS = {ANIMAL, ARTIFACT, BODY, FOOD, PERSON, SUBSTANCE}
_BODILY_VERBS = {29, 30, 34, 35, 36, 38}  # body, change, consumption, contact, creation, motion
_FUNCTION_WORD_RANK = 150


class Grammar:
    def __init__(self, wordnet: WordNet) -> None:
        self.rules = _word_lists(wordnet)
        for line in GRAMMAR.read_text("utf-8").splitlines():
            if line and not line.startswith("#"):
                name, choices = line.split(": ", 1)
                self.rules[name] += choices.split(" | ")

    def generate(self, rng: random.Random, rule: str = "TEXT") -> Sentence:
        sentence = []
        for item in rng.choice(self.rules[rule]).split():
            if item.endswith("?") and rng.random() < 0.5:
                continue
            words, _, tag = item.removesuffix("?").rpartition("/")
            if words:
                sentence.append((rng.choice(words.split(",")) or ",", tag))
            else:
                sentence += self.generate(rng, tag)
        return sentence


def _word_lists(wordnet: WordNet) -> dict[str, list[str]]:
    """Rules that choose one word or compound. Commoner words are listed more often."""
    rules: dict[str, list[str]] = defaultdict(list)
    tagged = {}
    for word in filter(str.isalpha, top_n_list("en", 30_000)[_FUNCTION_WORD_RANK:]):
        shares = class_shares(wordnet, word)
        noun = max("NN", "NNS", key=shares.__getitem__)
        topics = [s.synset.topic for s in wordnet.senses(word, ("noun",)) if not s.is_name]
        verbs = wordnet.lemmas.get((word, "verb"))
        choices = {}
        if shares[noun] > 0.3 and topics:
            plural = "S" * (noun == "NNS")
            tagged[word] = f"{word}/{noun}"
            if topics[0] in _THINGS:
                choices["THING" + plural] = noun
            if FOOD in topics[:2]:
                choices["FOOD" + plural] = noun
        if verbs and shares["VB"] > (0.25 if verbs[0].synset.topic in _BODILY_VERBS else 0.6):
            choices["VERB"] = "VB"
        if shares["JJ"] > 0.7:
            tagged[word] = f"{word}/JJ"
            choices["ADJECTIVE"] = "JJ"
        repeats = round(2.5 ** max(0, zipf_frequency(word, "en") - 3))
        for rule, tag in choices.items():
            rules[rule] += [f"{word}/{tag}"] * repeats
    for (lemma, part), (sense, *_) in wordnet.lemmas.items():
        items = [tagged.get(word, "") for word in lemma.split()]
        is_compound = len(items) == 2 and all(items) and "/NN" in items[1]
        if part == "noun" and is_compound and sense.synset.topic in (ARTIFACT, FOOD):
            rule = "FOOD_COMPOUND" if sense.synset.topic == FOOD else "COMPOUND"
            rules[rule].append(" ".join(items))
    return rules
