"""Marks other than negation proper: what words mean by themselves, warnings, duties, allergens."""

from typing import cast, get_args

from ttp_assist.board import Kind, Mark, Relation
from ttp_assist.meaning.clauses.actions import actions
from ttp_assist.meaning.clauses.focus import focus, scope
from ttp_assist.meaning.clauses.reach import looks_forward, subject_of
from ttp_assist.meaning.clauses.splitting import Clause
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import COORDINATORS, Unit, role_at, text_at

LINKS_SHOWN = frozenset(get_args(Relation)) - {"or", "only", "away-from"}


def mark_words(units: list[Unit], kind: Kind) -> None:
    """What a word says without any help from the rest of its sentence."""
    for index, unit in enumerate(units):
        if unit.has("ban", "absent"):
            unit.set_mark("no", "the words themselves say no", absent=unit.has("absent"))
        elif unit.role == "non" and role_at(units, index + 1) == "term":
            following = units[index + 1]
            ruled = following.text.endswith("ing")
            if unit.text == "non" and (
                ruled
                or following.among("free_of")
                or following.has("food", "drink", "hazard", "health")
            ):
                following.set_mark("no", "“non” applies to it", absent=not ruled)
            else:
                following.sense, following.word_class = None, "adj"  # "non-stick" has no stick
                following.absorb(unit)
        elif (
            unit.among("allergy_words")
            and index
            and units[index - 1].has("food", "drink", "allergen")
        ):
            units[index - 1].set_mark("warning", "someone is allergic to it")
        elif unit.role == "free":
            for lacking in _free_of(units, index):
                ruled = kind == "sign" and not lacking.has("food", "allergen")
                lacking.set_mark("no", "“free” applies to it", absent=not ruled)
                lacking.word_class = "noun"


def _free_of(units: list[Unit], index: int) -> list[Unit]:
    if role_at(units, index - 1) != "term":
        return []
    last = units[index - 1]
    if not units[index].words[0].hyphenated:
        listed = last.words[-1].lemma in word_set("free_of") or last.has("allergen")
        listed |= text_at(units, index + 1) in word_set("free_places")
        priced = text_at(units, index + 1) in word_set("free_before")
        if not last.among("never_ingredients") and (not listed or priced):
            return []
    found, position = [last], index - 2
    while role_at(units, position) in COORDINATORS | {"break"} and position > 0:
        if units[position].role == "break" and units[position].text != "-":
            break
        candidate = units[position - 1]
        if candidate.is_term and not candidate.among("free_of"):
            break
        if candidate.is_term and not candidate.mark:
            found.append(candidate)
        position -= 2 if candidate.is_term else 1
    # In "pancakes with egg and gluten free flour", the egg is there.
    opens = position < 0 or units[position].role in ("auxiliary", "open", "break", "colon", "not")
    joined = any(unit.role in ("and", "or") for unit in units[max(position, 0) : index])
    return (
        found
        if opens and joined
        else [last, *(u for u in found[1:] if u.among("never_ingredients"))]
    )


def mark_clause(clause: Clause, kind: Kind, asks: bool) -> None:
    """Runs after negation, and never overrules it. `asks` is true in a question."""
    units = clause.units
    negated = any(unit.is_banned for unit in units) or any(
        unit.role in ("not", "no", "nobody") for unit in units
    )
    limited = any(unit.role == "only" for unit in units)
    for index, unit in enumerate(units):
        following = scope(units[index + 1 :])
        if unit.role in ("contains", "may-contain"):
            _mark_ingredients(following, unit, kind)
        elif unit.role == "beware":
            _mark(_hazards(following), "warning", unit)
        elif unit.role == "only":
            _relate(_limited_by_only(units, index), "only")
        elif unit.role == "excepted":
            _relate([u for u in units[:index] if u.is_term and not u.mark], "except")
        elif (
            unit.has("hazard")
            and unit.word_class == "adj"
            and index
            and units[index - 1].among("copulas")
            and not unit.mark
        ):
            _mark([u for u in focus(subject_of(units, index)) if u.concept], "warning", unit)
        elif negated or asks or clause.link or kind == "story":
            continue
        elif unit.role == "must" and not any(u.role == "forbid" for u in units):
            _mark(focus(following, units[:index]), "must", unit)
        elif unit.role == "require" or (unit.role == "permit" and not limited and kind == "sign"):
            judged = following if looks_forward(units, index) else subject_of(units, index)
            if any(other.is_term for other in units[:index]) or unit.role == "require":
                _mark(focus(judged), "must" if unit.role == "require" else "allowed", unit)
    for index, unit in enumerate(units):
        if unit.has("hazard", "safe") and not unit.mark and not unit.hidden and kind != "story":
            unit.set_mark(
                "warning" if unit.has("hazard") else "safe", "the words themselves say so"
            )
        alternative = role_at(units, index - 1) == "or" and index > 1 and units[index - 2].is_noun
        if role_at(units, index - 1) == "or" and unit.role == "quantity" and not negated:
            unit.relation = "or"
        elif alternative and unit.is_noun and not (unit.mark or negated or clause.link):
            unit.relation = unit.relation or "or"
    if clause.link in LINKS_SHOWN:
        linked = _linked(clause)
        _relate(linked, cast(Relation, clause.link))
        if linked and clause.opener:
            linked[0].lead = clause.opener.words


