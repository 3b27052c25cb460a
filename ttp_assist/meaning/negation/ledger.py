"""The account of one sentence's negations: what each has denied, and what is still owed."""

from dataclasses import dataclass, field, replace

from ttp_assist.board import Kind
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.clauses.focus import scope
from ttp_assist.meaning.clauses.reach import heads_a_list, points_ahead
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation.denial import Denial, cross, deny
from ttp_assist.meaning.units.unit import COORDINATORS, Unit, has_role, text_at


@dataclass(frozen=True, slots=True)
class Cue:
    """A unit that negates, at its place in a clause."""

    clause: Clause
    index: int

    @property
    def unit(self) -> Unit:
        return self.clause.units[self.index]

    @property
    def before(self) -> list[Unit]:
        return self.clause.units[: self.index]

    @property
    def after(self) -> list[Unit]:
        return self.clause.units[self.index + 1 :]


@dataclass(slots=True)
class Ledger:
    clauses: list[Clause]
    kind: Kind
    running: dict[Clause, Denial] = field(default_factory=dict)  # which "or" may add verbs to
    denied: set[Clause] = field(default_factory=set)
    spent: set[Unit] = field(default_factory=set)  # cues that an earlier cue has dealt with
    pending: Denial | None = None  # found nothing to deny before a colon or the line's end

    def before(self, clause: Clause) -> list[Clause]:
        return self.clauses[: self.clauses.index(clause)]

    def after(self, clause: Clause) -> list[Clause]:
        return self.clauses[self.clauses.index(clause) + 1 :]

    def running_into(self, clause: Clause) -> Denial | None:
        """The denial of a list of verbs that this clause may belong to. "Or" closes a list."""
        earlier = clause.follows
        if not earlier or clause.joint not in COORDINATORS:
            return None
        closed = earlier.joint == "or" and clause.joint == "comma"
        reopened = any(later.joint == "or" for later in self.after(clause)[:1])
        return None if closed and not reopened else self.running.get(earlier)

    def deny(self, cue: Cue, denial: Denial, reach: list[Unit] | None = None) -> None:
        """Applies a cue to `reach`, or else to what follows the cue."""
        clause = cue.clause
        reach = scope(cue.after) if reach is None else reach
        self.denied.add(clause)
        if clause.link in ("if", "when"):  # "If you stop for more than 2 days" sets no limit.
            denial = replace(denial, limits=False)
        described = any(later.link == "which" for later in self.after(clause)[:1])
        if heads_a_list(clause.units, reach, clause.introduces) and not described:
            for unit in clause.terms:
                unit.hidden |= unit.among("passing_verbs") or unit.text in word_set("list_titles")
            self.pending = denial
        elif not deny(reach, denial, cue.before):
            self.place_stranded(clause, reach, denial)
        elif points_ahead(reach) or (clause.introduces and _names_a_class(reach)):
            self.pending = denial  # "Do not touch the following.", "Avoid these triggers:"
        elif self._is_about_label(clause):
            assert clause.follows
            deny(clause.follows.units, denial)

    @staticmethod
    def _is_about_label(clause: Clause) -> bool:
        """True of "children under 12: do not use"."""
        label = clause.follows if clause.joint in ("colon", "break") else None
        bare = clause.ends_in_bare_verb and clause.units[-1].among("aimed_verbs")
        people = label and not label.is_statement and any(u.has("person") for u in label.units)
        return bool(bare and people)

    def place_stranded(self, clause: Clause, reach: list[Unit], denial: Denial) -> None:
        """Finds a home for a negation that has no term in its scope."""
        words = [unit for unit in reach if unit.text[0].isalnum() and unit.role != "auxiliary"]
        if text_at(reach, 0) in word_set("whereabouts") and clause.terms and denial.absent:
            deny(clause.terms, denial)  # "The cat is not here."
        elif words:  # "Not mine", "not on Sundays".
            cross([next((unit for unit in words if unit.quantity), words[-1])], denial)
        elif timed := self._time_after(clause):
            cross(timed, denial)  # "Not before 7."
        elif meant := self._left_unsaid(clause, denial):
            deny(meant, denial)
        elif not any(other.terms for other in self.clauses):
            self.pending = denial
        elif not clause.link and (clause.terms or not denial.absent):
            raise denial.unclear()

    def _time_after(self, clause: Clause) -> list[Unit]:
        if clause.has_content or clause.follows:
            return []
        timed = [other for other in self.after(clause)[:1] if other.link in ("before", "after")]
        return [unit for other in timed for unit in other.units if unit.is_content][:1]

    def _left_unsaid(self, clause: Clause, denial: Denial) -> list[Unit]:
        """What a negation at the end of its clause is about."""
        if clause.terms:  # "Dogs are welcome, but cats are not."
            others = [unit for other in self.clauses if other is not clause for unit in other.units]
            return clause.terms if has_role(others, "permit", "present") else []
        for following in self.after(clause)[:1]:
            if following.link in ("if", "when") and following.terms:
                return following.units  # "Not recommended if pregnant."
        earlier = clause.follows
        contrasts = clause.joint == "comma" and denial.cue in ("not", "never")
        if earlier and earlier.terms and not (earlier.is_statement or contrasts):
            return earlier.units  # "Dogs: not allowed."
        return []


def _names_a_class(reach: list[Unit]) -> bool:
    last = reach[-1]
    vague = last.words[-1].tag == "NNS" and (not last.concept or last.among("general_nouns"))
    return last.mark == "no" and vague
