"""Units -> clauses: one action or statement each, with how it hangs on the others."""

from dataclasses import dataclass, field
from itertools import takewhile

from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import COORDINATORS, NEGATIONS, VERDICTS, Unit, role_at

SUBORDINATORS = frozenset(
    {"if", "unless", "until", "except", "before", "after", "when", "because", "which"}
)
STOPS = frozenset({"break", "colon", "then", "but"})
OPENERS = frozenset(
    {"not", "no", "nobody", "avoid", "please", "away", "beware", "warning", "may-contain"}
)
BOUNDARIES = SUBORDINATORS | STOPS | COORDINATORS | {"open", "close"}


@dataclass(eq=False, slots=True)
class Clause:
    """`link` is the subordinator's role, `aside` in brackets, or empty for a main clause.

    `joint` is what ties it to the clause before: and, or, comma, then, but, break or colon.
    """

    link: str = ""
    joint: str = ""
    opener: Unit | None = None
    follows: "Clause | None" = None  # the clause that it is coordinated with, or set inside
    fronted: bool = False  # it comes before its main clause
    introduces: bool = False  # it ends at a colon
    units: list[Unit] = field(default_factory=list)

    @property
    def terms(self) -> list[Unit]:
        return [unit for unit in self.units if unit.is_term]

    @property
    def has_predicate(self) -> bool:
        return any(unit.is_finite or unit.role in VERDICTS for unit in self.units)

    @property
    def is_statement(self) -> bool:
        """Whether it could stand alone, as "no dogs" can and "dogs" cannot."""
        return self.has_predicate or any(unit.role in OPENERS for unit in self.units)

    @property
    def ends_in_bare_verb(self) -> bool:
        return bool(self.units) and self.units[-1].is_verb and len(self.terms) == 1


def split_clauses(units: list[Unit], dish: bool) -> list[Clause]:
    splitter = _Splitter(units, dish)
    for index in range(len(units)):
        splitter.read(index)
    return [clause for clause in splitter.clauses if clause.units or clause.link]


