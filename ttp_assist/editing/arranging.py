"""Moving, joining and removing steps. The words are rewritten to match."""

import re
from dataclasses import replace
from itertools import count, pairwise

from ttp_assist.editing.sheet import Sheet
from ttp_assist.errors import TtpError
from ttp_assist.meaning.text.sentences import Sentence, split_sentences

NUMBERED = re.compile(r"^\s*(step\s*\d|\d+[.)]\s)", re.MULTILINE | re.IGNORECASE)


def moved(sheet: Sheet, index: int, to: int) -> Sheet:
    words = _words_by_step(sheet, index, to)
    order = list(words)
    gaps = [words[at][0].after_gap for at in order]
    order.insert(order.index(to), order.pop(order.index(index)))
    # Blank lines stay where they were, and each step in between starts a line.
    for at, gap in zip(order, gaps, strict=True):
        if min(index, to) <= at <= max(index, to) + 1:
            words[at][0] = replace(words[at][0], starts_line=True, after_gap=gap)
    return _rewritten(sheet, {at: words[at] for at in order})


def without_step(sheet: Sheet, index: int) -> Sheet:
    words = _words_by_step(sheet, index)
    gone = words.pop(index)[0]
    if following := words.get(index + 1):
        following[0] = replace(
            following[0],
            starts_line=following[0].starts_line or gone.starts_line,
            after_gap=following[0].after_gap or gone.after_gap,
        )
    return _rewritten(sheet, words)


def joined(sheet: Sheet, index: int) -> Sheet:
    """Join a step to the one before it, or part them again."""
    step = sheet.step(index)
    if not sheet.can_join(index):
        raise TtpError("A heading, a dose or a doubtful step keeps a card to itself.")
    return sheet.with_step(index, replace(step, joined=not step.joined))


def _words_by_step(sheet: Sheet, *needed: int) -> dict[int, list[Sentence]]:
    if any(sheet.step(index).sentence is None for index in needed):
        raise TtpError("This card is added for safety, so it stays where it is.")
    sentences = list(split_sentences(sheet.text))
    starts = {at: step.sentence for at, step in enumerate(sheet.steps) if step.sentence is not None}
    edges = [0, *list(starts.values())[1:], len(sentences)]
    return {at: sentences[a:b] for at, (a, b) in zip(starts, pairwise(edges), strict=True)}


def _rewritten(sheet: Sheet, words: dict[int, list[Sentence]]) -> Sheet:
    numbered, numbers = NUMBERED.search(sheet.text), count(1)
    pieces = []
    for sentence in (each for sentences in words.values() for each in sentences):
        if not sentence.starts_line:
            pieces.append(" ")
        else:
            pieces.append("\n\n" if sentence.after_gap else "\n")
            if sentence.bulleted:
                pieces.append(f"{next(numbers)}. " if numbered else "- ")
        pieces.append(sentence.text)
    steps = tuple(sheet.steps[at] for at in words)
    return replace(sheet, text="".join(pieces).strip(), steps=steps)
