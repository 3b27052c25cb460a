"""A card's units -> the mentions that could become its tiles, each with a rank and a reason."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from offline_counts import picturability
from ttp_assist.board import Tile
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.ideas.captions import caption, source_words
from ttp_assist.meaning.ideas.parts import Part
from ttp_assist.meaning.units.unit import Unit, role_at
from ttp_assist.meaning.values import Mention

# Cues that get a tile of their own, unless a mark has said it for them.
CUE_CONCEPTS = {
    "as-needed": "as needed",
    "warning": "danger",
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
            found[unit] = _mention(
                unit, sentence, weight * (1 + ranks.get(unit.lemma, 0)) / 2, opens
            )
            relation = unit.relation
    return tuple(
        replace(mention, held=found.get(unit.held) if unit.held else None)
        for unit, mention in sorted(
            found.items(), key=lambda entry: (entry[0].lead + entry[0].words)[0].start
        )
    )


def _shown(clause: Clause) -> Iterator[tuple[Unit, float]]:
    units = clause.units
    for index, unit in enumerate(units):
        if unit.hidden:
            continue
        # "Gluten free on request" is not gluten free until someone asks.
        conditional = unit.role == "on-request" and any(
            u.absent for c in (clause, clause.follows) if c for u in c.units
        )
        if unit.role in ("as-needed", "warning") or conditional:
            unit.essential = True
            unit.mark = "warning" if unit.role == "warning" else None
        modifies = (
            role_at(units, index + 1) == "term"
            and units[index + 1].is_noun
            and not unit.is_base_verb
        )
        named = unit.is_name or (
            unit.is_noun
            and not modifies
            and not unit.among("general_nouns")
            and picturability(unit.lemma) >= PICTURABLE
        )
        commands = (
            unit.is_base_verb
            and not unit.among("passing_verbs")
            and not unit.among("leading_verbs")
        )
        worded = unit.is_term and not clause.link and (named or commands)
        if unit.essential or unit.quantity or unit.concept or worded:
            yield (
                unit,
                CLAUSE_WEIGHTS.get(clause.link, 1.0) * (MODIFIER_WEIGHT if modifies else 1.0),
            )


def _mention(unit: Unit, sentence: str, rank: float, opens_relation: bool) -> Mention:
    quantity, sense = unit.quantity, unit.sense
    concept = CUE_CONCEPTS.get(unit.role) or unit.concept
    if (
        unit.mark == "no"
        and unit.absent
        and sense
        and sense.broader
        and unit.has("allergen", "food")
    ):
        concept = None  # "No almonds" does not promise "no nuts".
        unit.reasons.append("a broader picture would promise too much")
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
    return Mention(tile, concept, bool(sense and sense.broader), None, essential, minor)


def _reasons(unit: Unit, concept: str | None) -> Iterator[str]:
    if concept:
        wider = "the broader concept " if unit.sense and unit.sense.broader else ""
        yield f"“{unit.text}” is {wider}“{concept}”"
    elif not unit.quantity and not unit.is_name:
        yield f"no picture for “{unit.text}”"
    if unit.quantity and not unit.stays_words:
        yield f"“{unit.quantity.figure.label}” is read as {unit.quantity.figure.kind}"
    yield from unit.reasons
