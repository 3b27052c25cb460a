"""Words to offer for an own photo. They are never applied until a caregiver picks them."""

from ttp_assist.assistant import Assistant
from ttp_assist.keywords import Labelled, suggest
from ttp_assist.store import pictures

MOST_SUGGESTIONS = 6


def suggested_words(assistant: Assistant, picture: str) -> list[str]:
    store = assistant.store
    with store.reading() as db:
        person = pictures.find(db, picture).person
    others = [
        each for each in pictures.visible_to(store, person) if each.id != picture and each.words
    ]
    fingerprints = pictures.fingerprints(store, others)
    return suggest(
        pictures.image(store, picture),
        printed=assistant.show_photo(pictures.jpeg(store, picture)).text,
        labelled=[Labelled(fingerprints[each.id], each.words) for each in others],
        top=MOST_SUGGESTIONS,
    )
