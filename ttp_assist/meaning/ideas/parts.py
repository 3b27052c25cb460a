"""A sentence's clauses -> ideas: one action each, in the order in which they are done."""

from dataclasses import dataclass, field

from ttp_assist.meaning.analysis import Analysis
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.english import listed, table
from ttp_assist.meaning.units.unit import Unit, has_role


@dataclass(slots=True)
class Part:
    """The clauses of one card."""

    clauses: list[Clause] = field(default_factory=list)
    text: str = ""

    @property
    def units(self) -> list[Unit]:
        return [unit for clause in self.clauses for unit in clause.units]

    @property
    def start(self) -> int:
        openers = [clause.opener for clause in self.clauses if clause.opener]
        return min(word.start for unit in (*openers, *self.units) for word in unit.words)


def split_parts(analysis: Analysis) -> list[Part]:
    clauses = [clause for clause in analysis.clauses if clause.units]
    parts = [Part()]
    for clause in clauses:
        if analysis.kind not in ("story", "menu") and _is_new_idea(clause, parts[-1]):
            parts.append(Part())
        parts[-1].clauses.append(clause)
    parts = [piece for part in parts for piece in _one_dose_each(part, analysis)]
    parts = [piece for part in parts for piece in _timed_apart(part, analysis)]
    _share_out_text(parts, analysis.sentence.source.text)
    return _in_order_of_doing(parts)


def _is_new_idea(clause: Clause, part: Part) -> bool:
    mains = [earlier for earlier in part.clauses if not earlier.link]
    if not any(main.has_content for main in mains):
        return False
    if clause.link:
        return clause.fronted and not part.clauses[-1].fronted
    if part.clauses[-1].fronted or clause.joint in ("or", "colon") or _shares(clause, mains[-1]):
        return False
    acts = any(unit.is_verb and unit.is_finite for unit in clause.units)
    stands_alone = clause.is_statement and any(main.is_statement for main in mains)
    apart = clause.joint == "then" or acts or (stands_alone and clause.joint != "comma")
    return apart and clause.has_content


def _shares(clause: Clause, earlier: Clause) -> bool:
    """True of an object in "wash and peel carrots", and of the "not" in "do not cut, fold it"."""
    if clause.joint not in ("and", "comma") or has_role(clause.units, "not", "no", "avoid"):
        return False
    shares_object = earlier.ends_in_bare_verb and not clause.ends_in_bare_verb
    return shares_object or any(unit.mark == "no" and unit.is_verb for unit in clause.units)


def _one_dose_each(part: Part, analysis: Analysis) -> list[Part]:
    """Two in the morning and one at night must not add up to three."""
    pieces = [Part()]
    dosed = False
    for clause in part.clauses:
        later = [unit for unit in clause.units if unit in analysis.doses][0 if dosed else 1 :]
        dosed |= any(unit in analysis.doses for unit in clause.units)
        if not later:
            pieces[-1].clauses.append(clause)
            continue
        piece = Clause(clause.link, opener=clause.opener)
        pieces[-1].clauses.append(piece)
        for unit in clause.units:
            if unit in later:
                if has_role(piece.units[-1:], "or"):
                    unit.relation = "or"
                piece = Clause()
                pieces.append(Part([piece]))
            piece.units.append(unit)
    return [piece for piece in pieces if piece.units] or [part]


def _timed_apart(part: Part, analysis: Analysis) -> list[Part]:
    """In steps, "before you X, do Y" is two actions."""
    if analysis.kind != "steps" or len(part.clauses) != 2 or any(u.mark for u in part.units):
        return [part]
    timed = next((c for c in part.clauses if c.link in ("before", "after")), None)
    main = next((clause for clause in part.clauses if not clause.link), None)
    if not timed or not main or not any(unit.concept for unit in main.terms):
        return [part]
    if not any(unit.is_verb and unit.concept for unit in timed.units):
        return [part]
    if any(unit.quantity for unit in (*main.units[-1:], *timed.units[:1])):
        return [part]
    for unit in timed.units:
        unit.relation = None if unit.relation == timed.link else unit.relation
    return [Part([clause]) for clause in part.clauses]


def _share_out_text(parts: list[Part], text: str) -> None:
    """Every word of the sentence lands on exactly one card."""
    starts = [0]
    for part in parts[1:]:
        start = min(
            (covered.words[0].start for u in part.units for covered in u.covers), default=len(text)
        )
        start = min(start, part.start)
        lead = text[:start].lower().rstrip(" ,")
        for joint in listed(table("words")["joints"]):
            if lead.endswith(f" {joint}"):
                start = len(lead) - len(joint)
                lead = lead[:start].rstrip()
        starts.append(max(start, starts[-1]))
    for part, start, end in zip(parts, starts, [*starts[1:], len(text)], strict=True):
        part.text = text[start:end].strip(" ,;") if len(parts) > 1 else text


def _in_order_of_doing(parts: list[Part]) -> list[Part]:
    ordered: list[Part] = []
    held_back: list[Part] = []
    for part in parts:
        alone = part.clauses[0] if len(part.clauses) == 1 and len(parts) > 1 else None
        if alone and alone.link == "before" and alone.fronted:
            held_back.append(part)
        elif alone and alone.link == "after" and not alone.fronted:
            ordered.insert(max(len(ordered) - 1, 0), part)
        else:
            ordered.append(part)
    return ordered + held_back
