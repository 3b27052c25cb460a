"""Tagged words -> units: quantities, cues, the lexicon's phrases and single words."""

from collections.abc import Sequence
from dataclasses import replace

from clipart_db.lexicon import Sense
from offline_counts import is_dictionary_word
from ttp_assist.board import Kind
from ttp_assist.meaning.english import table, word_set
from ttp_assist.meaning.lemmas import bases, forms, lemma
from ttp_assist.meaning.names import is_name
from ttp_assist.meaning.phrases import Phrases
from ttp_assist.meaning.quantities import Quantities
from ttp_assist.meaning.senses import EDIBLE, Choice, Senses
from ttp_assist.meaning.spelling import is_drug_name
from ttp_assist.meaning.units import COORDINATORS, NEGATIONS, VERDICTS, Lexicon, Unit
from ttp_assist.meaning.words import Word

CUES = Phrases(table("cues"))
PUNCTUATION = (
    dict.fromkeys(";.!?—-|•·", "break")
    | dict.fromkeys("([", "open")
    | dict.fromkeys(")]", "close")
    | {",": "comma", ":": "colon"}
)
# A phrase of the lexicon may not swallow these, unless it says what they would have said.
GUARDED = NEGATIONS | VERDICTS | {"must", "if", "unless", "except", "before", "after", "until", "free"}
CLASSES = {"NN": "noun", "VB": "verb", "JJ": "adj", "FW": "noun"}
SHIELDING_REACH = 7


def chunk(words: Sequence[Word], kind: Kind, lexicon: Lexicon) -> list[Unit]:
    return _Chunker(words, kind, lexicon).units()


def is_dish(words: Sequence[Word], kind: Kind) -> bool:
    """Whether a line of a menu names food, rather than addressing the diner."""
    addressing = {"please", "we", "you", "your", "our", "us", "is", "are", "will", "ask"}
    text = [word.text for word in words]
    return kind == "menu" and (addressing.isdisjoint(text) or "served" in text or "choice" in text)


