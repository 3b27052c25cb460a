import pytest
from PIL import Image

from benchmarks._scenes import saved
from clipart_db import Library
from ttp_assist.illustrator import Illustrator
from ttp_assist.photo_board import photo_board
from ttp_assist.reading import PhotoReader


@pytest.fixture(scope="session")
def reader():
    return PhotoReader()


@pytest.fixture(scope="session")
def illustrator(tmp_path_factory):
    return Illustrator(Library(tmp_path_factory.mktemp("library")))


@pytest.fixture(scope="session")
def show(reader, illustrator):
    def show(photo, reader=reader, **options):
        data = saved(photo, quality=92) if isinstance(photo, Image.Image) else photo
        return photo_board(data, reader, illustrator, **options)

    return show
