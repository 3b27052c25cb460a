import io

import pytest
from click.testing import CliRunner
from PIL import ExifTags, Image

from ttp_assist.assistant import Assistant
from ttp_assist.cli import main
from ttp_assist.editing import offers
from ttp_assist.editing.suggestions import suggested_words
from ttp_assist.errors import TtpError
from ttp_assist.store import boards, choices, people, pictures
from ttp_assist.store.choices import Preference
from ttp_assist.store.printing import export_saved


def showing(assistant, picture, text, person=None):
    tiles = assistant.show_text(text, person=person).tiles()
    return [tile for tile in tiles if tile.picture and tile.picture.id == picture.id]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("cup", "Wash the cup"),
        ("Anna", "Phone Anna"),
        ("Zoë", "Visit ZOE today"),
        ("Bill", "Phone Bill"),
        ("my blue cup", "Drink from my blue cup"),
        ("my blue cup", "Find your blue cup"),
        ("Anna's cup", "Find Anna’s cup"),
        ("bus 42", "Wait for bus 42"),
        ("my keys", "Find your keys"),
        ("bus stop", "Wait at the bus stop"),
    ],
)
def test_own_words_come_first(assistant, store, photo, words, text):
    assert showing(assistant, pictures.add(store, photo(), [words]), text)


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("my blue cup", "Wash the cup"),
        ("Bill", "Pay the bill"),
        ("Pat", "Pat the dog"),
        ("water", "Water the plants"),
        ("fish", "Grilled haddock"),
        ("tablet", "Take two tablets at night"),
    ],
)
def test_a_photo_does_not_stand_in_for_something_else(assistant, store, photo, words, text):
    assert not showing(assistant, pictures.add(store, photo(), [words]), text)


@pytest.mark.parametrize(
    "words", ["my tablets", "tablet", "blue tablets", "two tablets", "two", "take", "morning"]
)
def test_no_photo_hides_a_dose(assistant, store, photo, words):
    text = f"Take two {'blue ' * ('blue' in words)}tablets in the morning"
    [plain] = assistant.show_text(text).cards
    pictures.add(store, photo(), [words])
    [card] = assistant.show_text(text).cards
    assert card.dose.parts_of_day == plain.dose.parts_of_day == ("morning",)
    assert (2,) in [tile.numbers for tile in card.tiles]


def test_own_pictures_take_marks_and_counts(assistant, store, photo):
    cup = pictures.add(store, photo(), ["cup, biscuit"])
    assert showing(assistant, cup, "No cups")[0].mark == "no"
    assert showing(assistant, cup, "Eat three biscuits")[0].numbers == (3,)


def test_annas_cup_never_appears_for_ben(assistant, desk, store, photo, board):
    anna, ben = people.add(store, "Anna").id, people.add(store, "Ben").id
    cup = pictures.add(store, photo(), ["cup"], anna)
    assert [bool(showing(assistant, cup, "A cup", who)) for who in (anna, ben, None)] == [1, 0, 0]
    assert cup.picture not in offers.matching(assistant, "cup", ben)
    with pytest.raises(TtpError):
        offers.available(assistant, cup.id, ben)
    with pytest.raises(TtpError):
        choices.choose(store, Preference("mug", cup.picture))
    hers = board("Find the cup", person=anna).sheet
    assert cup.id in hers.picture_ids() - desk.handed_to(hers, ben).picture_ids()


def test_a_choice_holds_across_texts_and_restarts(assistant, store, home):
    cat = assistant.library.picture("cat")
    choices.choose(store, Preference("dog", cat, replaces="dog"))
    assert showing(Assistant(home), cat, "No dogs")[0].mark == "no"
    choices.forget(store, choices.listed(store)[0].id)
    assert not showing(assistant, cat, "No dogs")


def test_a_photo_is_turned_reduced_and_stripped(store, photo):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    added = pictures.add(store, photo(exif=exif, comment="12 High Street"), ["cup"])
    jpeg = pictures.jpeg(store, added.id)
    kept = Image.open(io.BytesIO(jpeg))
    assert kept.size == (540, 720)
    assert not kept.getexif() and b"High Street" not in jpeg


def test_a_duplicate_is_noticed_but_another_colour_is_not_one(store, photo):
    pictures.add(store, photo(), ["cup"])
    with pytest.raises(pictures.Duplicate, match="cup"):
        pictures.add(store, photo(size=(600, 450), quality=50), ["mug"])
    assert pictures.add(store, photo("red"), ["red cup"]).words == ("red cup",)


def test_removing_a_photo_leaves_saved_boards_whole(store, photo, board):
    cup = pictures.add(store, photo(), ["cup"])
    saved = board("Find the cup")
    before = export_saved(store, saved, "svg", {})
    pictures.remove(store, cup.id)
    assert b"image/jpeg" in before
    assert export_saved(store, boards.get(store, saved.id), "svg", {}) == before


def test_suggestions_come_only_from_photos_that_the_person_may_see(assistant, store, photo):
    anna, ben = people.add(store, "Anna").id, people.add(store, "Ben").id
    pictures.add(store, photo(), ["Anna's ball"], anna)
    again = [pictures.add(store, photo("mediumblue"), [], who) for who in (anna, ben)]
    hers, his = (suggested_words(assistant, each.id) for each in again)
    assert "Anna's ball" in hers and "Anna's ball" not in his
    assert [each.words for each in pictures.listed(store)[:2]] == [(), ()]


def test_a_folder_is_added_by_file_name_and_a_bad_file_is_named(store, photo, tmp_path):
    folder = tmp_path / "photos"
    folder.mkdir()
    files = {"blue_cup.jpg": photo(), "IMG_0042.jpg": photo("red"), "torn.jpg": photo()[:200]}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    result = CliRunner().invoke(main, ["pictures", "add", str(folder)])
    assert result.exit_code == 0 and "torn.jpg" in result.stderr
    assert {each.words for each in pictures.listed(store)} == {("blue cup",), ()}
