"""What a rule is about. "Do not wear gloves" is about gloves; "do not crush it", about crushing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units import COORDINATORS, NEGATIONS, VERDICTS, Unit, text_at

NounPhrase = list[Unit]
QUALIFIERS = ("excess", "other")
SCOPE_ENDS = (
    NEGATIONS | VERDICTS | {"must", "contains", "may-contain", "beware", "please", "as-needed"}
)


@dataclass(slots=True)
class Action:
    """A verb, if any, with its objects and the phrases that follow prepositions."""

    verb: Unit | None = None
    coordinated: bool = True
    objects: list[NounPhrase] = field(default_factory=list)
    circumstances: list[tuple[str, list[NounPhrase]]] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.verb or self.objects or self.circumstances)


def scope(units: Sequence[Unit]) -> list[Unit]:
    """The units up to the next cue that has a scope of its own."""
    for index, unit in enumerate(units):
        if unit.role in SCOPE_ENDS and unit.role != "non":
            return list(units[:index])
    return list(units)


def actions(units: Sequence[Unit]) -> list[Action]:
    found = [Action()]
    phrases = found[0].objects
    phrase: NounPhrase | None = None
    coordinated = False
    for index, unit in enumerate(units):
        action = found[-1]
        if unit.role in COORDINATORS or unit.role == "like":
            phrase, coordinated = None, True
            if unit.role == "like" or (action.verb and not phrases):
                # In "a cough that does not stop, and fever", the fever is no part of the list.
                found.append(
                    Action(
                        None,
                        unit.role in ("like", "or") or not action.verb or action.verb.is_gerund,
                    )
                )
                phrases = found[-1].objects
        elif unit.role == "preposition":
            following = units[index + 1 : index + 2]
            listed = coordinated and bool(action.circumstances)  # "in eyes or on skin"
            if not listed and not (
                unit.text in ("to", "from") and any(u.is_verb or u.text == "be" for u in following)
            ):
                phrases = []
                action.circumstances.append((unit.text, phrases))
            phrase = None
        elif unit.is_verb and not _is_modifier(units, index):
            if action.is_empty:
                action.verb, action.coordinated = unit, action.coordinated or coordinated
            elif (
                unit.is_gerund
                and phrase
                and not any(
                    u.is_content or u.role == "determiner" for u in units[index + 1 : index + 2]
                )
            ):
                phrase.append(unit)  # "face grinding"
                continue
            elif unit.is_gerund and action.circumstances and not phrases:
                phrases.append([unit])  # "for cutting"
                continue
            else:
                found.append(Action(unit, coordinated))
            phrases, phrase, coordinated = found[-1].objects, None, False
        elif unit.is_term or unit.role in QUALIFIERS:
            if text_at(units, index + 1) == "'s" or (phrase and unit.among("single_days")):
                continue  # "Not Anna's cup" is about the cup, and "no school today" about school.
            if phrase is None:
                phrase = []
                phrases.append(phrase)
            phrase.append(unit)
            coordinated = False
        elif unit.role == "auxiliary" and action.objects:
            found.append(Action(coordinated=False))
            phrases, phrase = found[-1].objects, None
        elif unit.role != "glue" and not (phrase and phrase[-1].role in QUALIFIERS):
            phrase = None
    return [action for action in found if not action.is_empty]


def _is_modifier(units: Sequence[Unit], index: int) -> bool:
    """ "Fried" in "avoid fried food", and "boiling" in "use boiling water"."""
    unit = units[index]
    following = units[index + 1 : index + 2]
    if unit.tag not in ("VBN", "VBD", "VBG") or not any(later.is_noun for later in following):
        return False
    previous = units[index - 1] if index else None
    if unit.tag == "VBN" or (
        unit.tag == "VBD" and not previous and not unit.among("passing_verbs")
    ):
        return not (previous and previous.role == "auxiliary")
    if previous is None or (previous.is_verb and previous.among("leading_verbs")):
        return False
    return previous.role == "determiner" or (unit.is_gerund and previous.is_base_verb)


def focus(units: Sequence[Unit], subject: Sequence[Unit] = ()) -> list[Unit]:
    """The units that a ban, an obligation or a warning over `units` should mark.

    A word that a marked unit speaks for is absorbed into it. `subject` is what came before,
    which a passive ("may not be taken") is about.
    """
    found = actions(units)
    targets: list[Unit] = []
    led = False
    for index, action in enumerate(found):
        if index and not (led or (action.coordinated and (action.verb or action.objects))):
            continue
        following = found[index + 1] if index + 1 < len(found) else None
        led = bool(following and not following.coordinated and _leads(action, following))
        if led and action.verb:
            action.verb.hidden = True
        elif not led:
            targets += _targets(
                action, subject, (*subject, *takewhile(lambda unit: not unit.is_verb, units))
            )
    return targets


def _leads(action: Action, following: Action) -> bool:
    """Whether the next verb is the real one: "do not let children play"."""
    if action.verb:
        bare = (
            action.verb.among("passing_verbs")
            and not action.objects
            and bool(following.verb and following.verb.is_gerund)
        )
        return (bare or action.verb.among("leading_verbs")) and not action.circumstances
    return False


def _targets(action: Action, subject: Sequence[Unit], passive: Sequence[Unit]) -> list[Unit]:
    verb = action.verb
    aimed = [
        phrases for word, phrases in action.circumstances if word in word_set("aims") and phrases
    ]
    if not verb:
        return _things(action, aimed)
    ingredients = [
        p for phrases in aimed[:1] for p in phrases if any(u.has("food", "drink") for u in p)
    ]
    if verb.among("making_verbs") and ingredients and not action.objects:
        verb.hidden = True
        return [unit for phrase in ingredients for unit in _heads(phrase)]
    if verb.text in word_set("pastimes") and action.objects:
        return list(_heads([verb, *action.objects[0]]))
    excess = [
        p[-1]
        for p in action.objects
        if p[-1].role == "excess" or (p[0].role == "excess" and not verb.among("passing_verbs"))
    ]
    if excess:
        # "Do not wash it too often" is no ban on washing.
        last = next(unit for phrase in action.objects for unit in phrase if unit.role == "excess")
        last.absorb(verb, *(u for phrase in action.objects for u in phrase if u is not last))
        return [last]
    if verb.among("lapse_verbs") or not (verb.among("passing_verbs") or verb.among("aimed_verbs")):
        return _with_instrument(action, verb)
    objects = action.objects
    if verb.among("resulting_verbs") and objects and objects[-1][-1].word_class == "adj":
        objects = [objects[-1][-1:]]  # "Do not get it wet."
    if verb.tag == "VBN" and not objects and any(u.role in ("auxiliary", "must") for u in passive):
        objects = next((found.objects for found in actions(subject)), [])
        objects = objects or [[unit] for unit in subject[:1] if unit.is_term]
    if not verb.among("passing_verbs"):
        objects = [phrase for phrase in objects if _is_medicine(phrase)]
        if action.objects and not objects:
            return [verb]
    # "Do not get it in your eyes" is about the eyes, whatever it is.
    candidates = [found for found in aimed if verb.lemma == "get" and found[0][-1].has("body")]
    if any(map(_says_much, objects)):
        candidates.append([p for p in objects if _says_much(p) or _is_medicine(p)])
    if verb.among("aimed_verbs") or (objects and not any(map(_is_medicine, objects))):
        candidates += [[p for p in phrases if _says_much(p)] for phrases in aimed]
    if verb.among("passing_verbs"):
        named = [p for p in objects if not (verb.concept and p[-1].among("pointing_nouns"))]
        candidates += [[p for p in named if not p[-1].among("this_medicine")], named]
    chosen = next(filter(None, candidates), [])
    if not chosen or (
        verb.concept
        and not action.objects
        and not verb.among("passing_verbs")
        and not any(p[-1].concept for p in chosen)
    ):
        return [verb]
    targets = [unit for phrase in chosen for unit in _heads(phrase)]
    if chosen[0] in action.objects:
        targets[0].absorb(verb)
        targets += _of_phrase(action, targets[-1])
    else:
        verb.hidden = True
        for phrase in action.objects:
            phrase[-1].hidden |= phrase[-1].among("general_nouns")
    return targets


def _with_instrument(action: Action, verb: Unit) -> list[Unit]:
    """ "Do not put it out with water" is a ban on the water."""
    first = action.circumstances[:1]
    phrases = [phrase for word, found in first if word == "with" for phrase in found]
    means = [p for p in phrases if p[-1].concept and not p[-1].has("person", "medicine", "animal")]
    if not means or verb.among("lapse_verbs"):
        return [verb]
    targets = [unit for phrase in means for unit in _heads(phrase)]
    if action.objects:
        return [verb, *targets]
    targets[0].absorb(verb)
    return targets


def _things(action: Action, aimed: list[list[NounPhrase]]) -> list[Unit]:
    if not action.objects:
        filled = [entry for entry in action.circumstances if entry[1]]
        return _targets(Action(None, True, filled[0][1], filled[1:]), (), ()) if filled else []
    last = action.objects[-1]
    if last[-1].lemma in ("access", "entry", "admittance"):
        aimed = [[p for p in phrases if not p[-1].has("place")] for phrases in aimed]
        aimed = [phrases for phrases in aimed if phrases]
    if (
        aimed
        and last[-1].among("pointing_nouns")
        and not any(u.concept and u.is_noun for u in last[:-1])
    ):
        # "Avoid contact with eyes" is about the eyes.
        targets = [unit for phrase in aimed[-1] for unit in _heads(phrase)]
        named = [phrase for phrase in action.objects if not phrase[-1].among("pointing_nouns")]
        targets[0].absorb(
            *(unit for phrase in action.objects if phrase not in named for unit in phrase)
        )
        return [unit for phrase in named for unit in _heads(phrase)] + targets
    targets = [unit for phrase in action.objects for unit in _heads(phrase)]
    return targets + _of_phrase(action, targets[-1])


def _of_phrase(action: Action, head: Unit) -> list[Unit]:
    """The firewood in "collection of firewood"."""
    if not action.circumstances or action.circumstances[0][0] != "of" or head.word_class == "adj":
        return []
    phrases = action.circumstances[0][1]
    if (head.concept and head.text.endswith("ing")) or any(map(_is_medicine, phrases)):
        return []
    return [unit for phrase in phrases for unit in _heads(phrase)]


def _is_medicine(phrase: NounPhrase) -> bool:
    return (
        phrase[-1].has("medicine")
        or phrase[-1].among("this_medicine")
        or phrase[-1].among("dose_forms")
    )


def _says_much(phrase: NounPhrase) -> bool:
    if any(unit.role in QUALIFIERS for unit in phrase):
        return True
    head = phrase[-1]
    vague = len(phrase) == 1 and head.among("general_nouns") and not head.has("food", "drink")
    return not vague and not _is_medicine(phrase)


def _heads(phrase: NounPhrase) -> Iterator[Unit]:
    """The units of a noun phrase that carry its mark; the others are absorbed."""
    qualifier = next((unit for unit in phrase if unit.role in QUALIFIERS), None)
    terms = [unit for unit in phrase if unit.role not in QUALIFIERS]
    if qualifier and (
        not terms
        or _is_medicine(terms)
        or (qualifier.role == "excess" and terms[-1].among("necessities"))
    ):
        # Crossing out the thing would forbid it altogether.
        qualifier.absorb(*terms)
        yield qualifier
        return
    terms = [unit for unit in terms if not unit.hidden] or terms
    placed = terms[-1].has("place", "safe") or terms[-1].among("sign_places")
    if placed and len(terms) > 1 and terms[0].text in word_set("pastimes"):
        yield terms[0]  # "No parking: bus stop"
        return
    if len(terms) > 1 and terms[-1].among("general_nouns"):
        general = terms.pop()
        marked = [unit for unit in terms if unit.concept] or terms[-1:]
        terms.append(general)
    else:
        marked = [unit for unit in terms if unit.concept and (unit.is_noun or unit is terms[-1])]
        if not terms[-1].concept and terms[0].text not in word_set("pastimes"):
            # "No dog fouling" is no ban on dogs; "no oil sugar msg" is a list.
            marked = [unit for unit in marked if unit.has("food", "drink")]
        marked = marked or terms[-1:]
    marked[-1].absorb(*(unit for unit in phrase if unit not in marked and not unit.mark))
    yield from marked
