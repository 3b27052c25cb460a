"""Negation and its scope, within one sentence."""

from dataclasses import dataclass, replace

from ttp_assist.board import Bound, Kind, Relation
from ttp_assist.meaning.clauses import Clause
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.focus import focus, scope
from ttp_assist.meaning.units import COORDINATORS, VERDICTS, Unit, role_at, text_at

OPPOSITE_BOUNDS: dict[Bound | None, Bound] = {"over": "at-most", "under": "at-least"}
SKIPPED = ("glue", "auxiliary", "filler")


class Doubt(Exception):
    """The sentence cannot be pictured safely. The message says why."""


UNCLEAR_SCOPE = "It is not clear what the “{}” applies to."


@dataclass(frozen=True, slots=True)
class Denial:
    """A negation: `absent` if it reports that something is not there, else it forbids."""

    cue: str
    absent: bool = False
    relation: Relation | None = None


def cross(targets: list[Unit], denial: Denial) -> None:
    for unit in targets:
        if unit.mark == "no" and unit.has("ban", "absent") and denial.cue in ("no", "prohibited"):
            continue
        if unit.mark == "no":
            # Two negations cancel: "not gluten free".
            unit.mark, unit.absent = ("contains" if unit.has("food", "allergen") else None), False
            unit.stays_words = unit.mark is None
            unit.reasons.append(f"“{denial.cue}” cancels the negation")
        else:
            unit.set_mark("no", f"“{denial.cue}” applies to it", absent=denial.absent)
            unit.relation = denial.relation or unit.relation


def deny(units: list[Unit], denial: Denial, subject: list[Unit] | None = None) -> bool:
    """Applies a negation to `units`, and says whether anything took it."""
    if _sets_limit(units):
        return True
    targets = focus(units, subject or ())
    cross(targets, denial)
    if targets and targets[0].has("person"):
        cross([u for u in units if u.quantity and u.quantity.figure.kind == "age"], denial)
    return bool(targets)


def _sets_limit(units: list[Unit]) -> bool:
    """ "Do not take more than eight" bans nothing: it is "at most eight"."""
    limited = False
    for index, unit in enumerate(units):
        quantity = unit.quantity
        if not quantity or quantity.figure.bound not in OPPOSITE_BOUNDS:
            continue
        figure, previous = quantity.figure, units[index - 1] if index else None
        picks_out = figure.kind in ("measure", "count") and unit.role == "quantity" and bool(
            previous and previous.is_noun and not previous.among("measured_nouns") and not previous.has("medicine")
        )
        if figure.kind != "age" and not picks_out:
            unit.quantity = replace(quantity, figure=replace(figure, bound=OPPOSITE_BOUNDS[figure.bound]))
            unit.reasons.append("a negated bound is a limit")
            limited = True
    return limited


