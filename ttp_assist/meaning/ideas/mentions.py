"""A card's units -> the mentions that could become its tiles, each with a rank and a reason."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from offline_counts import picturability
from ttp_assist.board import Tile
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.ideas.captions import caption, source_words
from ttp_assist.meaning.ideas.parts import Part
from ttp_assist.meaning.units.unit import Unit
from ttp_assist.meaning.values import Mention

# Cues that get a tile of their own, unless a mark has said it for them.
CUE_CONCEPTS = {
    "as-needed": "as needed",
    "warning": "danger",
    "done": "finished",
    "excess": "too much",
    "on-request": "ask someone",
}
CLAUSE_WEIGHTS = {"because": 0.4, "aside": 0.5, "which": 0.6, "when": 0.7, "until": 0.7}
MODIFIER_WEIGHT = 0.8
# A word with no picture is worth a tile only if it names something that could have had one.
PICTURABLE = 0.6


def mentions(part: Part, sentence: str, ranks: Mapping[str, float]) -> tuple[Mention, ...]:
    found: dict[Unit, Mention] = {}
    for clause in part.clauses:
        relation = None
        for unit, weight in _shown(clause):
            opens = unit.relation != relation or unit.relation in ("or", "away-from")
            rank = weight * (1 + ranks.get(unit.lemma, 0)) / 2
            found[unit] = _mention(unit, sentence, rank, opens)
            relation = unit.relation
    in_order = sorted(found, key=lambda unit: (unit.lead + unit.words)[0].start)
    return tuple(replace(found[u], held=found.get(u.held) if u.held else None) for u in in_order)


def _shown(clause: Clause) -> Iterator[tuple[Unit, float]]:
    """The units that may get a tile, each with its weight."""
    for unit, following in zip(clause.units, [*clause.units[1:], None], strict=False):
        if unit.hidden:
            continue
        if _is_vital_cue(unit, clause):
            unit.essential = True
            unit.mark = "warning" if unit.role == "warning" else None
        unit.essential |= unit.among("single_days")  # "Dad is coming tomorrow" is not now.
        modifies = bool(following and following.is_noun and not unit.is_base_verb)
        worded = unit.is_term and not clause.link and _is_worth_its_word(unit, modifies)
        if unit.essential or unit.quantity or unit.concept or worded:
            weight = CLAUSE_WEIGHTS.get(clause.link, 1.0)
            yield unit, weight * MODIFIER_WEIGHT if modifies else weight


def _is_vital_cue(unit: Unit, clause: Clause) -> bool:
    if unit.role == "on-request":  # "Gluten free on request" is not so until someone asks.
        earlier = clause.follows.units if clause.follows else []
        return any(other.absent for other in earlier + clause.units)
    if unit.role == "excess":
        return unit.words[0].text == "too" and clause.link == "if" and not unit.mark
    return unit.role in ("as-needed", "warning") or (unit.role == "done" and not clause.link)


def _is_worth_its_word(unit: Unit, modifies: bool) -> bool:
    """Whether a term with no picture still gets a tile: a name, an order or a concrete thing."""
    if unit.is_name:
        return True
    if unit.is_base_verb or (unit.is_verb and not (modifies or unit.sense or unit.is_gerund)):
        return not (unit.among("passing_verbs") or unit.among("leading_verbs"))
    head = unit.is_noun and not modifies and not unit.among("general_nouns")
    return head and picturability(unit.lemma) >= PICTURABLE


def _mention(unit: Unit, sentence: str, rank: float, opens_relation: bool) -> Mention:
    quantity, sense = unit.quantity, unit.sense
    concept = CUE_CONCEPTS.get(unit.role) or unit.concept
    broader = bool(sense and sense.broader)
    if _would_deny_too_much(unit, broader):
        concept = None
        unit.reasons.append("crossed out, a broader picture would say too much")
    essential = unit.essential or bool(quantity) or unit.has("allergen")
    tile = Tile(
        words=source_words(
            unit, sentence, with_lead=unit.relation in ("before", "after") and not unit.mark
        ),
        lemma=sense.phrase if sense else unit.lemma or unit.text,
        caption=caption(unit, sentence, opens_relation=opens_relation),
        mark=unit.mark,
        numbers=quantity.numbers if quantity else (),
        absent=unit.absent,
        relation=unit.relation,
        figure=quantity.figure if quantity and not unit.stays_words else None,
        rank=1.0 if unit.essential or quantity else round(rank, 3),
        why="; ".join(_reasons(unit, concept)),
        stays_words=not concept and (unit.is_name or unit.stays_words or bool(unit.concept)),
    )
    minor = not essential and (concept is None or unit.has("light"))
    return Mention(tile, concept, broader, None, essential, minor)


def _would_deny_too_much(unit: Unit, broader: bool) -> bool:
    """No almonds does not promise no nuts, and a ban on aspirin is no ban on one's medicine."""
    if unit.mark != "no":
        return False
    if unit.absent and broader and unit.has("allergen", "food"):
        return True
    narrowed = any(other.is_term and not other.is_verb for other in unit.covers)
    return (broader or narrowed) and unit.concept in word_set("any_medicine")


def _reasons(unit: Unit, concept: str | None) -> Iterator[str]:
    if concept:
        wider = "the broader concept " if unit.sense and unit.sense.broader else ""
        yield f"“{unit.text}” is {wider}“{concept}”"
    elif not unit.quantity and not unit.is_name:
        yield f"no picture for “{unit.text}”"
    if unit.quantity and not unit.stays_words:
        yield f"“{unit.quantity.figure.label}” is read as {unit.quantity.figure.kind}"
    yield from unit.reasons
