"""A page's passages into cards, withholding the pictures of any that may be misread."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ttp_assist.board import MOST_TILES_ON_A_CARD, Card, Kind
from ttp_assist.illustrator import Illustrator
from ttp_assist.meaning.doses.checks import DOSE_TABLE
from ttp_assist.reading import PhotoReader, doubt, numbers
from ttp_assist.reading.doubt import Care, Problem
from ttp_assist.reading.english import listing, starts_with, words_in
from ttp_assist.reading.lines import Line
from ttp_assist.reading.packets import by_importance
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage, with_headings
from ttp_assist.reading.prices import as_money
from ttp_assist.reading.tracing import Reading, Tracer

FEW_LINES = 6
GARBLED = 0.02
DOSE_UNIT = re.compile(r"\d\s?(?:mg|mcg|ml|units?|iu)\b", re.IGNORECASE)


@dataclass(frozen=True)
class CardMaker:
    page: Page
    kind: Kind
    reader: PhotoReader
    illustrator: Illustrator

    def cards(self, passages: list[Passage]) -> Iterator[Card]:
        if self.kind == "menu":
            usual = numbers.usual_price(passages)
            for group in with_headings(passages):
                priced = group[0].price or group[0].role != "idea"
                yield from self._dish(group[0], usual) if priced else self._prose(group)
            return
        if self.kind in ("medicine", "steps"):
            passages = by_importance(passages, medicine=self.kind == "medicine")
        # One call for all of it, since a heading or a table of doses spans sentences.
        yield from self._prose([passage for passage in passages if passage.role == "idea"])
        yield from (self._words_only(passage) for passage in passages if passage.role != "idea")

    def _words_only(self, passage: Passage) -> Card:
        return Card(passage.text, role=passage.role, region=self.page.region_of(passage.lines))

    def _dish(self, passage: Passage, usual: float) -> list[Card]:
        if passage.role == "small-print":
            return [self._words_only(passage)]
        price = numbers.trusted_price(passage, usual, self.page, self.reader)
        cards = self._priced(passage.text, price)
        if problem := self._problem_with_dish(Reading.of(passage.lines), cards):
            # A smudged description need not cost the dish its name and price.
            name, _, description = passage.text.partition(": ")
            cards = self._priced(name, price)
            if description and not self._problem_with_dish(Tracer([passage]).next(name)[0], cards):
                rest = self.illustrator.withheld(description, problem.text)
                cards += (replace(rest, continues=True),)
            else:
                cards = (self.illustrator.withheld(passage.text, problem.text),)
        region = self.page.region_of(passage.all_lines)
        return [replace(card, region=region, role=passage.role) for card in cards]

    def _priced(self, dish: str, price: str) -> tuple[Card, ...]:
        plain = as_money(price)
        cards = self.illustrator.cards(f"{dish} {plain}", "menu")
        return tuple(replace(card, text=card.text.replace(plain, price)) for card in cards)

    def _problem_with_dish(self, reading: Reading, cards: Sequence[Card]) -> Problem | None:
        """Dishes have odd names, so one long unsure word matters only if it is pictured."""
        pictured = " ".join(tile.words for card in cards for tile in card.tiles if tile.picture)
        words = tuple(
            word
            for word in reading.words
            if len(word.text) < 5
            or word.text.strip(",.;:") in pictured
            or word.confidence < GARBLED
        )
        return doubt.doubt_about(replace(reading, words=words), self.page, doubt.ORDINARY)

    def _prose(self, passages: list[Passage]) -> Iterator[Card]:
        text = "".join("\n" * (1 + passage.starts_block) + passage.text for passage in passages)
        tracer = Tracer(passages)
        governed = {
            heading.lines[-1]: [line for item in items for line in item.lines]
            for heading, *items in with_headings(passages)
        }
        spoilt: dict[Line, Problem] = {}  # the lists under unsure headings
        for idea in _ideas(self._without_dose_table(self.illustrator.cards(text, self.kind))):
            own, sentence = tracer.next(idea[0].text)
            dose = self._is_dose(idea) and not self.page.exact
            if problem := spoilt.get(own.lines[0]) or self._problem(idea, sentence, dose):
                spoilt |= dict.fromkeys(governed.get(own.lines[-1], ()), problem)
                idea = [self.illustrator.withheld(idea[0].text, problem.text)]
            elif dose:
                idea = self._to_be_checked(idea, sentence)
            yield from (replace(card, region=self.page.region_of(own.lines)) for card in idea)

    def _without_dose_table(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Read by columns, a table's doses are parted from the ages beside them."""
        patients = {word for card in cards for word in words_in(card.text)} & listing("patients")
        if len(patients) < 2 or len({card.dose.amount for card in cards if card.dose}) < 2:
            return cards
        return tuple(
            card
            for idea in _ideas(cards)
            for card in (
                [self.illustrator.withheld(idea[0].text, DOSE_TABLE)] if idea[0].dose else idea
            )
        )

    def _is_dose(self, idea: list[Card]) -> bool:
        numbered = any(tile.numbers for card in idea for tile in card.tiles)
        medical = self.kind == "medicine" or (
            self.kind != "steps" and DOSE_UNIT.search(idea[0].text)
        )
        return any(card.dose for card in idea) or bool(numbered and medical and self.kind != "menu")

    def _problem(self, idea: list[Card], reading: Reading, dose: bool) -> Problem | None:
        if idea[0].unsure:
            return None
        care = doubt.NUMBERS if dose else self._care(idea)
        problem = doubt.doubt_about(reading, self.page, care)
        if dose and not problem and not numbers.is_confirmed(reading.lines, self.page, self.reader):
            return Problem.DIGITS
        return problem

    def _care(self, idea: list[Card]) -> Care:
        tiles = [tile for card in idea for tile in card.tiles]
        few_lines = len(self.page.lines) <= FEW_LINES
        if few_lines and any(tile.numbers for tile in tiles):
            return doubt.NUMBERS
        pictured = [tile.lemma for tile in tiles if tile.picture and tile.mark != "no"]
        if any(tile.mark == "no" for tile in tiles):
            return doubt.REMNANT if few_lines and pictured else doubt.ORDINARY
        if (few_lines or self.kind != "menu") and doubt.is_often_forbidden(idea[0].text, pictured):
            return doubt.REVERSIBLE
        starts_cleanly = idea[0].text[0].isupper() and not starts_with(idea[0].text, "finishing")
        return doubt.REMNANT if few_lines and not starts_cleanly else doubt.ORDINARY

    def _to_be_checked(self, idea: list[Card], reading: Reading) -> list[Card]:
        """A dose from a photo comes with the line as photographed, and advice to check it."""
        check = self.illustrator.concept_tile("check with someone", "check with someone")
        *others, last = idea
        if len(last.tiles) < MOST_TILES_ON_A_CARD:
            cards = [*others, replace(last, tiles=(*last.tiles, check))]
        else:
            cards = [*idea, Card(last.text, (check,), continues=True)]
        return [replace(cards[0], crop=numbers.crop_of(reading.lines, self.page)), *cards[1:]]


def _ideas(cards: tuple[Card, ...]) -> list[list[Card]]:
    ideas: list[list[Card]] = []
    for card in cards:
        if card.continues and ideas:
            ideas[-1].append(card)
        else:
            ideas.append([card])
    return ideas
