"""A page's passages into cards, withholding the pictures of any that may be misread."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ttp_assist.board import MOST_TILES_ON_A_CARD, Card, Kind
from ttp_assist.illustrator import Illustrator
from ttp_assist.reading import PhotoReader, doubt, numbers
from ttp_assist.reading.doubt import Care, Problem, Reading
from ttp_assist.reading.english import is_one_of
from ttp_assist.reading.packets import by_importance
from ttp_assist.reading.pages import Page
from ttp_assist.reading.passages import Passage, with_headings
from ttp_assist.reading.tracing import Tracer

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
        cards = list(self.illustrator.cards(f"{passage.text} {price}", "menu"))
        reading = Reading(
            tuple(word for line in passage.lines for word in line.words), passage.lines
        )
        if problem := doubt.doubt_about(reading, self.page, doubt.ORDINARY):
            cards = [self.illustrator.withheld(passage.text, problem.text)]
        region = self.page.region_of(passage.all_lines)
        return [replace(card, region=region, role=passage.role) for card in cards]

    def _prose(self, passages: list[Passage]) -> Iterator[Card]:
        text = "".join("\n" * (1 + passage.starts_block) + passage.text for passage in passages)
        tracer = Tracer([line for passage in passages for line in passage.lines])
        groups = with_headings(passages)
        heading_of = {
            line: group[0].lines[0] for group in groups for each in group[1:] for line in each.lines
        }
        spoilt: dict[object, Problem] = {}
        for idea in _ideas(self.illustrator.cards(text, self.kind)):
            reading = tracer.next(idea[0].text)
            dose = self._is_dose(idea) and not self.page.exact
            problem = next(
                filter(None, (spoilt.get(heading_of.get(line)) for line in reading.lines)), None
            )
            problem = problem or self._problem(idea, reading, dose)
            if problem:
                spoilt |= dict.fromkeys(reading.lines, problem)
                idea = [self.illustrator.withheld(idea[0].text, problem.text)]
            elif dose:
                idea = self._to_be_checked(idea, reading)
            region = self.page.region_of(reading.lines)
            yield from (replace(card, region=region) for card in idea)

    def _is_dose(self, idea: list[Card]) -> bool:
        numbered = any(tile.numbers for card in idea for tile in card.tiles)
        medical = self.kind == "medicine" or (
            self.kind != "steps" and DOSE_UNIT.search(idea[0].text)
        )
        return any(card.dose for card in idea) or bool(numbered and medical and self.kind != "menu")

    def _problem(self, idea: list[Card], reading: Reading, dose: bool) -> Problem | None:
        if idea[0].unsure:
            return None
        care = doubt.DOSE if dose else self._care(idea)
        problem = doubt.doubt_about(reading, self.page, care)
        if dose and not problem and not numbers.is_confirmed(reading.lines, self.page, self.reader):
            return Problem.DIGITS
        return problem

    def _care(self, idea: list[Card]) -> Care:
        tiles = [tile for card in idea for tile in card.tiles]
        if any(tile.mark == "no" for tile in tiles) or is_one_of(idea[0].text, "titles"):
            return doubt.ORDINARY
        pictured = [tile.lemma for tile in tiles if tile.picture]
        if self.kind != "menu" or len(self.page.lines) < 6:
            if pictured and doubt.is_often_forbidden(idea[0].text, pictured):
                return doubt.REVERSIBLE
        return doubt.ORDINARY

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
