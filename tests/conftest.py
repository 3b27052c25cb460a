import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A fresh data folder, so that no test sees or changes a real one."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TTP_ASSIST_HOME", str(folder))
    return folder
