"""The unit of analysis: a word or phrase with one job in its sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from clipart_db.lexicon import Sense
from ttp_assist.board import Figure, Mark, Relation
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.quantities.quantity import Quantity
from ttp_assist.meaning.text.lemmas import bases
from ttp_assist.meaning.text.words import Word

COORDINATORS = frozenset({"and", "or", "comma"})
NEGATIONS = frozenset(
    {"not", "partly", "no", "nobody", "non", "without", "avoid", "prevent", "away"}
)
HELPERS = frozenset({"auxiliary", "must"})
INGREDIENT_CUES = frozenset({"contains", "may-contain"})
VERDICTS = frozenset({"permit", "suit", "forbid", "require", "present", "missing", "needless"})


@dataclass(eq=False, slots=True)
class Unit:
    """`role` is `term`, `quantity`, a role from cues.toml, or a kind of grammatical word.

    The fields from `mark` on are filled in as the sentence is understood.
    """

    words: list[Word]
    role: str
    lemma: str = ""
    word_class: str = ""
    sense: Sense | None = None
    quantity: Quantity | None = None
    is_name: bool = False
    mark: Mark | None = None
    absent: bool = False
    relation: Relation | None = None
    essential: bool = False
    hidden: bool = False
    stays_words: bool = False  # its picture would mislead here
    covers: list[Unit] = field(default_factory=list)  # hidden units that its tile speaks for
    lead: list[Word] = field(default_factory=list)  # the words of its relation: "before"
    held: Unit | None = None
    reasons: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def tag(self) -> str:
        return self.words[0].tag

    @property
    def is_term(self) -> bool:
        return self.role == "term"

    @property
    def is_content(self) -> bool:
        return self.role in ("term", "quantity")

    @property
    def is_verb(self) -> bool:
        return self.word_class == "verb"

    @property
    def is_noun(self) -> bool:
        return self.word_class == "noun"

    @property
    def is_adverb(self) -> bool:
        return self.role == "glue" and self.text.endswith("ly")

    @property
    def is_gerund(self) -> bool:
        return self.is_verb and self.tag == "VBG"

    @property
    def is_base_verb(self) -> bool:
        return self.is_verb and self.tag in ("VB", "VBP")

    @property
    def is_finite(self) -> bool:
        if self.role in HELPERS:
            return self.text not in ("be", "been", "being")
        return self.is_verb and self.tag in ("VB", "VBP", "VBZ", "VBD")

    @property
    def is_ruling(self) -> bool:
        return self.role == "must" or self.text in word_set("ruling")

    @property
    def concept(self) -> str | None:
        return self.sense.concept if self.sense and not self.stays_words else None

    @property
    def figure(self) -> Figure | None:
        return self.quantity.figure if self.quantity else None

    @property
    def is_drug(self) -> bool:
        """A medicine by its own name, which has only the picture of any medicine."""
        return bool(self.sense and self.sense.broader and self.has("medicine"))

    @property
    def is_age(self) -> bool:
        return bool(self.figure and self.figure.kind == "age")

    @property
    def is_banned(self) -> bool:
        return self.mark == "no" and not self.absent

    def refigure(self, figure: Figure) -> None:
        assert self.quantity
        self.quantity = replace(self.quantity, figure=figure)

    def has(self, *traits: str) -> bool:
        return bool(self.sense and not self.sense.traits.isdisjoint(traits))

    def among(self, word_list: str) -> bool:
        listed = word_set(word_list)
        if self.lemma in listed:
            return True
        return self.word_class == "noun" and not listed.isdisjoint(bases(self.lemma, "plural"))

    def absorb(self, *others: Unit) -> None:
        for other in others:
            other.hidden = True
            self.covers += [other, *other.covers]

    def set_mark(self, mark: Mark, reason: str, *, absent: bool = False) -> None:
        self.mark, self.absent, self.essential, self.hidden = mark, absent, True, False
        self.reasons.append(reason)


def has_role(units: Iterable[Unit], *roles: str) -> bool:
    return any(unit.role in roles for unit in units)


def role_at(units: Sequence[Unit], index: int) -> str:
    return units[index].role if 0 <= index < len(units) else ""


def text_at(units: Sequence[Unit], index: int) -> str:
    return units[index].text if 0 <= index < len(units) else ""
