"""The pictures that a caregiver can pick from, for one person's board."""

import re
from collections.abc import Iterable, Iterator

from clipart_db import Library
from clipart_db.picture import Picture
from ttp_assist.assistant import Assistant
from ttp_assist.board import Tile
from ttp_assist.meaning.text.lemmas import forms
from ttp_assist.store import NotFound, pictures
from ttp_assist.store.catalogue import searchable
from ttp_assist.store.pictures import OwnPicture

MOST_OFFERED = 24
MOST_WORDS_TRIED = 12


def matching(assistant: Assistant, query: str, person: int | None) -> list[Picture]:
    """The person's photos that match, then each sense of the words, then the rest."""
    library, phrase = assistant.library, query.strip().lower()
    photos = pictures.visible_to(assistant.store, person)
    return _first(
        [photo.picture for photo in with_words(photos, query)],
        _senses(library, phrase),
        library.search(phrase, MOST_OFFERED),
    )


def alternatives(
    assistant: Assistant, tile: Tile, sentence: str, person: int | None
) -> list[Picture]:
    """For a tile's words, then for each of them; for a new tile, for its sentence's words."""
    words = re.findall(r"\w{3,}", (tile.lemma or sentence).lower())[:MOST_WORDS_TRIED]
    for_words = [
        picture
        for word in words
        for form in forms(word)
        for picture in _senses(assistant.library, form)
    ]
    for_tile = matching(assistant, tile.lemma, person)
    return _first(for_tile, for_words) if tile.lemma else _first(for_words, for_tile)


def with_words(photos: list[OwnPicture], query: str) -> list[OwnPicture]:
    wanted = searchable(query).split()
    labels = ((photo, searchable(" ".join(photo.words))) for photo in photos)
    return [photo for photo, label in labels if all(word in label for word in wanted)]


def available(assistant: Assistant, picture_id: str, person: int | None) -> Picture:
    """A picture that this person may see."""
    photos = {photo.id: photo.picture for photo in pictures.visible_to(assistant.store, person)}
    if found := photos.get(picture_id) or assistant.library.by_id(picture_id):
        return found
    raise NotFound("That picture is not available for this board: choose another.")


def _senses(library: Library, phrase: str) -> Iterator[Picture]:
    for sense in library.senses(phrase):
        if sense.concept and (picture := library.picture(sense.concept, word=phrase)):
            yield picture


def _first(*groups: Iterable[Picture]) -> list[Picture]:
    distinct = {picture.id: picture for group in groups for picture in group}
    return list(distinct.values())[:MOST_OFFERED]