def warn(clause: Clause) -> bool:
    """Puts what a clause names under a warning, unless it is an instruction."""
    if any(unit.is_base_verb or unit.mark == "no" for unit in clause.units) or clause.link:
        return False
    hazards = _hazards(clause.units)
    for unit in hazards:
        unit.set_mark("warning", "it is warned of")
    return any(unit.concept for unit in hazards)


def _hazards(units: list[Unit]) -> list[Unit]:
    terms = [unit for unit in units if unit.is_term and not unit.hidden and unit.mark != "no"]
    named = [unit for unit in terms if unit.concept and not unit.has("light", "medicine")]
    dangerous = [unit for unit in named if unit.has("hazard", "health")]
    return dangerous or named or terms[-1:]


def _mark(targets: list[Unit], mark: Mark, cue: Unit) -> None:
    for unit in targets:
        if not unit.mark:
            unit.set_mark(mark, f"“{cue.text}” applies to it")


def _mark_ingredients(units: list[Unit], cue: Unit, kind: Kind) -> None:
    ingredients = [unit for unit in units if unit.is_term and not unit.among("general_nouns")]
    if cue.role == "may-contain" or kind == "menu":
        foods = [unit for unit in ingredients if unit.has("food", "drink", "allergen")]
        _mark(foods or ingredients[:1], cast(Mark, cue.role), cue)
    else:
        _mark([unit for unit in ingredients if unit.has("allergen")], "contains", cue)


def _limited_by_only(units: list[Unit], index: int) -> list[Unit]:
    """ "Only in fire rings" looks forward; "staff only" looks back."""
    if role_at(units, index - 1) == "quantity":
        return []
    postfix = index > 0 and units[index - 1].is_noun and role_at(units, index + 1) == "term"
    for action in () if postfix else actions(scope(units[index + 1 :]) or units[index + 2 :]):
        phrases = action.objects or next((found for _, found in action.circumstances), [])
        if phrases:
            return [_head(phrase) for phrase in phrases]
    if any(unit.quantity for unit in units[index + 1 : index + 3]):
        return []
    for action in reversed(actions(units[:index])):
        phrases = action.circumstances[-1][1] if action.circumstances else action.objects
        return [_head(phrase) for phrase in phrases] or ([action.verb] if action.verb else [])
    return []


def _head(phrase: list[Unit]) -> Unit:
    return next((unit for unit in reversed(phrase) if unit.concept), phrase[-1])


def _linked(clause: Clause) -> list[Unit]:
    """The units that a link such as "if" or "after" introduces."""
    content = [unit for unit in clause.units if unit.is_content and not unit.hidden]
    if content and content[0].role == "quantity" and content[0].relation != "or":
        return content[:1]
    if not any(unit.is_verb or unit.is_finite for unit in clause.units):
        # "After food with water": the link ends at the next preposition.
        first = actions(clause.units)[:1]
        phrases = [p for action in first for p in action.objects or action.circumstances[0][1]]
        content = [unit for phrase in phrases for unit in phrase if not unit.hidden]
    terms = [
        unit for unit in content if (unit.is_content and unit.role != "quantity") or _is_time(unit)
    ]
    pictured = [u for u in terms if (u.concept and not u.has("light")) or u.mark or _is_time(u)]
    if pictured or not terms or clause.link == "until":
        return pictured
    terms[-1].absorb(*(unit for unit in terms[-2:-1] if not unit.concept))
    return terms[-1:]


def _is_time(unit: Unit) -> bool:
    return bool(unit.quantity and unit.quantity.figure.kind in ("day-strip", "weekdays", "clock"))


def _relate(units: list[Unit], relation: Relation) -> None:
    for position, unit in enumerate(units):
        if unit.relation in (None, "or"):
            unit.relation = relation
            unit.essential |= not position or relation == "except"
            unit.reasons.append(f"it comes under “{relation}”")