class Negations:
    """Works through a sentence's clauses in order, since a negation may run on to the next."""

    def __init__(self, clauses: list[Clause], kind: Kind) -> None:
        self.clauses, self.kind = clauses, kind
        self.running: dict[Clause, Denial] = {}
        self.denied: set[Clause] = set()
        # A negation that found nothing to apply to before a colon, or the end of its line.
        self.pending: Denial | None = None

    def apply(self, inherited: Denial | None) -> None:
        for position, clause in enumerate(self.clauses):
            if self.pending and not clause.link:
                inherited, self.pending = self.pending, None
            self._own_cues(clause)
            if clause in self.denied:
                continue
            if clause.link == "aside":
                self._aside(clause)
            elif clause.link == "which" and position:
                self._restriction(clause, self.clauses[position - 1])
            elif clause.follows in self.running and clause.joint in COORDINATORS:
                self._run_on(clause, self.clauses[position + 1 :])
            elif inherited and not clause.link and not any(u.role in ("please", "must", "permit") for u in clause.units):
                deny(scope(clause.units), inherited)

    def _own_cues(self, clause: Clause) -> None:
        units = clause.units
        spent: set[Unit] = set()
        for index, unit in enumerate(units):
            if unit in spent:
                continue
            if unit.role == "partly":
                raise Doubt(f"“{unit.text}” cannot be shown as a picture.")
            if unit.role == "not":
                spent |= self._not(clause, index)
            elif unit.role in ("no", "nobody"):
                spent |= self._no(clause, index)
            elif unit.role in VERDICTS:
                self._verdict(clause, index, negated=False)
            elif unit.role in ("avoid", "prevent") or self._ends_action(units, index):
                absent = unit.role == "prevent" or bool(clause.link) or self.kind == "story"
                unit.hidden = True
                self._forward(clause, index, Denial(unit.text, absent))
            elif unit.role == "without":
                self._without(clause, index)
            elif unit.role == "away":
                self._away(clause, index)

    @staticmethod
    def _ends_action(units: list[Unit], index: int) -> bool:
        following = units[index + 1 : index + 2]
        stops = units[index].among("ending_verbs") and not units[index].mark
        medicine = [unit for unit in units[index + 1 : index + 3] if unit.is_term][:1]
        if units[index].tag == "VB" and any(unit.has("medicine") for unit in medicine):
            return stops
        return stops and any(unit.is_gerund for unit in following)

    def _forward(self, clause: Clause, index: int, denial: Denial, units: list[Unit] | None = None) -> None:
        """Applies the cue at `index` to what follows it, or to `units`."""
        reach = scope(clause.units[index + 1 :]) if units is None else units
        self.denied.add(clause)
        if self._heads_a_list(clause, reach):
            for unit in clause.terms:
                unit.hidden |= unit.among("passing_verbs") or unit.among("general_nouns")
            self.pending = denial
        elif not deny(reach, denial, clause.units[:index]):
            self._stranded(clause, reach, denial)

    @staticmethod
    def _heads_a_list(clause: Clause, reach: list[Unit]) -> bool:
        vague = ("passing_verbs", "general_nouns")
        open_ended = clause.introduces or (bool(reach) and reach[-1].lemma == "following")
        if text_at(reach, len(reach) - 1) in word_set("aims"):
            return open_ended
        return open_ended and all(any(map(u.among, vague)) for u in reach if u.is_content)

    def _stranded(self, clause: Clause, reach: list[Unit], denial: Denial) -> None:
        """A negation with nothing in its scope: "Dogs: not allowed", or a heading, or a doubt."""
        earlier = clause.follows
        if not clause.terms and earlier and not earlier.is_statement and earlier.terms:
            deny(earlier.units, denial)
        elif not any(other.terms for other in self.clauses):
            self.pending = denial
        elif text_at(reach, 0) in ("here", "there", "in") and clause.terms and denial.absent:
            deny(clause.terms, denial)
        elif rest := [u for u in reach if u.text[0].isalnum() and u.role != "auxiliary"]:
            # "Not mine", "not on Sundays": the words themselves are crossed out.
            target = next((unit for unit in rest if unit.quantity), rest[-1])
            cross([target], denial)
        elif not clause.link and (clause.terms or not denial.absent):
            raise Doubt(UNCLEAR_SCOPE.format(denial.cue))

    def _not(self, clause: Clause, index: int) -> set[Unit]:
        units = clause.units
        ahead = index + 1
        while role_at(units, ahead) in SKIPPED or text_at(units, ahead) in ("to", "a", "an"):
            ahead += 1
        role = role_at(units, ahead)
        if role in VERDICTS:
            self._verdict(clause, ahead, negated=True)
        elif role in ("not", "no"):
            raise Doubt("It has two negations in a row.")
        elif role == "guarantee":
            _only_possibly_free(self.clauses)
        elif role == "contains":
            self._forward(clause, ahead, Denial("not", absent=True), self._listed_absences(units[ahead + 1 :], True))
        elif role in ("avoid", "prevent", "without"):
            self.denied.add(clause)
        elif role != "beware" or units[ahead].text.split()[0] not in ("allergic", "intolerant"):
            denial = Denial(units[index].text, self._reports(clause, index, ahead))
            if role == "term" and units[ahead].among("needing_verbs"):
                denial = replace(denial, absent=True)
            reach = scope(units[(ahead if role == "away" else index) + 1 :])
            if role == "preposition" and ahead > index + 1 and role_at(units, index - 1) not in ("auxiliary", "must"):
                reach = units[index + 1 : ahead]  # "not too finely in a bowl"
            for position, unit in enumerate(reach[:-1]):
                if unit.role == "comma" and reach[position + 1].is_gerund and not reach[0].is_gerund:
                    reach = reach[:position]  # "until no longer runny, stirring often"
                    break
            self._forward(clause, index, denial, reach)
            if role == "term" and units[ahead].is_verb:
                self.running[clause] = denial
            return set(units[ahead : ahead + 1]) if role == "away" else set()
        units[ahead].role = "glue" if role in ("contains", "beware") else role
        return {units[ahead]}

    def _reports(self, clause: Clause, index: int, ahead: int) -> bool:
        """Whether "not" states a fact ("it is not hot") or lays down a rule ("do not touch")."""
        before = clause.units[:index]
        if any(unit.text == "to" for unit in clause.units[index:ahead]):
            return False
        if any(unit.role == "must" or unit.text in ("should", "may") for unit in before):
            return False
        if any(unit.among("reporting") for unit in before[-2:]) or clause.link not in ("", "aside"):
            return True
        has_subject = any(unit.role == "pronoun" for unit in before)
        commanded = not any(unit.is_noun for unit in before) and text_at(before, index - 1) in ("do", "")
        return self.kind in ("story", "menu") and (has_subject or not commanded)

    def _no(self, clause: Clause, index: int) -> set[Unit]:
        units = clause.units
        before, reach = units[:index], scope(units[index + 1 :])
        following = units[index + 1 + len(reach) :]
        verdict = following[0] if role_at(following, 0) in VERDICTS else None
        if role_at(following, 0) == "beware" and not reach:
            following[0].role = "glue"  # "no risk of"
            reach = scope(following[1:])
        if verdict and verdict.role in ("forbid", "missing"):
            return {verdict} if verdict.role == "missing" else self._doubled(verdict, clause, reach)
        absent = (
            self.kind in ("menu", "story")
            or (self.kind == "steps" and any(unit.has("food", "drink") for unit in reach[:2]))
            or bool(clause.link)
            or any(unit.is_finite or unit.text == "with" for unit in before)
        )
        if verdict:
            absent = verdict.role in ("require", "present")
        denial = Denial(units[index].text, absent)
        if absent and not verdict and (self.kind != "sign" or any(u.has("food") for u in reach)):
            reach = self._listed_absences(reach, closed_by_and=False)
        reach = _before_exemption(reach)
        if units[index].role == "nobody" and not any(unit.is_term for unit in reach):
            # "He ate nothing."
            cross([unit for unit in before if unit.is_verb][-1:], denial)
            return set()
        self._forward(clause, index, denial, reach)
        # "No children may swim" and "no dogs must enter" deny the verb as well.
        rest = units[index + 1 :]
        modal = next((i for i, unit in enumerate(rest) if unit.role in ("auxiliary", "must")), None)
        if modal is not None and not verdict and not before:
            verb = next((unit for unit in rest[modal:] if unit.is_verb and not unit.mark), None)
            if verb and verb.among("passing_verbs"):
                verb.hidden = True
            elif verb:
                cross([verb], denial)
        return {verdict} if verdict else set()

    def _doubled(self, verdict: Unit, clause: Clause, reach: list[Unit]) -> set[Unit]:
        """ "No parking, cycling prohibited" without its comma."""
        self._forward(clause, 0, Denial("no"), reach)
        return {verdict}

    @staticmethod
    def _listed_absences(units: list[Unit], closed_by_and: bool) -> list[Unit]:
        """Calling a thing absent when it is there is the worse mistake, so lists end early."""
        closers = ("or", "and") if closed_by_and else ("or",)
        for index, unit in enumerate(units):
            fresh = role_at(units, index + 1) in ("determiner", "excess", "preposition")
            if unit.role == "comma" and not any(later.role in closers for later in units[index:]):
                return units[:index]
            if unit.role in ("comma", "and") and fresh or unit.role == "excess" and index:
                return units[:index]
            if unit.role == "preposition" and unit.text != "of" and index:
                return units[:index]
        return units

    def _verdict(self, clause: Clause, index: int, negated: bool) -> None:
        units = clause.units
        verdict = units[index]
        denies = negated != (verdict.role in ("forbid", "missing", "needless"))
        if not denies:
            if negated:
                verdict.role = "glue"
                self.denied.add(clause)
            return
        absent = verdict.role in ("require", "present", "missing", "needless")
        denial = Denial(("not " if negated else "") + verdict.text, absent)
        if looks_forward(units, index):
            self._forward(clause, index, denial)
            self.running[clause] = denial
        else:
            self._forward(clause, index, denial, subject_of(units, index))

    def _without(self, clause: Clause, index: int) -> None:
        units = clause.units
        reach = scope(units[index + 1 :])
        forbidding = any(unit.mark == "no" and not unit.absent for unit in units[:index]) or any(
            unit.role == "forbid" or (unit.role == "permit" and role_at(units, i - 1) == "not")
            for i, unit in enumerate(units)
        )
        if units[index].text == "without" and (forbidding or self._after_ban(clause)):
            # "No entry without a permit" asks for the permit.
            for unit in reach:
                if unit.is_term:
                    unit.relation, unit.essential = "unless", bool(unit.concept)
            return
        reach = self._listed_absences(reach, closed_by_and=True)
        denied = clause in self.denied
        self._forward(clause, index, Denial(units[index].text, absent=True), reach)
        if not denied:
            self.denied.discard(clause)

    def _after_ban(self, clause: Clause) -> bool:
        """Whether the clause carries on a prohibition, or hangs from one."""
        main = clause
        for other in self.clauses[: self.clauses.index(clause)]:
            main = other if clause.link and not other.link else main
        carried = clause.joint == "or" and clause.follows in self.running
        return carried or (main is not clause and main in self.running)

    def _away(self, clause: Clause, index: int) -> None:
        units = clause.units
        if any(unit.tag == "VBD" for unit in units[: index + 1]):
            return  # "He ran away from the lion" forbids nothing.
        for unit in units[:index]:
            unit.hidden |= unit.among("shielding_verbs") or unit.lemma == "stay"
        reach = scope(units[index + 1 :])
        if any(unit.is_term for unit in reach) or clause.introduces:
            self._forward(clause, index, Denial(units[index].text, relation="away-from"), reach)
        else:
            # "Keep dogs out."
            verb = max((i for i in range(index) if units[i].among("shielding_verbs")), default=-1)
            kept = units[verb + 1 : index] or units[:index]
            self._forward(clause, index, Denial(units[index].text), kept)

    def _run_on(self, clause: Clause, later: list[Clause]) -> None:
        """Whether "do not A" also forbids the B of "or B", "and B" or ", B"."""
        earlier = clause.follows
        assert earlier
        denial = self.running[earlier]
        first = next(unit for unit in clause.units if unit.role != "glue" or unit is clause.units[-1])
        if not first.is_base_verb:
            return
        chain = [clause]
        for other in later:
            if other.follows is chain[-1] and other.joint in COORDINATORS:
                chain.append(other)
        listed = clause.joint == "or" or (
            clause.joint == "comma" and any(other.joint == "or" for other in chain[1:3])
        )
        bare = earlier.ends_in_bare_verb
        if listed or (bare and (len(chain) > 1 or earlier.follows in self.running)):
            deny(scope(clause.units), denial)
            self.running[clause] = denial
            self.denied.add(clause)
        elif clause.joint == "and" and bare and clause.ends_in_bare_verb:
            deny(clause.units, denial)  # "Do not drink and drive."
            self.denied.add(clause)
        elif clause.joint == "and" or (bare and clause.ends_in_bare_verb):
            if not any(unit.among("lapse_verbs") for unit in earlier.terms):
                raise Doubt(UNCLEAR_SCOPE.format(denial.cue))

    @staticmethod
    def _restriction(clause: Clause, earlier: Clause) -> None:
        """ "Avoid food that is spicy" is about spice, and no ban on food."""
        head = earlier.terms[-1] if earlier.terms else None
        if not head or head.mark != "no" or head.absent:
            return
        vague = head.among("general_nouns") or head.among("necessities")
        head.stays_words |= vague
        described = not any(unit.is_verb and not unit.among("passing_verbs") for unit in clause.units)
        for unit in clause.terms:
            if described and unit.concept and not unit.is_verb and not unit.mark:
                cross([unit], Denial("the ban on what it describes"))
            else:
                unit.hidden |= vague and not unit.mark

    def _aside(self, clause: Clause) -> None:
        """Examples in brackets share the mark of the word before them."""
        assert clause.follows
        start = clause.units[0].words[0].start if clause.units else 0
        before = [u for u in clause.follows.units if u.is_term and u.words[0].start < start]
        marked = before and any(u.mark == "no" and (u is before[-1] or before[-1] in u.covers) for u in before)
        examples = not clause.has_predicate and not any(unit.mark for unit in clause.units)
        if marked and examples and role_at(clause.units, 0) in ("term", "like"):
            absent = any(unit.absent for unit in before)
            if not absent:
                examples_shown = [unit for unit in clause.terms if unit.concept]
                cross(examples_shown, Denial("the ban before the brackets"))


