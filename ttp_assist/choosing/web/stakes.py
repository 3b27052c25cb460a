"""What is at stake in each sentence, read from its words: the paper's method makes no marks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clipart_db.lexicon import Sense
from offline_counts import is_health_term, text_frequency
from ttp_assist.board import Kind
from ttp_assist.choosing.web.words import WORDS
from ttp_assist.meaning.english.phrases import CUES
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.medicine import is_about_medicine
from ttp_assist.meaning.text.lemmas import forms
from ttp_assist.meaning.text.tagging import Tagged
from ttp_assist.meaning.text.words import Word

MEDICAL = {"health", "medicine", "body"}
# From this Zipf frequency, a word that the lexicon has in a harmless sense is taken in that sense.
COMMON = 4.2
SHORTEST_DRUG_NAME = 5


class Stakes(NamedTuple):
    sentence: Tagged
    grave: bool  # a rule, a warning or a statement about allergens
    medical: bool


def stakes(sentences: Sequence[Tagged], kind: Kind, lexicon: Lexicon) -> Iterator[Stakes]:
    """A heading speaks for the lines under it, and any line of a sign for the whole sign."""
    graves = [_is_grave(sentence.words, lexicon) for sentence in sentences]
    whole_sign = kind == "sign" and any(graves)
    grave_heading = medical_heading = False
    for sentence, grave in zip(sentences, graves, strict=True):
        words = sentence.words
        medical = is_about_medicine(words) or any(_is_medical(w, kind, lexicon) for w in words)
        if sentence.source.text.endswith(":"):
            grave_heading, medical_heading = grave, medical
        yield Stakes(sentence, grave or grave_heading or whole_sign, medical or medical_heading)


def _usual_senses(word: Word, lexicon: Lexicon) -> list[Sense]:
    senses = (sense for form in forms(word.text) for sense in lexicon.senses(form))
    return [sense for sense in senses if not (sense.near or sense.kinds)]


def _is_medical(word: Word, kind: Kind, lexicon: Lexicon) -> bool:
    """A catheter or an eye is. Away from a menu, a word that no list has may be a drug."""
    if word.lemma in WORDS["working_parts"]:
        return False
    if not WORDS["leaflet_words"].isdisjoint(forms(word.text)):
        return True
    senses, frequency = _usual_senses(word, lexicon), text_frequency(word.text)
    if senses and all(sense.traits & MEDICAL for sense in senses):
        return True
    if any(sense.traits - MEDICAL for sense in senses) or (senses and frequency >= COMMON):
        return False
    unknown = not (senses or frequency) and len(word.text) >= SHORTEST_DRUG_NAME
    if unknown and word.text.isalpha() and kind != "menu":
        return True
    return word.tag.startswith(("NN", "JJ")) and is_health_term(word.text)


def _is_grave(words: Sequence[Word], lexicon: Lexicon) -> bool:
    texts = [word.text for word in words]
    cues = (CUES.match(texts, start) for start in range(len(texts)))
    senses = (sense for word in words for sense in _usual_senses(word, lexicon))
    return (
        any(cue and cue[0] in WORDS["grave_cues"] for cue in cues)
        or any(sense.traits & WORDS["grave_traits"] for sense in senses)
        or any(text in WORDS["allergy_words"] for text in texts)
    )
