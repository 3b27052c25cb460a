"""One action or statement, with how it hangs on the others."""

from dataclasses import dataclass, field

from ttp_assist.meaning.units.unit import VERDICTS, Unit, has_role

# Cues that make a statement with no verb: "no dogs", "caution: steps".
OPENERS = frozenset(
    {"not", "no", "nobody", "avoid", "please", "away", "beware", "warning", "may-contain"}
)


@dataclass(eq=False, slots=True)
class Clause:
    """`link` is the subordinator's role, `aside` in brackets, or empty for a main clause.

    `joint` is what ties it to the clause before: and, or, comma, then, but, break or colon.
    """

    link: str = ""
    joint: str = ""
    opener: Unit | None = None
    follows: Clause | None = None  # the clause that it is coordinated with, or set inside
    fronted: bool = False  # it comes before its main clause
    introduces: bool = False  # it ends at a colon
    units: list[Unit] = field(default_factory=list)

    @property
    def terms(self) -> list[Unit]:
        return [unit for unit in self.units if unit.is_term]

    @property
    def has_content(self) -> bool:
        return any(unit.is_content for unit in self.units)

    @property
    def has_predicate(self) -> bool:
        return any(unit.is_finite or unit.role in VERDICTS for unit in self.units)

    @property
    def is_negated(self) -> bool:
        return any(unit.is_banned or unit.role in ("not", "no", "nobody") for unit in self.units)

    @property
    def is_statement(self) -> bool:
        """Whether it could stand alone, as "no dogs" can and "dogs" cannot."""
        return self.has_predicate or has_role(self.units, *OPENERS)

    @property
    def ends_in_bare_verb(self) -> bool:
        """True of "wash", but not of "wash your hands", though that is one unit too."""
        if not (self.units and self.units[-1].is_verb and len(self.terms) == 1):
            return False
        return not any(word.tag[:2] in ("NN", "JJ") for word in self.units[-1].words[1:])
