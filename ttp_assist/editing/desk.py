"""Edits that need the pictures or the store: what the studio and the command line share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from clipart_db.errors import UnknownPicture
from clipart_db.picture import Picture
from ttp_assist.assistant import Assistant
from ttp_assist.board import Tile
from ttp_assist.editing import offers, writing
from ttp_assist.editing.forms import require_form
from ttp_assist.editing.sheet import Sheet, Step, tidy_title
from ttp_assist.editing.web_verdicts import with_approved
from ttp_assist.errors import TtpError
from ttp_assist.store import NotFound, artwork, boards, choices, pictures
from ttp_assist.store.boards import SavedBoard
from ttp_assist.store.choices import Preference
from ttp_assist.text_files import text_of

TEXT_FILES = (".txt", ".md", ".text")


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
        sheet = replace(sheet, title=tidy_title(f"{sheet.name} (copy)"), spare=())
        return self.create(sheet, boards.kept_svgs(self.store, saved))

    def import_boards(self, data: bytes, person: int | None) -> list[SavedBoard]:
        """Each board of an Open Board Format file, with the pictures that it came with."""
        from ttp_assist.export.open_board import read

        sheets = []
        for title, board, svgs in read(data):
            sheet = writing.with_board(Sheet(tidy_title(title), "choice", person), board)
            sheets.append((self.pictured(sheet), svgs))
        return [self.create(sheet, svgs) for sheet, svgs in sheets]

    def with_file(self, sheet: Sheet, data: bytes, name: str) -> Sheet:
        """Add the words of a text file, a photo or a PDF. They are yet to be pictured."""
        if name.lower().endswith(TEXT_FILES):
            return writing.with_text(sheet, text_of(data))
        board = self.assistant.show_photo(data, person=sheet.person)
        if not board.cards:
            raise TtpError(
                "No words could be read: take the photo again, closer and in good light."
            )
        return writing.with_board(sheet, board)

    def handed_to(self, sheet: Sheet, person: int | None) -> Sheet:
        photos = {photo.id for photo in pictures.visible_to(self.store, person)}
        return self.pictured(writing.for_person(sheet, person, photos), lambda _: True)

    def redrawn(self, saved: SavedBoard) -> SavedBoard:
        """Take up today's pictures, packs and skin tone. Corrections stay."""
        sheet = self.pictured(saved.sheet, lambda _: True)
        svgs = {}
        for picture in sheet.picture_ids():
            with suppress(UnknownPicture, NotFound):
                svg = self.assistant.artwork(picture)
                if artwork.digest_of(svg) != saved.snapshot.get(picture):
                    svgs[picture] = svg
        return boards.save(self.store, saved, sheet, self.assistant.artwork, new_artwork=svgs)

    def always(self, sheet: Sheet, original: Tile, picture: Picture) -> Sheet:
        """Remember a picture for a tile's words, and use it in the rest of this sheet too."""
        library, word = self.assistant.illustrator(sheet.person).library, original.lemma
        concepts = (sense.concept for sense in library.senses(word) if sense.concept)
        shown = (
            each for each in concepts if _same(library.picture(each, word=word), original.picture)
        )
        plain = offers.available(self.assistant, _without_object(picture), sheet.person)
        choices.choose(self.store, Preference(word, plain, next(shown, "")), sheet.person)
        return self.pictured(sheet, lambda step: any(tile.lemma == word for tile in step.tiles))


def _without_object(picture: Picture) -> str:
    return picture.id.partition("+")[0]


def _same(one: Picture | None, other: Picture | None) -> bool:
    return bool(one and other and _without_object(one) == _without_object(other))
