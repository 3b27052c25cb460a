"""Finds each negation in a sentence, and works out what it denies."""

from ttp_assist.board import Kind
from ttp_assist.meaning.clauses.focus import focus, scope
from ttp_assist.meaning.clauses.reach import (
    SKIPPED,
    before_exemption,
    before_participle,
    heads_a_list,
    listed_absences,
    looks_forward,
    points_ahead,
    subject_of,
)
from ttp_assist.meaning.clauses.splitting import Clause
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.negation import implied, spreading
from ttp_assist.meaning.negation.denial import Denial, Doubt, cross, deny
from ttp_assist.meaning.negation.mood import reports_a_fact, reports_a_lack
from ttp_assist.meaning.units.unit import COORDINATORS, VERDICTS, Unit, role_at, text_at

DENYING_VERDICTS = ("forbid", "missing", "needless")
ABSENT_VERDICTS = ("require", "present", "missing", "needless")


class Negations:
    """Works through a sentence's clauses in order, since a negation may run on to the next."""

    def __init__(self, clauses: list[Clause], kind: Kind) -> None:
        self.clauses, self.kind = clauses, kind
        self.running: dict[Clause, Denial] = {}  # negated verbs, which "or" may add to
        self.denied: set[Clause] = set()
        self.spent: set[Unit] = set()  # cues that an earlier cue has dealt with
        self.pending: Denial | None = None  # found nothing to deny before a colon or the line's end

    def apply(self, inherited: Denial | None) -> None:
        for position, clause in enumerate(self.clauses):
            if self.pending and not clause.link:
                inherited, self.pending = self.pending, None
            if spreading.withholds_guarantee(clause):
                spreading.doubt_absences(self.clauses)
                continue
            for index, unit in enumerate(clause.units):
                if unit not in self.spent:
                    self._cue(clause, index)
            if clause not in self.denied:
                self._spread_into(position, inherited)

    def _spread_into(self, position: int, inherited: Denial | None) -> None:
        clause = self.clauses[position]
        earlier = clause.follows
        if earlier in self.running and clause.joint in COORDINATORS:
            denial = self.running[earlier]
            if spreading.runs_on(
                clause, self.clauses[position + 1 :], denial, earlier.follows in self.running
            ):
                deny(scope(clause.units), denial)
                self.running[clause] = denial
        elif clause.link == "except":
            spreading.exclude(clause, self.clauses[:position])
        elif clause.link == "aside":
            spreading.spread_to_examples(clause)
        elif clause.link == "which" and position:
            spreading.spread_to_description(clause, self.clauses[position - 1])
        elif inherited and not clause.link:
            spreading.spread_to_item(clause, inherited)

    def _cue(self, clause: Clause, index: int) -> None:
        unit = clause.units[index]
        if unit.role == "partly":
            raise Doubt(f"“{unit.text}” cannot be shown as a picture.")
        if unit.role == "not":
            self._not(clause, index)
        elif unit.role in ("no", "nobody"):
            self._no(clause, index)
        elif unit.role in VERDICTS:
            self._verdict(clause, index, negated=False)
        elif unit.role == "without":
            self._without(clause, index)
        elif unit.role == "away":
            self._away(clause, index)
        elif unit.role in ("avoid", "prevent") or implied.says_to_stop(clause.units, index):
            if not index and clause.follows in self.running and clause.joint in COORDINATORS:
                self._stop_after_negation(clause)
                return
            unit.hidden = True
            absent = unit.role == "prevent" or bool(clause.link) or self.kind == "story"
            self._deny(clause, index, Denial(unit.text, absent))
        elif unit.text == "too" and text_at(clause.units, index + 2) == "to":
            cross(
                focus(scope(clause.units[index + 2 :])), Denial("too", absent=True)
            )  # "Too hot to drink."
        elif unit.text in word_set("shut") and self.kind != "story":
            implied.mark_closure(clause.units, index)
        else:
            implied.widen_ban(clause.units, index)

    def _stop_after_negation(self, clause: Clause) -> None:
        """In "do not skip doses or stop treatment", it is the stopping that is forbidden."""
        assert clause.follows
        cue, denial = clause.units[0], self.running[clause.follows]
        if clause.joint == "or":
            cross([cue], denial)
            self.running[clause] = denial
            self.denied.add(clause)
        elif cue.is_term:
            if clause.joint == "and" or not any(other.joint == "or" for other in self.clauses):
                raise denial.unclear()
        else:  # "Do not drive, and avoid alcohol."
            self._deny(clause, 0, Denial(cue.text))

    def _deny(
        self, clause: Clause, index: int, denial: Denial, reach: list[Unit] | None = None
    ) -> None:
        """Applies the cue at `index` to `reach`, or else to what follows the cue."""
        reach = scope(clause.units[index + 1 :]) if reach is None else reach
        self.denied.add(clause)
        if heads_a_list(clause.units, reach, clause.introduces):
            for unit in clause.terms:
                unit.hidden |= unit.among("passing_verbs") or unit.text in word_set("list_titles")
            self.pending = denial
        elif not deny(reach, denial, clause.units[:index]):
            self._stranded(clause, reach, denial)
        elif points_ahead(reach):
            self.pending = denial  # "Do not touch the following."

    def _stranded(self, clause: Clause, reach: list[Unit], denial: Denial) -> None:
        """A negation with no term in its scope."""
        earlier = clause.follows
        words = [unit for unit in reach if unit.text[0].isalnum() and unit.role != "auxiliary"]
        if text_at(reach, 0) in ("here", "there", "in") and clause.terms and denial.absent:
            deny(clause.terms, denial)
        elif words:  # "Not mine", "not on Sundays".
            cross([next((unit for unit in words if unit.quantity), words[-1])], denial)
        elif (
            not words
            and clause.terms
            and any(
                u.role in ("permit", "present")
                for c in self.clauses
                for u in c.units
                if c is not clause
            )
        ):
            deny(clause.terms, denial)  # "Dogs are welcome, but cats are not."
        elif not clause.terms and (condition := self._condition_after(clause)):
            deny(condition.units, denial)  # "Not recommended if pregnant."
        elif not clause.terms and earlier and not earlier.is_statement and earlier.terms:
            deny(earlier.units, denial)  # "Dogs: not allowed."
        elif not any(other.terms for other in self.clauses):
            self.pending = denial
        elif not clause.link and (clause.terms or not denial.absent):
            raise denial.unclear()

    def _condition_after(self, clause: Clause) -> Clause | None:
        following = self.clauses[self.clauses.index(clause) + 1 :][:1]
        return next(
            (other for other in following if other.link in ("if", "when") and other.terms), None
        )

    def _not(self, clause: Clause, index: int) -> None:
        units = clause.units
        ahead = index + 1
        while role_at(units, ahead) in SKIPPED or text_at(units, ahead) in ("to", "a", "an"):
            ahead += 1
        role = role_at(units, ahead)
        if role_at(units, index - 1) in ("auxiliary", "must") and self._is_interrupted(
            clause, ahead
        ):
            raise Denial("not").unclear()  # "Do not, if you can help it, stop."
        if role in ("not", "no"):
            raise Doubt("It has two negations in a row.")
        if role in VERDICTS:
            self._verdict(clause, ahead, negated=True)
        elif role in ("contains", "beware"):  # "Does not contain nuts", "not allergic to nuts".
            self._not_containing(clause, ahead)
        elif role not in ("avoid", "prevent", "without", "away"):
            self._not_verb(clause, index, ahead)
            return
        else:  # "Do not avoid it", "he did not give up".
            cross([units[ahead]], Denial("not", reports_a_fact(clause, index, ahead, self.kind)))
        self.denied.add(clause)
        self.spent.add(units[ahead])

    def _is_interrupted(self, clause: Clause, ahead: int) -> bool:
        if role_at(clause.units, ahead) == "comma":
            return True
        later = self.clauses[self.clauses.index(clause) + 1 :]
        ends = ahead >= len(clause.units) and not clause.introduces and not clause.link
        return (
            ends
            and not clause.terms
            and any(other.terms and not other.link and other.joint == "comma" for other in later)
        )

    def _not_containing(self, clause: Clause, index: int) -> None:
        clause.units[index].role = "glue"
        reach = listed_absences(scope(clause.units[index + 1 :]), closed_by_and=True)
        self._deny(clause, index, Denial("not", absent=True), reach)

    def _not_verb(self, clause: Clause, index: int, ahead: int) -> None:
        units = clause.units
        target = units[ahead : ahead + 1]
        needless = any(unit.among("needing_verbs") or unit.tag == "VBD" for unit in target)
        needless |= text_at(units, ahead) == "have" and text_at(units, ahead + 1) == "to"
        denial = Denial(
            units[index].text, needless or reports_a_fact(clause, index, ahead, self.kind)
        )
        reach = before_participle(scope(units[index + 1 :]), denial.absent)
        verbless = role_at(units, index - 1) not in ("auxiliary", "must")
        if verbless and ahead > index + 1 and role_at(units, ahead) == "preposition":
            reach = units[index + 1 : ahead]  # "Not too finely in a bowl."
        self._deny(clause, index, denial, reach)
        if any(unit.is_verb for unit in target):
            self.running[clause] = denial

    def _no(self, clause: Clause, index: int) -> None:
        units = clause.units
        before, reach = units[:index], scope(units[index + 1 :])
        following = units[index + 1 + len(reach) :]
        if text_at(following, 0) == "nor":
            # "Neither A nor B contains C" denies C, and not A or B.
            beyond = following[1 + len(scope(following[1:])) :]
            if role_at(beyond, 0) in ("contains", "may-contain"):
                self.spent.add(following[0])
                following = beyond
        if role_at(following, 0) == "beware" and not reach:
            following[0].role = "glue"  # "No risk of fire."
            reach = scope(following[1:])
        if role_at(following, 0) in ("contains", "may-contain"):
            # "None of them contain nuts."
            self._not_containing(clause, len(units) - len(following))
            return
        finite = next((i for i, unit in enumerate(reach) if unit.is_finite), None)
        if finite is not None and (
            units[index].text.endswith(" of")
            or (not before and reach[finite].is_verb and reach[finite].lemma == "have")
        ):
            predicate = reach[finite:]  # "None of the dishes have nuts."
            absent = not any(unit.role == "must" for unit in units)
            self._deny(clause, index, Denial("none of", absent), predicate)
            return
        verdict = following[0] if role_at(following, 0) in VERDICTS else None
        if verdict:
            self.spent.add(verdict)
        absent = (
            verdict.role in ABSENT_VERDICTS
            if verdict
            else reports_a_lack(clause, before, reach, self.kind)
        )
        denial = Denial(units[index].text, absent)
        if absent and not verdict and (self.kind != "sign" or any(u.has("food") for u in reach)):
            reach = listed_absences(reach, closed_by_and=False)
        if units[index].role == "nobody" and not any(unit.is_term for unit in reach):
            # "No one under 21", or "he ate nothing".
            ages = [unit for unit in reach if unit.quantity]
            cross(ages or [unit for unit in before if unit.is_verb][-1:], denial)
            return
        self._deny(clause, index, denial, before_exemption(reach))
        if not verdict and not before:
            implied.deny_predicate(units[index + 1 :], denial)

    def _verdict(self, clause: Clause, index: int, negated: bool) -> None:
        units = clause.units
        verdict = units[index]
        if negated == (verdict.role in DENYING_VERDICTS):
            return
        denial = Denial(("not " if negated else "") + verdict.text, verdict.role in ABSENT_VERDICTS)
        if looks_forward(units, index):
            self._deny(clause, index, denial)
            self.running[clause] = denial
        else:
            subject = subject_of(units, index)
            if (
                denial.absent
                and text_at(subject, 0) in word_set("pastimes")
                and subject[1:2]
                and subject[1].is_noun
            ):
                subject = subject[1:]  # "Fishing licences are not needed" leaves the fishing.
            self._deny(clause, index, denial, subject)

    def _without(self, clause: Clause, index: int) -> None:
        units = clause.units
        reach = scope(units[index + 1 :])
        if units[index].text == "without" and self._is_under_ban(clause, index):
            # "No entry without a permit" asks for the permit.
            for unit in reach:
                if unit.is_term:
                    unit.relation, unit.essential = "unless", bool(unit.concept)
            return
        reach = listed_absences(reach, closed_by_and=True)
        denial = Denial(units[index].text, absent=True)
        if not deny(reach, denial):
            self._stranded(clause, reach, denial)

    def _is_under_ban(self, clause: Clause, index: int) -> bool:
        units = clause.units
        if any(unit.is_banned or unit.role in ("not", "nobody") for unit in units[:index]) or any(
            unit.role == "forbid"
            or (
                unit.role == "permit"
                and (unit in self.spent or role_at(units, position - 1) == "not")
            )
            for position, unit in enumerate(units)
        ):
            return True
        if clause in self.running or (clause.joint == "or" and clause.follows in self.running):
            return True
        mains = [other for other in self.clauses[: self.clauses.index(clause)] if not other.link]
        return bool(clause.link and mains and mains[-1] in self.running)

    def _away(self, clause: Clause, index: int) -> None:
        units = clause.units
        if any(unit.tag == "VBD" for unit in units[: index + 1]):
            return  # "He ran away from the lion" forbids nothing.
        for unit in units[:index]:
            unit.hidden |= unit.among("shielding_verbs") or unit.lemma == "stay"
        reach = scope(units[index + 1 :])
        people = next((i for i, unit in enumerate(reach) if unit.has("person")), None)
        if people is not None and role_at(reach, people + 1) == "term":
            reach = reach[: people + 1]  # A packet's name may follow "reach of children".
        verb = max((i for i in range(index) if units[i].among("shielding_verbs")), default=-1)
        kept, denial = units[verb + 1 : index], Denial(units[index].text)
        if not any(unit.is_term for unit in reach) and not clause.introduces:
            self._deny(clause, index, denial, kept or units[:index])  # "Keep dogs out."
            return
        self._deny(clause, index, Denial(denial.cue, relation="away-from"), reach)
        guarded = any(
            unit.has("person", "medicine", "hazard") or unit.among("pointing_nouns")
            for unit in reach
        )
        if (
            denial.cue in ("off", "out of", "clear of")
            and not guarded
            and not any(u.has("medicine") for u in kept)
        ):
            deny(kept, denial)  # "Keep dogs off the beach" is "no dogs" there.
