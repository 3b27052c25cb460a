"""A page's passages into cards, withholding the pictures of any that may be misread."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ttp_assist.board import MOST_TILES_ON_A_CARD, Card, Kind
from ttp_assist.illustrator import Illustrator
from ttp_assist.reading import PhotoReader, care, numbers
from ttp_assist.reading.doubt import Problem, doubt_about
from ttp_assist.reading.english import familiarity, words_in
from ttp_assist.reading.lines import Line, Word
from ttp_assist.reading.packets import by_importance
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage, with_headings
from ttp_assist.reading.prices import as_money
from ttp_assist.reading.tracing import Reading, Tracer

GARBLED, SURE_OF_A_NAME = 0.02, 0.8  # confidence in a word of a dish
DOSE_UNIT = re.compile(r"\d\s?(?:mg|mcg|ml|units?|iu)\b", re.IGNORECASE)

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Shown:
    """The cards of one idea, the lines that they came from, and why they are withheld, if so."""

    cards: Cards
    lines: tuple[Line, ...]
    problem: Problem | None = None


@dataclass(frozen=True)
class CardMaker:
    page: Page
    kind: Kind
    reader: PhotoReader
    illustrator: Illustrator

    def shown(self, passages: list[Passage]) -> Iterator[Shown]:
        for each in self._menu(passages) if self.kind == "menu" else self._text(passages):
            region = self.page.region_of(each.lines)
            yield replace(each, cards=tuple(replace(card, region=region) for card in each.cards))

    def _text(self, passages: list[Passage]) -> Iterator[Shown]:
        if self.kind in ("medicine", "steps"):
            passages = by_importance(passages, medicine=self.kind == "medicine")
        # One call for all of it, since a heading or a table of doses spans sentences.
        prose = self._prose([passage for passage in passages if passage.role == "idea"])
        yield from _without_repeats(prose) if self.kind in ("sign", "medicine") else prose
        yield from (_words_only(passage) for passage in passages if passage.role != "idea")

    def _menu(self, passages: list[Passage]) -> Iterator[Shown]:
        usual = numbers.usual_price(passages)
        for group in with_headings(passages):
            first = group[0]
            if first.role == "small-print":
                yield _words_only(first)
            elif first.price or first.role == "heading":
                yield self._dish(first, numbers.trusted_price(first, usual, self.page, self.reader))
            else:
                yield from self._prose(group)

    def _dish(self, passage: Passage, price: str) -> Shown:
        reading, cards = Reading.of(passage.lines), self._priced(passage.text, price)
        name, _, description = passage.text.partition(": ")
        if problem := self._problem_with_dish(reading, cards):
            # A smudged description need not cost the dish its name and price.
            cards = self._priced(name, price)
            if not description or self._problem_with_dish(Tracer([passage]).next(name)[0], cards):
                cards = self._withheld(passage.text, problem)
            else:
                cards, problem = cards + self._withheld(description, problem, continues=True), None
        elif lost := _lost_from_name(reading, name, cards):
            cards += self._withheld(lost, Problem.UNCLEAR, continues=True)
        cards = tuple(replace(card, role=passage.role) for card in cards)
        return Shown(cards, passage.all_lines, problem)

    def _priced(self, dish: str, price: str) -> Cards:
        plain = as_money(price)
        cards = self.illustrator.cards(f"{dish} {plain}", "menu")
        return tuple(replace(card, text=card.text.replace(plain, price)) for card in cards)

    def _problem_with_dish(self, reading: Reading, cards: Cards) -> Problem | None:
        """Dishes have odd names, so one long unsure word matters only if it is pictured."""
        words = tuple(
            word
            for word in reading.words
            if len(word.text) < 5 or _is_pictured(word, cards) or word.confidence < GARBLED
        )
        return doubt_about(replace(reading, words=words), self.page, care.ORDINARY)

    def _prose(self, passages: list[Passage]) -> Iterator[Shown]:
        text = "".join("\n" * (1 + passage.starts_block) + passage.text for passage in passages)
        tracer = Tracer(passages)
        governed = {
            heading.lines[-1]: [line for item in items for line in item.lines]
            for heading, *items in with_headings(passages)
        }
        spoilt: dict[Line, Problem] = {}  # the lists under unsure headings
        for cards in _by_idea(self.illustrator.cards(text, self.kind)):
            own, sentence = tracer.next(cards[0].text)
            dose = self._is_dose(cards) and not self.page.exact
            if problem := spoilt.get(own.lines[0]) or self._problem(cards, own, sentence, dose):
                spoilt |= dict.fromkeys(governed.get(own.lines[-1], ()), problem)
                cards = self._withheld(cards[0].text, problem)
            elif dose:
                cards = self._to_be_checked(cards, sentence)
            yield Shown(cards, own.lines, problem)

    def _is_dose(self, cards: Cards) -> bool:
        if any(card.dose for card in cards):
            return True
        in_doses = self.kind in ("sign", "story") and bool(DOSE_UNIT.search(cards[0].text))
        return _has_numbers(cards) and (self.kind == "medicine" or in_doses)

    def _problem(self, cards: Cards, own: Reading, sentence: Reading, dose: bool) -> Problem | None:
        if cards[0].unsure or self.page.exact:
            return None
        needed = care.NUMBERS if dose else care.care_for(cards, self.kind, len(self.page.lines))
        if problem := doubt_about(sentence, self.page, needed):
            return problem
        if dose:
            confirmed = numbers.is_confirmed(sentence.lines, self.page, self.reader)
            return None if confirmed else Problem.DOSE
        if _has_numbers(cards) and not numbers.is_plain_to_see(own, self.page, self.reader):
            return Problem.UNCLEAR
        return None

    def _withheld(self, text: str, problem: Problem, *, continues: bool = False) -> Cards:
        return (replace(self.illustrator.withheld(text, problem.text), continues=continues),)

    def _to_be_checked(self, cards: Cards, reading: Reading) -> Cards:
        """A dose from a photo comes with the line as photographed, and advice to check it."""
        check = self.illustrator.advice("check with someone")
        last = cards[-1]
        if len(last.tiles) < MOST_TILES_ON_A_CARD:
            cards = (*cards[:-1], replace(last, tiles=(*last.tiles, check)))
        else:
            cards = (*cards, Card(last.text, (check,), continues=True))
        return (replace(cards[0], crop=numbers.crop_of(reading.lines, self.page)), *cards[1:])


def _words_only(passage: Passage) -> Shown:
    return Shown((Card(passage.text, role=passage.role),), passage.lines)


def _has_numbers(cards: Cards) -> bool:
    return any(tile.numbers for card in cards for tile in card.tiles)


def _is_pictured(word: Word, cards: Cards) -> bool:
    bare = word.text.strip(",.;:")
    return any(bare in tile.words for card in cards for tile in card.tiles if tile.picture)


def _lost_from_name(reading: Reading, name: str, cards: Cards) -> str:
    """The misread words of a dish's name. Without its "muHon", a curry would seem meatless."""
    return " ".join(
        word.text
        for word in reading.words
        if word.text.isalpha() and word.text in name.split() and len(word.text) > 3
        if word.confidence < SURE_OF_A_NAME and not familiarity(word.text)
        if not _is_pictured(word, cards)
    )


def _by_idea(cards: Cards) -> list[Cards]:
    ideas: list[Cards] = []
    for card in cards:
        if card.continues and ideas:
            ideas[-1] += (card,)
        else:
            ideas.append((card,))
    return ideas


def _without_repeats(ideas: Iterator[Shown]) -> Iterator[Shown]:
    """A sign or a packet often says one thing twice. Numbers may belong under two headings."""
    seen = set()
    for idea in ideas:
        marks = [(tile.picture, tile.mark) for card in idea.cards for tile in card.tiles]
        says = (*words_in(idea.cards[0].text), *marks)
        if says not in seen or _has_numbers(idea.cards) or idea.cards[0].role == "heading":
            yield idea
        seen.add(says)