class _Chunker:
    def __init__(self, words: Sequence[Word], kind: Kind, lexicon: Lexicon) -> None:
        self.words, self.kind, self.lexicon = list(words), kind, lexicon
        self.texts = [word.text for word in words]
        self.dish = is_dish(words, kind)
        self.senses = Senses(self.words, kind, lexicon)
        self.quantities = Quantities(words, kind)
        self.found: list[Unit] = []
        self.particles: set[int] = set()
        self.closures: dict[int, Choice] = {}

    def units(self) -> list[Unit]:
        index = 0
        while index < len(self.words):
            unit = self._unit(index)
            if self.dish and unit.is_term and unit.sense and not _belongs_on_a_menu(unit):
                unit.sense = None
            self.found.append(unit)
            index += len(unit.words)
        return self.found

    def _unit(self, start: int) -> Unit:
        """The longest reading; of equals a cue, then a quantity, then a phrase."""
        if start in self.particles:
            return Unit([self.words[start]], "glue")
        if start in self.closures:
            return self._term(start, start + 1, self.closures[start], "adj")
        cue = self._cue(start)
        readings = [cue, self._quantity(start), self._phrase(start, cue)]
        if found := [unit for unit in readings if unit]:
            return max(found, key=lambda unit: len(unit.words))
        return self._single(start)

    def _cue(self, start: int) -> Unit | None:
        word = self.words[start]
        role, end = CUES.match(self.texts, start) or ("", start + 1)
        if self.texts[start : start + 3] == ["if", "not", ","] or self.texts[start:] in (["or", "not"], ["or", "not", "."], ["or", "not", "?"]):
            role, end = "filler", start + 2
        elif word.text in word_set("order_verbs") and self._is_food_order(start):
            role = "without"
        elif word.text in word_set("shielding_words") and self._shielded(start):
            role, end = "away", start + 1 + (self.texts[start + 1 : start + 2] in (["of"], ["from"]))
        elif not role:
            role = self._grammatical_link(start)
        elif word.text == "apart" and self.found and self.found[-1].quantity:
            role = "filler"  # "two hours apart from milk"
        elif role in ("warning", "permit", "require", "present", "until") and start and self._modifies(start, end):
            return None  # "essential oil", "a warm welcome"
        return Unit(self.words[start:end], role, word.text) if role else None

    def _is_food_order(self, start: int) -> bool:
        named = self.found and not any(unit.is_base_verb for unit in self.found) and any(u.has("food") for u in self.found)
        return bool(named) and self.texts[start + 1 : start + 2] == ["the"]

    def _grammatical_link(self, start: int) -> str:
        word, following = self.words[start], self.words[start + 1 : start + 5]
        subject = bool(following) and following[0].text in word_set("subjects") | {"it", "this"}
        if word.text == "that" and (word.tag != "DT" or subject):
            return "which"
        if word.text in ("as", "so") and (subject or any(w.tag == "MD" for w in following)):
            return "because"
        if word.text == "like" and word.tag == "IN" and self.kind != "story":
            return "like"
        return ""

    def _modifies(self, start: int, end: int) -> bool:
        before = self.words[start - 1].tag if start else ""
        following = self.words[end].tag if end < len(self.words) else ""
        adjective = self.words[start].tag == "JJ" and following.startswith("NN")
        return before in ("DT", "PRP$") and self.texts[start - 1] != "no" or (
            adjective and not before.startswith(("NN", "RB", "VB"))
        )

    def _shielded(self, start: int) -> bool:
        for word in reversed(self.words[max(start - SHIELDING_REACH, 0) : start]):
            if word.lemma in word_set("shielding_verbs") and word.tag.startswith("VB"):
                return word.lemma != "stop" or self.texts[start] == "from"
            if word.text in PUNCTUATION or word.tag in ("IN", "TO", "VB", "VBG"):
                break
        return False

    def _quantity(self, start: int) -> Unit | None:
        quantity = self.quantities.read(start)
        if not quantity:
            return None
        words = self.words[start : quantity.end]
        if quantity.figure.kind == "day-strip" and any(u.role in NEGATIONS for u in self.found):
            return None  # Beside a ban, a ticked night would read as permission.
        limit = "limit" in self.texts[max(start - 2, 0) : start]  # "speed limit: 10"
        if limit and not quantity.figure.bound and quantity.figure.kind != "clock":
            quantity = replace(quantity, figure=replace(quantity.figure, bound="at-most"))
        counts = any(word.tag == "NNS" or word.lemma in word_set("dose_forms") for word in self.words[quantity.end :][:1])
        if self.found and self.found[-1].among("numbering") and quantity.figure.kind == "count":
            label = self.found[-1]
            if label.is_term and len(quantity.numbers) == 1 and not quantity.figure.bound and (not counts or label.lemma == "number"):
                # "Day 2" and "No. 5" count nothing, so they stay words.
                named = Unit(words, "term", label.lemma, "noun", is_name=True, reasons=["a label"])
                named.absorb(label)
                named.essential = self.kind == "medicine"
                named.hidden = label.lemma == "number"
                return named
        if words[0].text == "one" and (self.kind == "story" or (not start and len(words) == 2 and words[1].text == "day")):
            return None  # "one day", "one of them"
        return Unit(words, "quantity", quantity.figure.unit, quantity=quantity)

    def _phrase(self, start: int, cue: Unit | None) -> Unit | None:
        for end, choice in self.senses.phrases(start):
            if self._is_closure(start, end):
                self.closures[end - 1] = choice
            elif self._may_cover(start, end, choice.sense):
                return self._term(start, end, choice, choice.sense.word_class)
        if not cue and (split := self.senses.split_phrase(start)):
            self.particles.add(split[0])
            return self._term(start, start + 1, split[1], "verb")
        return None

    def _is_closure(self, start: int, end: int) -> bool:
        """ "Road closed" is read in parts, so that the road is crossed out beside its barrier."""
        return self.texts[end - 1] in word_set("shut") and self.words[start].lemma not in word_set("shielding_verbs")

    def _may_cover(self, start: int, end: int, sense: Sense) -> bool:
        self_contained = sense.concept is None or sense.traits & {"ban", "absent", "own"}
        eaten = self.words[start].lemma in word_set("passing_verbs") and sense.word_class != "noun"
        if eaten and self.words[end - 1].lemma in word_set("necessities"):
            return False  # "Avoid eating food that is spicy" needs its parts.
        leads_on = self.texts[end - 1] in word_set("prepositions") and end < len(self.words) and self.words[end].tag.startswith(("DT", "N", "J", "PRP", "VBN"))
        if leads_on and self.words[start].lemma in word_set("passing_verbs") and (self.words[start].tag == "VBN" or sense.concept is None):
            return False  # "Must not be taken on the escalator."
        if "half" in self.texts[start:end] and sense.word_class == "verb":
            return False  # "Cut in half" keeps its number.
        if self.kind == "medicine" and self._hides_a_dose(start, end):
            return False
        for index in range(start, end):
            role, cue_end = CUES.match(self.texts, index) or ("", 0)
            if self.texts[index] in word_set("shielding_words") and self._shielded(index):
                role = role or "away"
            inner = role in ("before", "after") and index > start and self.kind != "medicine"
            if role in GUARDED and (cue_end > end or not (self_contained or inner)):
                return False
        return True

    def _hides_a_dose(self, start: int, end: int) -> bool:
        """ "Half a tablet" and "take this medicine" are read in parts, like any other dose."""
        first, last = self.words[start], self.words[end - 1]
        if first.lemma in word_set("routeless_verbs"):
            return last.lemma in word_set("this_medicine") | word_set("after_take")
        return last.lemma in word_set("dose_forms") and bool(self.quantities.read(start))

    def _term(self, start: int, end: int, choice: Choice | None, word_class: str) -> Unit:
        words = self.words[start:end]
        first = words[0]
        if word_class == "any":
            word_class = "verb" if first.tag.startswith("VB") and not self.dish else "noun"
        if word_class == "verb" and not first.tag.startswith("VB"):
            inflected = "VBG" if first.text.endswith("ing") else "VBZ" if first.text.endswith("s") else "VBN"
            tag = inflected if bases(first.text, "verb") else "VB"
            words[0] = first = replace(first, tag=tag, lemma=lemma(first.text, tag))
        if not choice:
            return Unit(words, "term", first.lemma, word_class)
        sense = choice.sense
        base = sense.phrase
        if word_class == "verb":
            base = " ".join([first.lemma, *base.split()[1:]])
        return Unit(words, "term", base, word_class, sense, reasons=[choice.reason])

    def _single(self, start: int) -> Unit:
        word = self.words[start]
        if role := self._grammatical_role(start):
            return Unit([word], role, word.text)
        word_class = CLASSES.get(word.tag[:2], "")
        if word_class != "verb" and self._must_be_verb(start):
            word_class = "verb"
        elif word_class != "noun" and (self._is_dose_form(start) or self._ends_a_list_of_things(start)):
            word_class, word = "noun", replace(word, tag="NN")
            self.words[start] = word
        leads = not self.found or self.found[-1].role in COORDINATORS | {"no", "break", "then"}
        listed = any(unit.role in ("contains", "may-contain") for unit in self.found)
        food = self.dish or listed or self.texts[start + 1 : start + 2] == ["free"]
        choice = (food and self.senses.as_food(word)) or self.senses.word(word, word_class or "adj", leads and not self.dish)
        for sense in self.lexicon.senses(word.text):
            # A caregiver's photo of Bill, who is not the bill.
            if "name" in sense.traits and (is_name(self.words, start) or not choice):
                return Unit([word], "term", word.text, "noun", sense, is_name=True, reasons=["a name"])
        own = bool(choice and "own" in choice.sense.traits)
        if not word_class and not choice:
            return Unit([word], "glue", word.text)
        if not own and self._is_drug(start, choice):
            sense = Sense(word.text, "noun", "medicine", True, traits=frozenset({"medicine"}))
            return Unit([word], "term", word.text, "noun", sense, reasons=["the name of a medicine"])
        if not own and not self.dish and is_name(self.words, start):
            if not choice or word.tag != "NNP" or is_dictionary_word(word.text):
                return Unit([word], "term", word.text, "noun", is_name=True, reasons=["a name"])
        if choice and choice.sense.word_class != "any" and (self.dish or leads):
            word_class = choice.sense.word_class if word_class != "verb" or self.dish else "verb"
        elif word.text.endswith("ing") and choice and choice.sense.word_class == "verb":
            word_class = "verb"
        unit = self._term(start, start + 1, choice, word_class or "adj")
        if unit.is_verb and (particle := self._particle(start)):
            # A phrasal verb that the lexicon lacks: "put out" is no putting.
            unit.lemma = f"{unit.lemma} {particle}"
            unit.sense = None if unit.has("light") or unit.among("removing_verbs") else unit.sense
            unit.lemma = unit.lemma if unit.among("removing_verbs") else word.lemma
        unit.is_name = own and not is_dictionary_word(word.text)
        return unit

    def _particle(self, start: int) -> str:
        for word in self.words[start + 1 : start + 5]:
            if word.text in ("out", "off", "down", "away"):
                return word.text
            if not word.tag.startswith(("DT", "PRP", "NN", "JJ")):
                break
        return ""

    def _grammatical_role(self, start: int) -> str:
        word = self.words[start]
        if word.text in PUNCTUATION:
            return PUNCTUATION[word.text]
        if word.text in word_set("determiners") or word.tag in ("DT", "PDT", "PRP$"):
            return "determiner"
        following = self.words[start + 1 : start + 4]
        if word.text in word_set("auxiliaries") and not word.tag.startswith("N"):
            does = word.lemma == "do" and not any(w.text in ("not", "you") for w in following[:1])
            return "" if does and following and following[0].tag[:2] != "VB" else "auxiliary"
        if word.lemma == "have" and any(w.tag == "VBN" for w in following[:2]):
            return "auxiliary"
        governs = any(later.tag.startswith(("N", "DT", "PRP")) for later in following[:1])
        if word.text in word_set("prepositions") and (governs or not word.tag.startswith(("N", "J", "RB"))):
            return "preposition"
        if word.tag in ("PRP", "EX", "WP") or word.text in word_set("subjects"):
            return "pronoun"
        return "" if word.text.isalnum() else "glue"

    def _must_be_verb(self, start: int) -> bool:
        """Grammar that the tagger cannot overrule: "do not X", "please X", "crush or X"."""
        if self.dish or not self.found:
            return False
        word, previous = self.words[start], self.found[-1]
        if word.tag.startswith("RB") and word.text.endswith("ly") or word.tag in ("NNS", "CD"):
            return False
        senses = self.lexicon.senses(word.text)
        can_be = any(sense.word_class == "verb" for sense in senses)
        following = self.words[start + 1 : start + 2]
        takes_object = any(later.tag.startswith(("NN", "DT", "PRP", "JJ")) for later in following)
        if previous.text == "be" and not word_set("passing_verbs").isdisjoint(bases(word.text, "verb")):
            return True
        if word.text.endswith("ing") and previous.role in NEGATIONS and takes_object:
            return lemma(word.text, "VBG") in word_set("passing_verbs")
        earlier = self.found[-2] if len(self.found) > 1 else None
        if previous.role == "not" and earlier and earlier.role in ("auxiliary", "must"):
            return not earlier.among("copulas") and (can_be or word.tag[:2] in ("NN", "JJ"))
        if previous.role in ("please", "must") or previous.text == "never":
            return can_be
        if previous.role in COORDINATORS and earlier and earlier.is_base_verb:
            return can_be
        if previous.role in COORDINATORS and takes_object:
            repeated = any(unit.is_base_verb and unit.text == word.text for unit in self.found)
            return repeated or (can_be and following[0].tag in ("DT", "PRP$"))
        return False

    def _is_dose_form(self, start: int) -> bool:
        counted = bool(self.found and self.found[-1].quantity) and self.kind == "medicine"
        return counted and not word_set("dose_forms").isdisjoint(forms(self.texts[start]))

    def _ends_a_list_of_things(self, start: int) -> bool:
        """ "Grease" in "free from oil and grease"."""
        following = self.texts[start + 1 : start + 2]
        if len(self.found) < 3 or self.words[start].tag == "VBG" or not self.found[-2].is_noun:
            return False
        if following and following[0] not in (*PUNCTUATION, "and", "or"):
            return False
        cue = next((u.role for u in reversed(self.found) if u.is_verb or u.role in NEGATIONS), "")
        joint = self.found[-1].role
        listed = cue in ("without", "away") or (cue in ("no", "avoid") and joint == "or")
        senses = self.lexicon.senses(self.texts[start])
        return joint in COORDINATORS and listed and any(s.word_class == "noun" for s in senses)

    def _is_drug(self, start: int, choice: Choice | None) -> bool:
        word = self.words[start]
        if choice or self.kind != "medicine" or not word.text.isalpha():
            return False
        if is_drug_name(word.text) and word.tag[:2] in ("NN", "JJ"):
            return True
        earlier = [other.lemma for other in self.words[max(start - 2, 0) : start]]
        taken = not word_set("routeless_verbs").isdisjoint(earlier[-1:]) or (
            earlier[-1:] == ["of"] and earlier[0] in word_set("dose_forms")
        )
        return taken and len(word.text) > 4 and not is_dictionary_word(word.text)


def _belongs_on_a_menu(unit: Unit) -> bool:
    """Keeps the frog out of toad in the hole, and the lady out of lady fingers."""
    assert unit.sense
    return (
        bool(unit.sense.traits & (EDIBLE | {"own", "absent"}))
        or "menu" in unit.sense.kinds
        or unit.sense.concept in word_set("menu_concepts")
        or unit.sense.concept in word_set("eaten_animals")
        or unit.sense.concept is None
    )
