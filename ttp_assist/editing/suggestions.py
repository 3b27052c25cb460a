"""Words to offer for an own photo. They are never applied until a caregiver picks them."""

from ttp_assist.assistant import Assistant
from ttp_assist.keywords import Labelled, suggest
from ttp_assist.store import Store, pictures

MOST_SUGGESTIONS = 6


def labelled_photos(store: Store, person: int | None, besides: str = "") -> list[Labelled]:
    photos = [p for p in pictures.visible_to(store, person) if p.words and p.id != besides]
    fingerprints = pictures.fingerprints(store, photos)
    return [Labelled(fingerprints[photo.id], photo.words) for photo in photos]


def suggested_words(assistant: Assistant, picture: str) -> list[str]:
    store = assistant.store
    with store.reading() as db:
        person = pictures.find(db, picture).person
    return suggest(
        pictures.image(store, picture),
        printed=assistant.show_photo(pictures.jpeg(store, picture)).text,
        labelled=labelled_photos(store, person, besides=picture),
        top=MOST_SUGGESTIONS,
    )
