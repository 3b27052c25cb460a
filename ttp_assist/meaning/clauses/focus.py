"""What a rule is about. "Do not wear gloves" is about gloves; "do not crush it", about crushing."""

from collections.abc import Sequence
from itertools import takewhile

from ttp_assist.meaning.clauses.actions import Action, NounPhrase, actions
from ttp_assist.meaning.clauses.heads import heads_of, is_medicine, says_much
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import HELPERS, NEGATIONS, VERDICTS, Unit, has_role

SCOPE_ENDS = (
    NEGATIONS | VERDICTS | {"must", "contains", "may-contain", "beware", "please", "as-needed"}
)


def scope(units: Sequence[Unit]) -> list[Unit]:
    """The units up to the next cue that has a scope of its own."""
    for index, unit in enumerate(units):
        if unit.role in SCOPE_ENDS and unit.role != "non":
            return list(units[:index])
    return list(units)


def focus(units: Sequence[Unit], subject: Sequence[Unit] = ()) -> list[Unit]:
    """The units that a ban, an obligation or a warning over `units` should mark.

    A word that a marked unit speaks for is absorbed into it. `subject` is what came before,
    which a passive ("may not be taken") is about.
    """
    found = actions(units)
    lead_in = (*subject, *takewhile(lambda unit: not unit.is_verb, units))
    targets: list[Unit] = []
    led = False
    for index, action in enumerate(found):
        if index and not (led or (action.coordinated and (action.verb or action.objects))):
            continue
        following = found[index + 1] if index + 1 < len(found) else None
        led = bool(following and not following.coordinated and _leads(action, following))
        if led and (others := [p for p in action.objects if has_role(p, "other")]):
            return targets + heads_of(others)  # "Let nobody else take it" does not forbid it.
        if led and action.verb:
            action.verb.hidden = True
        elif not led:
            targets += _targets(action, subject, lead_in)
    return targets


def _leads(action: Action, following: Action) -> bool:
    """Whether the next verb is the real one: "do not let children play"."""
    verb = action.verb
    if not verb or action.circumstances:
        return False
    before_gerund = not action.objects and bool(following.verb and following.verb.is_gerund)
    return verb.among("leading_verbs") or (before_gerund and verb.among("passing_verbs"))


def _targets(action: Action, subject: Sequence[Unit], lead_in: Sequence[Unit]) -> list[Unit]:
    verb = action.verb
    if not verb:
        return _things(action)
    if verb.text in word_set("pastimes") and action.objects:
        return heads_of([[verb, *action.objects[0]]])
    if found := _ingredients(action, verb) or _excess(action, verb) or _misplaced(action, verb):
        return found
    if verb.among("mixing_verbs") and (partners := action.next_after("with")):
        return [verb, *heads_of(p for p in partners if not p[-1].among("this_medicine"))]
    if verb.among("lapse_verbs") or not (verb.among("passing_verbs") or verb.among("aimed_verbs")):
        return _with_instrument(action, verb)
    chosen = _passed_on(action, verb, _objects(action, verb, subject, lead_in))
    if not chosen:
        return [verb]
    targets = heads_of(chosen)
    if chosen[0] in action.objects:
        targets[0].absorb(verb)
        return targets + _of_phrase(action, targets[-1])
    verb.hidden = True
    for phrase in action.objects:
        phrase[-1].hidden |= phrase[-1].among("general_nouns")
    return targets


def _aimed(action: Action) -> list[list[NounPhrase]]:
    """The phrases after each preposition that aims the action, up to any that times it."""
    aimed = []
    for word, phrases in action.circumstances:
        if word in word_set("aims") and phrases:
            if word in word_set("event_prepositions") and phrases[0][-1].among("daily_events"):
                break
            aimed.append(phrases)
    return aimed


def _ingredients(action: Action, verb: Unit) -> list[Unit]:
    """The lard in "not cooked in lard"."""
    foods = [
        p for found in _aimed(action)[:1] for p in found if any(u.has("food", "drink") for u in p)
    ]
    foods = foods or action.next_after("from")  # "Do not cook from frozen."
    if not foods or action.objects or not verb.among("making_verbs"):
        return []
    verb.hidden = True
    return heads_of(foods)


def _misplaced(action: Action, verb: Unit) -> list[Unit]:
    """The car in "never leave your cat in the car", and the food in "never leave food in it"."""
    places = [p for found in _aimed(action)[:1] for p in found]
    littered = any(word == "behind" for word, _ in action.circumstances)
    laid = verb.among("laying_verbs") and any(p[-1].has("person") for p in action.objects)
    if not ((laid or verb.among("placing_verbs")) and action.objects and (places or littered)):
        return []
    precious = places and any(p[-1].has("person", "animal", "medicine") for p in action.objects)
    targets = heads_of(places if precious else action.objects)
    if not precious:
        targets[0].absorb(verb)
    verb.hidden = True
    return targets


