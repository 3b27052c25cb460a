"""Text -> its ideas, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from offline_counts import picturability
from ttp_assist.board import Kind
from ttp_assist.meaning.analysis import Analysis, Heading, analyse
from ttp_assist.meaning.doses import dose as doses
from ttp_assist.meaning.english import word_set
from ttp_assist.meaning.ideas import directions
from ttp_assist.meaning.ideas.mentions import mentions
from ttp_assist.meaning.ideas.parts import split_parts
from ttp_assist.meaning.ideas.ranking import text_rank
from ttp_assist.meaning.kind import kind_of, sentence_kind
from ttp_assist.meaning.lexicon import Lexicon
from ttp_assist.meaning.text.language import is_english
from ttp_assist.meaning.text.tagging import Tagged, tagged_sentences
from ttp_assist.meaning.values import Idea, Meaning

FOREIGN = "This is not in English."
REFUSED = "The answer to this question is no."
RUN_ON = "This sentence is too long to follow."


def understand(text: str, lexicon: Lexicon, kind: Kind | None = None) -> Meaning:
    return meaning_of(tagged_sentences(text, lexicon), lexicon, kind)


def meaning_of(sentences: Sequence[Tagged], lexicon: Lexicon, kind: Kind | None) -> Meaning:
    kind = kind or kind_of(sentences, lexicon)
    analyses = list(_analyses(sentences, kind, lexicon))
    directions.withhold_dose_table(analyses)
    _withhold_refused_questions(analyses)
    ranks = _ranks(analyses)
    ideas = [idea for index in range(len(analyses)) for idea in _ideas(analyses, index, ranks)]
    if _opens_with_title(analyses):
        ideas[0] = replace(ideas[0], heading=True)
    return Meaning(kind, tuple(ideas))


def _withhold_refused_questions(analyses: list[Analysis]) -> None:
    """In "Can he have nuts? No", the answer has nothing of its own to cross out."""
    for question, answer in pairwise(analyses):
        refuses = answer.sentence.words[0].text in word_set("refusing_answers")
        if refuses and question.sentence.words[-1].text == "?" and not answer.doubt:
            question.doubt = question.doubt or REFUSED


def _opens_with_title(analyses: list[Analysis]) -> bool:
    """A first line that names the list under it is not that list's first step."""
    if len(analyses) < 3:
        return False
    first, second, third = (each.sentence.source for each in analyses[:3])
    ruled = any(unit.mark for unit in analyses[0].units) or analyses[0].doses or analyses[0].doubt
    if ruled or first.bulleted or not second.starts_line or first.text[-1] in ".!?":
        return False
    commands = any(unit.is_base_verb for unit in analyses[0].units[:1])
    set_apart = second.after_gap and not third.after_gap and not commands
    return first.text.endswith(":") or second.bulleted or set_apart


def _analyses(sentences: Sequence[Tagged], kind: Kind, lexicon: Lexicon) -> Iterator[Analysis]:
    heading: Heading | None = None
    items: list[Tagged] = []
    foreign_text = len(sentences) > 1 and not is_english(
        " ".join(s.source.text for s in sentences[:50]), dish=kind == "menu"
    )
    for sentence in sentences:
        source = sentence.source
        if heading and items and _ends_list(heading, items[0], sentence):
            heading = None
        if source.run_on:
            yield Analysis(sentence, kind, doubt=RUN_ON)
            continue
        if _is_foreign(sentence, kind, foreign_text):
            yield Analysis(sentence, kind, doubt=FOREIGN)
            continue
        local = sentence_kind(sentence.words, kind)
        follows_on = heading and (not items or source.starts_line)
        analysis = analyse(sentence, local, lexicon, heading if follows_on else None)
        if analysis.heading:
            heading, items = analysis.heading, []
        else:
            items.append(sentence)
        yield analysis


def _is_foreign(sentence: Tagged, kind: Kind, in_foreign_text: bool) -> bool:
    text = sentence.source.text
    # Two words cannot show that they are English, when all around them is not.
    short = len(sentence.words) < 4 and not any(w.text in ("no", "not") for w in sentence.words)
    return (in_foreign_text and short) or not is_english(text, dish=kind == "menu")


def _ends_list(heading: Heading, first_item: Tagged, sentence: Tagged) -> bool:
    source = sentence.source
    if heading.role == "warning" and not first_item.source.bulleted:
        return True
    if first_item.source.bulleted:
        return source.starts_line and (not source.bulleted or source.text.endswith(":"))
    return source.after_gap or source.text.endswith(":")


def _ranks(analyses: list[Analysis]) -> dict[str, float]:
    units = (unit for each in analyses for unit in each.units)
    ranks = text_rank(
        ((i, unit.lemma) for i, unit in enumerate(units) if unit.is_term), picturability
    )
    best = max(ranks.values(), default=1.0)
    return {word: rank / best for word, rank in ranks.items()}


def _ideas(analyses: list[Analysis], index: int, ranks: dict[str, float]) -> Iterator[Idea]:
    analysis = analyses[index]
    text = analysis.sentence.source.text
    if analysis.doubt or not any(clause.units for clause in analysis.clauses):
        yield Idea(text, doubt=analysis.doubt)
        return
    for part in split_parts(analysis):
        units, dose = part.units, None
        amount = next((unit for unit in units if unit in analysis.doses), None)
        if amount or (analysis.kind == "medicine" and doses.gives_timetable(units)):
            dose = directions.in_context(
                doses.describe(amount, units, analysis.units), analyses, index
            )
        if analysis.kind == "medicine":
            doses.draw_amount_once(units)
        found = mentions(part, text, ranks)
        yield Idea(part.text, found, dose=dose, heading=analysis.heading is not None and not found)
