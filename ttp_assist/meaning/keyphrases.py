"""Keyphrases as Zhu et al. (2007) published them: no verbs, negation, numbers or order."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from offline_counts import paper_picturability
from ttp_assist.board import Kind, Tile
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.ideas.ranking import text_rank
from ttp_assist.meaning.kind import kind_of
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.text.tagging import tagged_sentences
from ttp_assist.meaning.text.words import Word
from ttp_assist.meaning.values import Idea, Meaning, Mention

KEYWORDS = 20
PICTURABLE = 0.5

Phrase = tuple[Word, ...]


def keyphrases(text: str, lexicon: Lexicon, kind: Kind | None = None) -> Meaning:
    sentences = tagged_sentences(text, lexicon)
    words = [word for sentence in sentences for word in sentence.words]
    candidates = ((index, word.lemma) for index, word in enumerate(words) if _is_candidate(word))
    ranks = text_rank(candidates, paper_picturability)
    keywords = set(sorted(ranks, key=lambda word: -ranks[word])[:KEYWORDS])
    found = [list(_merged(sentence.words, keywords)) for sentence in sentences]
    remaining = _outermost({_lemmas(phrase) for phrases in found for phrase in phrases})
    best = max(ranks.values(), default=1.0)
    ideas = []
    for sentence, phrases in zip(sentences, found, strict=True):
        mentions = []
        for phrase in phrases:
            if _lemmas(phrase) in remaining:
                remaining.remove(_lemmas(phrase))
                rank = fmean(ranks[word.lemma] for word in phrase) / best
                mentions.append(_mention(phrase, sentence.source.text, rank, lexicon))
        ideas.append(Idea(sentence.source.text, tuple(mentions)))
    return Meaning(kind or kind_of(sentences, lexicon), tuple(ideas))


def _is_candidate(word: Word) -> bool:
    spelt = word.text.isalpha() and word.lemma not in word_set("stop_words")
    return spelt and word.tag.startswith(("NN", "JJ"))


def _lemmas(phrase: Phrase) -> str:
    return " ".join(word.lemma for word in phrase)


def _merged(words: Sequence[Word], keywords: set[str]) -> Iterator[Phrase]:
    """Runs of keywords that stay picturable together, and have a noun."""
    phrase: Phrase = ()
    for word in (*words, Word("", 0, 0)):
        chosen = _is_candidate(word) and word.lemma in keywords
        if chosen and paper_picturability(_lemmas((*phrase, word))) > PICTURABLE:
            phrase += (word,)
            continue
        if any(part.tag.startswith("NN") for part in phrase):
            yield phrase
        phrase = (word,) if chosen else ()


def _outermost(phrases: set[str]) -> set[str]:
    inner = {
        " ".join(words[start:end])
        for words in map(str.split, phrases)
        for start in range(len(words))
        for end in range(start + 1, min(start + KEYWORDS, len(words)) + 1)
        if end - start < len(words)
    }
    return phrases - inner


def _mention(phrase: Phrase, sentence: str, rank: float, lexicon: Lexicon) -> Mention:
    """The library is searched by label alone: the whole phrase, or else its last words."""
    labels = (_lemmas(phrase[start:]) for start in range(len(phrase)))
    senses = (sense for label in labels for sense in lexicon.senses(label))
    usual = (sense for sense in senses if sense.concept and not sense.near and not sense.kinds)
    concept = next((sense.concept for sense in usual if sense.word_class != "verb"), None)
    words = sentence[phrase[0].start : phrase[-1].end]
    tile = Tile(words, _lemmas(phrase), words.lower(), rank=round(rank, 3), why="a keyphrase")
    return Mention(tile, concept, essential=True)
