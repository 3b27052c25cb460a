"""How far a cue reaches, forwards or back."""

from itertools import takewhile

from ttp_assist.meaning.clauses.focus import scope
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.units.unit import COORDINATORS, VERDICTS, Unit, has_role, role_at, text_at

SKIPPED = ("glue", "auxiliary", "filler")


def looks_forward(units: list[Unit], index: int) -> bool:
    """Whether a verdict is on what follows it ("not safe to drink") or on its subject."""
    verdict = units[index]
    subject = [unit for unit in subject_of(units, index) if unit.is_term or unit.is_age]
    following = [unit for unit in units[index + 1 :] if not unit.is_adverb][:2]
    if not subject:
        alone = not any(unit.is_term for unit in units)
        return alone or any(unit.is_content for unit in units[index + 1 :])
    if verdict.words[-1].text in ("to", "for", "from"):
        return True
    if role_at(following, 0) == "determiner" and verdict.role in ("require", "present"):
        return True  # "He no longer needed a torch."
    linked = text_at(following, 0)
    if linked in ("to", "from") and any(unit.is_verb or unit.text == "be" for unit in following):
        # A permit is needed to fish, and cameras are banned to protect privacy: neither does it.
        reason = verdict.role == "forbid" and text_at(following, 1) in word_set("purpose_verbs")
        of_the_subject = reason or verdict.role in ("require", "needless")
        return not of_the_subject or subject[-1].has("person")
    return linked == "for" and (verdict.role == "suit" or verdict.among("unsuitable"))


def subject_of(units: list[Unit], index: int) -> list[Unit]:
    """What stands before a verdict, less any opening phrase such as "in summer,"."""
    subject = units[:index]
    while subject and subject[-1].role in (*SKIPPED, "not", "must", "only"):
        subject = subject[:-1]
    if role_at(subject, 0) == "preposition":
        comma = next((i for i, unit in enumerate(subject) if unit.role == "comma"), 0)
        subject = subject[comma + 1 :]
    earlier = (i + 1 for i, unit in enumerate(subject) if unit.role in VERDICTS | {"warning"})
    subject = scope(subject[max(earlier, default=0) :])
    if any(unit.among("copulas") for unit in subject) and not has_role(subject, "pronoun"):
        # A notice may run its sentences together: "quiet hours are from 10 pm alcohol is banned".
        last = takewhile(lambda unit: unit.is_term or unit.role in COORDINATORS, reversed(subject))
        return list(last)[::-1] or subject
    return subject


def listed_absences(units: list[Unit], *, closed_by_and: bool) -> list[Unit]:
    """Calling a food absent when it is there is the worse mistake, so these lists end early."""
    closers = ("or", "and") if closed_by_and else ("or",)
    for index, unit in enumerate(units):
        named = any(earlier.is_term and not earlier.is_verb for earlier in units[:index])
        closed = any(later.role in closers for later in units[index:])
        fresh = role_at(units, index + 1) in ("determiner", "other", "excess", "preposition")
        if (
            (unit.role == "comma" and not closed)
            or (unit.role in ("comma", "and") and fresh)
            or (named and unit.role == "preposition" and unit.text != "of")
        ):
            return units[:index]
    return units


def before_exemption(units: list[Unit]) -> list[Unit]:
    """In "no entry staff only", the ban stops short of the staff."""
    for index, unit in enumerate(units):
        if unit.role in ("only", "excepted"):
            terms = [position for position in range(index) if units[position].is_term]
            closes = len(terms) > 1 and index == len(units) - 1
            return units[: terms[-1] if closes else index]
    return units


def before_participle(units: list[Unit], reported: bool) -> list[Unit]:
    """In "until no longer runny, stirring often", the stirring goes on."""
    for index, unit in enumerate(units[:-1]):
        aside = unit.role == "comma" and not units[0].is_gerund
        if (aside or (unit.role == "and" and reported)) and units[index + 1].is_gerund:
            return units[:index]
        if aside and units[index + 1].has("person") and not has_role(units[index:], "or", "and"):
            return units[:index]  # "I am not sleepy, Mum."
    return units


def heads_a_list(units: list[Unit], reach: list[Unit], at_colon: bool) -> bool:
    """Whether the real subject is still to come: "do not eat:", "prohibited items"."""
    terms = [unit for unit in units if unit.is_term]
    judged = any(unit.role in ("forbid", "permit", "avoid") for unit in units)
    if judged and terms and all(unit.text in word_set("list_titles") for unit in terms):
        return True
    if not at_colon and not points_ahead(reach):
        return False
    if text_at(reach, len(reach) - 1) in word_set("aims"):
        return True
    placed = points_ahead(reach) or (judged and text_at(reach, 0) in ("in", "on", "at", "inside"))
    return all(
        unit.among("passing_verbs") or unit.text in word_set("list_titles")
        for unit in (_direct(reach) if placed else reach)
        if unit.is_content
    )


def points_ahead(reach: list[Unit]) -> bool:
    return any(unit.text == "following" and unit.role == "determiner" for unit in _direct(reach))


def _direct(reach: list[Unit]) -> list[Unit]:
    """Up to the first preposition, except that of "any of the following"."""
    return list(takewhile(lambda unit: unit.role != "preposition" or unit.text == "of", reach))