def looks_forward(units: list[Unit], index: int) -> bool:
    """Whether a verdict is on what follows it ("not safe to drink") or on its subject."""
    verdict, subject = units[index], [unit for unit in subject_of(units, index) if unit.is_term]
    following = units[index + 1 : index + 3]
    if not subject:
        return any(unit.is_content for unit in units[index + 1 :]) or not any(u.is_term for u in units)
    if verdict.words[-1].text in ("to", "for", "from"):
        return True
    linked = text_at(following, 0)
    if linked in ("to", "from") and any(unit.is_verb or unit.text == "be" for unit in following):
        return verdict.role not in ("require", "needless") or subject[-1].has("person")
    judged = verdict.role == "suit" or verdict.text in ("unsafe", "unsuitable", "unfit")
    return judged and linked == "for"


def subject_of(units: list[Unit], index: int) -> list[Unit]:
    """What stands before a verdict, less any opening phrase such as "in summer,"."""
    subject = units[:index]
    while subject and subject[-1].role in (*SKIPPED, "not", "must", "only"):
        subject = subject[:-1]
    if role_at(subject, 0) == "preposition":
        comma = next((i for i, unit in enumerate(subject) if unit.role == "comma"), 0)
        subject = subject[comma + 1 :]
    start = max((i + 1 for i, u in enumerate(subject) if u.role in VERDICTS | {"warning"}), default=0)
    return scope(subject[start:])


def _before_exemption(units: list[Unit]) -> list[Unit]:
    """In "no entry staff only", the ban stops short of the staff."""
    for index, unit in enumerate(units):
        if unit.role in ("only", "excepted"):
            terms = [position for position in range(index) if units[position].is_term]
            return units[: terms[-1]] if len(terms) > 1 and index == len(units) - 1 else units[:index]
    return units


def _only_possibly_free(clauses: list[Clause]) -> None:
    """ "We cannot guarantee that it is nut free" means that it may contain nuts."""
    for clause in clauses:
        for index, unit in enumerate(clause.units):
            if unit.mark == "no" and unit.absent:
                unit.set_mark("may-contain", "its absence is not guaranteed")
            elif unit.role in ("without", "no") and index:
                unit.role = "may-contain"
