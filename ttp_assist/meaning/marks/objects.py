"""What a verb does to the picture of its object."""

from ttp_assist.meaning.clauses.actions import actions
from ttp_assist.meaning.clauses.clause import Clause
from ttp_assist.meaning.units.unit import Unit

# A drawing's hand or knife is never given one of these.
NEVER_HELD = ("person", "place", "body", "health", "medicine", "light")


def pair_verbs_with_objects(clause: Clause) -> None:
    for action in actions([unit for unit in clause.units if not unit.hidden]):
        verb = action.verb
        things = [phrase[-1] for phrase in action.objects if phrase[-1].is_term]
        if not verb or not things:
            continue
        if verb.among("removing_verbs") and not verb.mark:
            verb.essential = True
            if not verb.concept:
                # Also the salt in "reduce the amount of salt".
                _keep_as_words(verb, things + [u for p in action.next_after("of") for u in p])
        thing = things[0]
        plain = len(things) == 1 and not (thing.mark or thing.quantity or thing.has(*NEVER_HELD))
        if verb.concept and thing.concept and plain:
            verb.held = thing


def _keep_as_words(verb: Unit, things: list[Unit]) -> None:
    for thing in things:
        thing.stays_words |= (thing.is_noun or thing.has("health")) and not thing.mark
        thing.reasons.append(f"alone, it would say the opposite of “{verb.text}”")
