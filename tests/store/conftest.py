import io

import pytest
from PIL import Image, ImageDraw

from ttp_assist.assistant import Assistant
from ttp_assist.editing.desk import Desk
from ttp_assist.editing.sheet import Sheet


@pytest.fixture
def assistant(home):
    return Assistant(home)


@pytest.fixture
def store(assistant):
    return assistant.store


@pytest.fixture
def desk(assistant):
    return Desk(assistant)


@pytest.fixture
def board(desk):
    """Saves a board with these words."""
    return lambda text, **fields: desk.create(desk.pictured(Sheet(text=text, **fields)))


@pytest.fixture(scope="session")
def photo():
    def take(colour="blue", size=(1200, 900), **options):
        image = Image.new("RGB", size, "wheat")
        width, height = size
        ImageDraw.Draw(image).ellipse(
            (width * 0.2, height * 0.2, width * 0.5, height * 0.7), colour
        )
        data = io.BytesIO()
        image.save(data, "JPEG", **options)
        return data.getvalue()

    return take


@pytest.fixture
def pack(home, tmp_path, photo):
    """Installs a pack that has a picture of a dog."""
    from clipart_db.packs.install import install

    (tmp_path / "pets").mkdir()
    (tmp_path / "pets" / "dog.jpg").write_bytes(photo("brown", (100, 100)))
    return install(home, str(tmp_path / "pets")).pack