class _Splitter:
    def __init__(self, units: list[Unit], dish: bool) -> None:
        self.units, self.dish = units, dish
        self.main = self.current = Clause()
        self.clauses = [self.main]
        self.outside_brackets: list[tuple[Clause, Clause]] = []

    def read(self, index: int) -> None:
        unit = self.units[index]
        role = unit.role
        if role == "open":
            self.outside_brackets.append((self.main, self.current))
            self._open(Clause("aside", follows=self.current))
        elif role == "close":
            if self.outside_brackets:
                self.main, self.current = self.outside_brackets.pop()
                if self.main not in self.clauses:
                    self.clauses.append(self.main)
        elif role in STOPS and not (self.outside_brackets and role != "but"):
            if not (self.current.link and not self.current.units):
                self.current.introduces = role == "colon"
                self._open_main(role)
        elif role in SUBORDINATORS or self._is_purpose(index):
            link = role if role in SUBORDINATORS else "because"
            fronted = link != "which" and not any(other.is_content for other in self.main.units)
            self._open(Clause(link, opener=unit, fronted=fronted and not self.main.is_statement))
        elif role in COORDINATORS:
            self._coordinate(index)
        else:
            self._continue(index)

    def _open(self, clause: Clause) -> None:
        self.clauses.append(clause)
        self.current = clause

    def _open_main(self, joint: str) -> None:
        if self.main.units:
            self.main = Clause(joint=joint, follows=self.main)
        else:
            self.clauses.remove(self.main)
        self._open(self.main)

    def _is_purpose(self, index: int) -> bool:
        """True of "to avoid burns", but not of "try to avoid it" or "foods to avoid"."""
        if self.units[index].text != "to" or role_at(self.units, index + 1) not in (
            "avoid",
            "prevent",
        ):
            return False
        led = any(u.role in VERDICTS or u.among("leading_verbs") for u in self.current.units[-2:])
        return not led and role_at(self.units, index + 2) not in ("", "colon", "break")

    def _segment(self, start: int) -> list[Unit]:
        return list(takewhile(lambda unit: unit.role not in BOUNDARIES, self.units[start:]))

    def _coordinate(self, index: int) -> None:
        unit, current = self.units[index], self.current
        segment = self._segment(index + 1)
        set_off = (
            current.opener and role_at(self.units, self.units.index(current.opener) - 1) == "comma"
        )
        if (
            set_off
            and not current.fronted
            and unit.role == "comma"
            and role_at(self.units, index + 1) == "and"
            and not any(u.role == "comma" for u in current.units)
        ):
            self.current = self.main  # "Add the spices, except salt, and the stock."
        elif not segment:
            commanded = any(later.is_base_verb for later in self.units[index:])
            if (
                role_at(self.units, index + 1) in ("if", "when")
                and unit.role == "and"
                and commanded
            ):
                self._open_main("and")
        if not segment:
            return
        first = next((later for later in segment if later.role != "glue"), segment[0])
        commands = first.is_base_verb or first.role in ("please", "avoid") or first.text == "do"
        if current.fronted and unit.role == "comma" and not self._lists_on(index, first, commands):
            self._open_main("comma")
        elif not self._opens_clause(unit.role, segment, first):
            if current.link and unit.role == "comma" and first.quantity:
                self.current = self.main
            self.current.units.append(unit)
        elif current.link == "aside" or (
            current.link and self._extends(unit.role, first, commands)
        ):
            self._open(Clause(current.link, unit.role, follows=current, fronted=current.fronted))
        else:
            self._open_main(unit.role)

    def _lists_on(self, index: int, first: Unit, commands: bool) -> bool:
        """Whether a comma inside "if a, b or c, do d" is one of the list's."""
        if commands or first.role in ("pronoun", "no"):
            return False
        later = self.units[index + 1 :]
        return any(unit.role == "comma" for unit in later) and not first.quantity

    def _extends(self, joint: str, first: Unit, commands: bool) -> bool:
        """Whether a new verb belongs to the subordinate clause that it follows."""
        if self.current.fronted:
            return True
        has_subject = any(unit.text == "you" for unit in self.current.units)
        if commands:
            return joint == "or" and (has_subject or not self.main.has_predicate)
        return first.is_finite and joint != "comma" and first.tag != "VBD" and first.role != "must"

    def _opens_clause(self, joint: str, segment: list[Unit], first: Unit) -> bool:
        current = self.current
        if first.role in OPENERS | {"contains"} or any(u.role == "excepted" for u in segment):
            return bool(current.units)
        if self.dish or not current.units:
            return False
        stated = current.is_statement or (bool(current.link) and self.main.is_statement)
        if first.is_finite or (first.role == "pronoun" and any(u.is_finite for u in segment)):
            # "No food or drink": after "no", a list goes on whatever the tagger says.
            listing = current.units[0].role == "no" and not current.has_predicate
            if listing and first.is_base_verb and (joint == "or" or len(segment) == 1):
                return (
                    joint == "comma" and not first.among("general_nouns") and self._ends_at(segment)
                )
            return stated or (first.is_base_verb and joint != "or")
        own_predicate = any(unit.is_finite or unit.role in VERDICTS | {"only"} for unit in segment)
        if own_predicate and joint != "or":
            closes_list = joint == "and" or not self._ends_at(segment)
            return current.has_predicate or (stated and not closes_list)
        return False

    def _ends_at(self, segment: list[Unit]) -> bool:
        following = self.units.index(segment[-1]) + 1
        return role_at(self.units, following) not in COORDINATORS

    def _continue(self, index: int) -> None:
        unit, current = self.units[index], self.current
        if (
            current.link
            and current.link != "aside"
            and current.units
            and self._ends_subclause(index)
        ):
            if current.fronted or self.main.has_predicate:
                self._open_main("comma")
            else:
                self.current = self.main
        elif self._starts_afresh(index):
            self._open_main("break")
        self.current.units.append(unit)

    def _ends_subclause(self, index: int) -> bool:
        """Finds the main clause where no comma marks it: "if it rains do not go"."""
        unit, current = self.units[index], self.current
        previous = current.units[-1]
        waiting = not self.main.has_predicate
        if unit.role in VERDICTS and waiting and not current.fronted:
            return not any(other.role == "auxiliary" for other in current.units[-3:])
        if previous.role in ("pronoun", "auxiliary", "not", "preposition", "must", *COORDINATORS):
            return False
        commands = (
            unit.role in ("please", "avoid")
            or unit.text in ("do", "never")
            or (unit.is_verb and unit.tag == "VB" and previous.is_content)
        )
        if current.fronted:
            if unit.text in word_set("subjects") and current.has_predicate and previous.is_noun:
                return True
            # In "if the spots do not go, call", the "do" still belongs to the condition.
            awaits_verb = not current.has_predicate and unit.text == "do" and previous.is_noun
            later_main = previous.words[-1].tag == "NNS" or any(
                u.role == "comma" for u in self.units[index:]
            )
            clausal = bool(current.opener and len(current.opener.words) == 1)
            return (commands and not (awaits_verb and later_main and clausal)) or (
                unit.role == "no" and previous.is_content and not previous.is_verb
            )
        if waiting and self.main.terms and unit.role in ("auxiliary", "must", "not"):
            nominal = current.link in ("before", "after", "except", "until", "when")
            return current.has_predicate or (nominal and current.units[0].role != "pronoun")
        return False

    def _starts_afresh(self, index: int) -> bool:
        """Signs leave out their full stops: "DEEP WATER NO DIVING", "NO EXIT USE STAIRS"."""
        unit, current = self.units[index], self.current
        if current.link or not current.units:
            return False
        previous = current.units[-1]
        if not previous.is_content and previous.role not in VERDICTS | {"only", "warning"}:
            return False
        if unit.role == "please" and unit.text != "always":
            return True
        negated = any(other.role in NEGATIONS for other in current.units)
        if unit.role == "no":
            last = role_at(self.units, index + 1) in ("", *BOUNDARIES)
            return not last and (negated or not previous.is_verb or previous.is_gerund)
        if unit.text == "do" or unit.role == "avoid":
            return negated or current.has_predicate or previous.role == "warning"
        orders = (
            unit.is_verb
            and unit.tag == "VB"
            and role_at(self.units, index + 1) not in ("", *VERDICTS)
        )
        return orders and current.units[0].role == "no" and not current.has_predicate
