import zipfile
from io import BytesIO

import pytest
from PIL import Image

from clipart_db import Library


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture
def make_pack(tmp_path):
    """Writes a zip. A name with no content gets a small picture of the kind that it ends in."""

    def picture(name):
        if name.endswith(".svg"):
            return '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
        data = BytesIO()
        Image.new("RGB", (40, 20), "red").save(data, "PNG" if name.endswith(".png") else "JPEG")
        return data.getvalue()

    def make(*names, contents=None, called="mine"):
        path = tmp_path / f"{called}.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in (
                {name: picture(name) for name in names} | (contents or {})
            ).items():
                archive.writestr(name, content)
        return str(path)

    return make
