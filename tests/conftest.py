import socket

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


@pytest.fixture(autouse=True)
def no_real_web(monkeypatch):
    """Points the picture services at a port of our own that refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("TTP_ASSIST_WEB_MIRROR", f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield
