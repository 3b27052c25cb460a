"""Deals a sentence's units out to its clauses."""

from ttp_assist.meaning.clauses import boundaries
from ttp_assist.meaning.clauses.boundaries import STOPS, SUBORDINATORS
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import COORDINATORS, Unit, has_role, role_at


def split_clauses(units: list[Unit], dish: bool) -> list[Clause]:
    splitter = _Splitter(units, dish)
    for index in range(len(units)):
        splitter.read(units[index:])
    return [clause for clause in splitter.clauses if clause.units or clause.link]


class _Splitter:
    """`current` takes the next unit. It is `main`, or a clause that hangs on it."""

    def __init__(self, units: list[Unit], dish: bool) -> None:
        self.units, self.dish = units, dish
        self.main = self.current = Clause()
        self.clauses = [self.main]
        self.outside_brackets: list[tuple[Clause, Clause]] = []

    def read(self, rest: list[Unit]) -> None:
        """Places the first unit of `rest`."""
        unit, role = rest[0], rest[0].role
        if role == "open":
            self.outside_brackets.append((self.main, self.current))
            self._open(Clause("aside", follows=self.current))
        elif role == "close":
            self._close_bracket()
        elif role in STOPS and (role == "but" or not self.outside_brackets):
            if self.current.units or not self.current.link:
                self.current.introduces = role == "colon"
                self._open_main(role)
        elif role in SUBORDINATORS:
            self._open_subclause(role, unit)
        elif boundaries.is_purpose(self.current, rest):
            self._open_subclause("because", unit)
        elif role in COORDINATORS:
            self._coordinate(rest)
        else:
            self._continue(rest)

    def _open(self, clause: Clause) -> None:
        self.clauses.append(clause)
        self.current = clause

    def _open_main(self, joint: str) -> None:
        if self.main.units:
            self.main = Clause(joint=joint, follows=self.main)
        else:
            self.clauses.remove(self.main)
        self._open(self.main)

    def _open_subclause(self, link: str, opener: Unit) -> None:
        fronted = link != "which" and not (self.main.has_content or self.main.is_statement)
        self._open(Clause(link, opener=opener, fronted=fronted))

    def _close_bracket(self) -> None:
        if self.outside_brackets:
            self.main, self.current = self.outside_brackets.pop()
            if self.main not in self.clauses:
                self.clauses.append(self.main)

    def _coordinate(self, rest: list[Unit]) -> None:
        joint, current = rest[0].role, self.current
        segment = boundaries.segment_of(rest[1:])
        if not segment:
            self._coordinate_with_boundary(rest)
            return
        first = boundaries.opening_of(segment)
        commands = first.is_base_verb or first.role in ("please", "avoid") or first.text == "do"
        if current.fronted and _describes_course(segment):
            self._open(Clause(current.link, joint, follows=current, fronted=True))
        elif current.fronted and joint == "comma" and (commands or not _lists_on(first, rest[1:])):
            self._open_main("comma")
        elif not boundaries.joins_a_clause(current, self.main, rest, self.dish):
            if current.link and joint == "comma" and first.quantity:
                self.current = self.main
            self.current.units.append(rest[0])
        elif current.link and self._extends_subclause(joint, first, commands):
            self._open(Clause(current.link, joint, follows=current, fronted=current.fronted))
        else:
            self._open_main(joint)

    def _coordinate_with_boundary(self, rest: list[Unit]) -> None:
        pair = rest[0].role, role_at(rest, 1)
        if pair == ("comma", "and") and self._is_parenthetical(self.current):
            self.current = self.main  # "Add the spices, except salt, and the stock."
        elif pair in (("and", "if"), ("and", "when")) and any(u.is_base_verb for u in rest):
            self._open_main("and")

    def _is_parenthetical(self, clause: Clause) -> bool:
        if not clause.opener or clause.fronted or has_role(clause.units, "comma"):
            return False
        return role_at(self.units, self.units.index(clause.opener) - 1) == "comma"

    def _extends_subclause(self, joint: str, first: Unit, commands: bool) -> bool:
        """Whether a new verb belongs to the subordinate clause that it follows."""
        if self.current.fronted or self.current.link == "aside":
            return True
        if self.current.link == "which" and not self.main.is_statement:
            return joint != "comma"  # "Things which beep and flash are banned."
        if commands:
            has_subject = any(unit.text == "you" for unit in self.current.units)
            return joint == "or" and (has_subject or not self.main.has_predicate)
        return first.is_finite and joint != "comma" and first.tag != "VBD" and first.role != "must"

    def _continue(self, rest: list[Unit]) -> None:
        current = self.current
        if current.units and not current.link:
            if boundaries.starts_afresh(current, rest):
                self._open_main("break")
        elif current.units and current.link != "aside":
            self._leave_subclause(rest)
        self.current.units.append(rest[0])

    def _leave_subclause(self, rest: list[Unit]) -> None:
        if not boundaries.ends_subclause(self.current, self.main, rest):
            return
        if self.current.fronted or self.main.has_predicate:
            self._open_main("comma")
        else:
            self.current = self.main


def _describes_course(segment: list[Unit]) -> bool:
    """In "if they are bad, do not go away or get worse, stop", nobody is told not to go away."""
    words = " ".join(word.text for unit in segment for word in unit.words)
    return words.removeprefix("do not ") in word_set("courses_of_illness")


def _lists_on(first: Unit, later: list[Unit]) -> bool:
    """Whether a comma inside "if a, b or c, do d" is one of the list's."""
    return first.role not in ("pronoun", "no") and not first.quantity and has_role(later, "comma")