def _excess(action: Action, verb: Unit) -> list[Unit]:
    """A ban on washing too often is no ban on washing."""
    for phrase in action.objects:
        ends = (phrase[-1],) if verb.among("passing_verbs") else (phrase[-1], phrase[0])
        if excess := next((unit for unit in ends if unit.role == "excess"), None):
            excess.absorb(verb, *(unit for p in action.objects for unit in p if unit is not excess))
            return [excess]
    return []


def _objects(
    action: Action, verb: Unit, subject: Sequence[Unit], lead_in: Sequence[Unit]
) -> list[NounPhrase]:
    """What the verb acts on, which in "dogs may not be taken" or "must not go" is its subject."""
    ruled = verb.among("moving_verbs") and any(u.is_ruling or u.text == "can" for u in lead_in)
    if verb.is_gerund and not action.objects and (played := action.next_after("of")):
        return played  # "The playing of games."
    if action.objects and not ruled:
        first, *others = action.objects
        if verb.among("giving_verbs") and len(first) > 1 and first[0].has("person"):
            return [first[1:], *others]
        resulting = verb.among("resulting_verbs") and action.objects[-1][-1].word_class == "adj"
        return [action.objects[-1][-1:]] if resulting else action.objects  # "Do not get it wet."
    acted_on = verb.tag == "VBN" and has_role(lead_in, *HELPERS)
    if not (acted_on or ruled):
        return []
    # With any examples: "metal things, such as knives".
    named = takewhile(lambda earlier: not earlier.verb, actions(subject)[1:])
    found = [p for earlier in (*actions(subject)[:1], *named) for p in earlier.objects]
    return found or [[unit] for unit in subject[:1] if unit.is_term] or action.objects


def _passed_on(action: Action, verb: Unit, objects: list[NounPhrase]) -> list[NounPhrase]:
    """The phrases that take a rule from its verb. A medicine does so only if nothing else can."""
    aimed, passes = _aimed(action), verb.among("passing_verbs")
    if not passes:
        objects = list(filter(is_medicine, objects))
        pictured = any(phrase[-1].concept for phrases in aimed for phrase in phrases)
        if not objects and (action.objects or (verb.concept and not pictured)):
            return []
    telling = any(map(says_much, objects))
    named = [p for p in objects if telling and (says_much(p) or is_medicine(p))]
    # "Do not get it in your eyes" is about the eyes, whatever it is.
    first = [phrase for found in aimed[:1] for phrase in found]
    bodily = first if any(p[-1].has("body", "health") for p in first) else []
    if bodily and verb.among("aimed_verbs"):
        bodily += [p for found in aimed[1:] for p in found if p[-1].has("body")]
        return bodily if verb.lemma == "get" else named + bodily
    given = [phrase for phrase in first if phrase[-1].has("person")]
    drugs = [p for p in objects if is_medicine(p) and not p[-1].among("this_medicine")]
    candidates = [named, drugs + given if drugs and given else []]
    if verb.among("aimed_verbs") or (objects and not any(map(is_medicine, objects))):
        candidates += [[p for p in found if says_much(p) or p[-1].is_drug] for found in aimed]
    if passes:
        last = [p for p in objects if not (verb.concept and p[-1].among("pointing_nouns"))]
        candidates += [[phrase for phrase in last if not phrase[-1].among("this_medicine")], last]
    return next(filter(None, candidates), [])


def _with_instrument(action: Action, verb: Unit) -> list[Unit]:
    """A ban on putting a fire out with water is a ban on the water."""
    phrases = action.next_after("with")
    means = [p for p in phrases if p[-1].concept and not p[-1].has("person", "medicine", "animal")]
    if not means or verb.among("lapse_verbs"):
        return [verb]
    targets = heads_of(means)
    if action.objects:
        return [verb, *targets]
    targets[0].absorb(verb)
    return targets


def _things(action: Action) -> list[Unit]:
    if not action.objects:
        filled = [entry for entry in action.circumstances if entry[1]]
        return _things(Action(None, True, filled[0][1], filled[1:])) if filled else []
    last, aimed = action.objects[-1], _aimed(action)
    if last[-1].among("gates"):
        unplaced = ([p for p in found if not p[-1].has("place")] for found in aimed)
        aimed = [found for found in unplaced if found]
    described = last[-1].among("necessities") and action.next_after("with")
    compound = any(unit.concept and unit.is_noun for unit in last[:-1])
    points = last[-1].among("pointing_nouns") and not compound
    if aimed and (points or described):
        # "Avoid contact with eyes" is about the eyes, and "food with salt" about the salt.
        targets = heads_of(aimed[-1] if points else aimed[0])
        named = [p for p in action.objects[:-1] if not p[-1].among("pointing_nouns")]
        targets[0].absorb(*(unit for p in action.objects if p not in named for unit in p))
        return heads_of(named) + targets
    targets = heads_of(action.objects)
    return targets + _of_phrase(action, targets[-1])


def _of_phrase(action: Action, head: Unit) -> list[Unit]:
    """The firewood in "collection of firewood"."""
    phrases = action.next_after("of")
    says_enough = head.word_class == "adj" or (head.concept and head.text.endswith("ing"))
    return [] if says_enough else heads_of(p for p in phrases if not is_medicine(p))
