"""Edits that need the pictures or the store: what the studio and the command line share."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, zip_longest

from clipart_db.errors import UnknownPicture
from clipart_db.picture import Picture
from ttp_assist.assistant import Assistant
from ttp_assist.board import Tile
from ttp_assist.choosing.web.saved import with_approved
from ttp_assist.editing import writing
from ttp_assist.editing.forms import require_form
from ttp_assist.editing.sheet import Sheet, Step, tidy_title
from ttp_assist.errors import TtpError
from ttp_assist.store import NotFound, boards, choices, pictures
from ttp_assist.store.boards import SavedBoard
from ttp_assist.store.catalogue import searchable
from ttp_assist.store.choices import Preference
from ttp_assist.text_files import text_of

MOST_OFFERED = 24
MOST_WORDS_TRIED = 8
OFFERS_A_WORD = 3


class Desk:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.store = assistant.store

    def pictured(self, sheet: Sheet, stale: Callable[[Step], bool] = lambda _: False) -> Sheet:
        require_form(sheet.form)
        sheet = writing.pictured(sheet, self.assistant.illustrator(sheet.person), stale)
        return with_approved(sheet, self.assistant.web)

    def create(self, sheet: Sheet, svgs: dict[str, str] | None = None) -> SavedBoard:
        """`svgs` is artwork that came with the sheet, by picture id."""
        known, draw = svgs or {}, self.assistant.artwork
        return boards.create(self.store, sheet, lambda id_: known.get(id_) or draw(id_))

    def save(self, saved: SavedBoard, sheet: Sheet) -> SavedBoard:
        return boards.save(self.store, saved, sheet, self.assistant.artwork)

    def copy(self, saved: SavedBoard, sheet: Sheet) -> SavedBoard:
        """A new board from a changed one, with the pictures that it has kept."""
        sheet = replace(sheet, title=f"{sheet.name} (copy)", spare=())
        return self.create(sheet, boards.kept_svgs(self.store, saved))

    def import_boards(self, data: bytes, person: int | None) -> list[SavedBoard]:
        """Each board of an Open Board Format file, with the pictures that it came with."""
        from ttp_assist.export.open_board import read

        sheets = [
            (
                self.pictured(
                    writing.with_board(Sheet(tidy_title(title), "choice", person), board)
                ),
                svgs,
            )
            for title, board, svgs in read(data)
        ]
        return [self.create(sheet, svgs) for sheet, svgs in sheets]

    def with_file(self, sheet: Sheet, data: bytes, name: str) -> Sheet:
        """Add the words of a text file, a photo or a PDF."""
        if name.lower().endswith((".txt", ".md", ".text")):
            return self.pictured(writing.with_text(sheet, text_of(data)))
        board = self.assistant.show_photo(data, person=sheet.person)
        if not board.cards:
            raise TtpError(
                "No words could be read: take the photo again, closer and in good light."
            )
        return self.pictured(writing.with_board(sheet, board))

    def handed_to(self, sheet: Sheet, person: int | None) -> Sheet:
        photos = {photo.id for photo in pictures.visible_to(self.store, person)}
        return self.pictured(writing.for_person(sheet, person, photos), lambda _: True)

    def redrawn(self, saved: SavedBoard) -> SavedBoard:
        """Take up today's pictures, packs and skin tone. Corrections stay."""
        sheet = self.pictured(saved.sheet, lambda _: True)
        svgs = {}
        for picture in sheet.picture_ids():
            with suppress(UnknownPicture, NotFound):
                svgs[picture] = self.assistant.artwork(picture)
        return boards.save(self.store, saved, sheet, self.assistant.artwork, new_artwork=svgs)

    def always(self, sheet: Sheet, original: Tile, picture: Picture) -> Sheet:
        """Remember a picture for a tile's words, and use it in the rest of this sheet too."""
        library, word = self.assistant.illustrator(sheet.person).library, original.lemma
        concepts = filter(None, (sense.concept for sense in library.senses(word)))
        shown = (
            each for each in concepts if _same(library.picture(each, word=word), original.picture)
        )
        plain = self.picture(_without_object(picture), sheet.person)
        choices.choose(self.store, Preference(word, plain, next(shown, "")), sheet.person)
        return self.pictured(
            sheet,
            lambda step: any(t.lemma == original.lemma for card in step.cards for t in card.tiles),
        )

    def offered(self, query: str, person: int | None) -> list[Picture]:
        """The person's photos that match, then each sense of the words, then the rest."""
        library, phrase = self.assistant.library, query.strip().lower()
        words = searchable(query).split()
        found: list[Picture | None] = [
            photo.picture
            for photo in pictures.visible_to(self.store, person)
            if all(word in searchable(" ".join(photo.words)) for word in words)
        ]
        senses = (sense for sense in library.senses(phrase) if sense.concept)
        found += (library.picture(sense.concept or "", word=phrase) for sense in senses)
        found += library.search(phrase, MOST_OFFERED) if phrase else []
        return list({each.id: each for each in found if each}.values())[:MOST_OFFERED]

    def alternatives(self, tile: Tile, sentence: str, person: int | None) -> list[Picture]:
        """For a tile's words, then for each of them; for a new tile, for its sentence's words."""
        words = [word for word in re.findall(r"\w{3,}", tile.lemma or sentence) if word != "the"]
        searches = [
            self.offered(query, person)[:OFFERS_A_WORD] for query in words[:MOST_WORDS_TRIED]
        ]
        found = [*self.offered(tile.lemma, person), *chain(*zip_longest(*searches))]
        return list({each.id: each for each in found if each}.values())[:MOST_OFFERED]

    def picture(self, picture_id: str, person: int | None) -> Picture:
        """A picture that this person may see."""
        photos = {photo.id: photo.picture for photo in pictures.visible_to(self.store, person)}
        if found := photos.get(picture_id) or self.assistant.library.by_id(picture_id):
            return found
        raise NotFound("That picture is not available for this board: choose another.")


def _without_object(picture: Picture) -> str:
    return picture.id.partition("+")[0]


def _same(one: Picture | None, other: Picture | None) -> bool:
    return bool(one and other and _without_object(one) == _without_object(other))
