"""Stand-ins for the three services, on loopback, which answer as their documentation says."""

import io
import json
import re
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest
from PIL import Image, ImageDraw

from clipart_db import Library
from ttp_assist.assistant import Assistant
from ttp_assist.choosing.web import darkroom, lookup
from ttp_assist.choosing.web.fallback import MIRROR
from ttp_assist.store import settings, web_limits, web_queue

# The library is made to lack these, so that drawing one of them does not break a test.
UNDRAWN = re.compile(r"(garden )?(anvil|hassock|kumquat|pergola|sundial|trivet|trowel|windlass)s?")
SYMBOL_SETS = [
    {"id": 1, "name": "Open Set", "publisher": "Open Press", "licence": {"name": "CC BY-SA"}},
    {"id": 2, "name": "Charity Set", "licence": {"name": "CC", "properties": "by-nc-sa"}},
    {"id": 3, "name": "Closed Set", "licence": {"name": "All rights reserved"}},
    {"id": 4, "name": "Unlicensed Set", "licence": None},
]


def drawn(colour="red", kind="JPEG", size=(200, 160), ground="white", **options):
    image = Image.new("RGB", size, ground)
    box = (size[0] // 5, size[1] // 5, size[0] * 4 // 5, size[1] * 4 // 5)
    ImageDraw.Draw(image).ellipse(box, colour)
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        with suppress(OSError):
            answer = self.server.answer(self)
            if answer:
                self.reply(*answer)

    def reply(self, status, body, headers=None):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`overrides` maps part of a path to an answer, or to a function of the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.overrides, self.files = [], {}, {}
        self.pictograms, self.labels, self.photos = [], [], []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def paths(self, part=""):
        return [request.path for request in self.requests if part in request.path]

    def answer(self, request):
        for part, answer in self.overrides.items():
            if part in request.path:
                return answer(request) if callable(answer) else answer
        url = urlsplit(request.path)
        query = dict(parse_qsl(url.query))
        if url.path.startswith("/api.arasaac.org/v1/pictograms/en/bestsearch/"):
            word = unquote(url.path.rpartition("/")[2])
            found = [each for each in self.pictograms if each["keywords"][0]["keyword"] == word]
            return 200 if found else 404, found
        if url.path == "/globalsymbols.com/api/v1/labels/search":
            return 200, [each for each in self.labels if query["query"] in each["text"]]
        if url.path == "/globalsymbols.com/api/v1/symbolsets":
            return 200, SYMBOL_SETS
        if url.path == "/api.openverse.org/v1/images/":
            if int(query["page_size"]) > 20:
                return 401, {"detail": "page_size may not exceed 20"}
            return 200, {"results": [each for each in self.photos if each["tag"] == query["q"]]}
        return (200, self.files[url.path]) if url.path in self.files else (404, b"Not found")

    def add_pictogram(self, word, colour="blue", word_type=2, **fields):
        id_ = len(self.pictograms) + 1
        self.files[f"/static.arasaac.org/pictograms/{id_}/{id_}_500.png"] = drawn(colour, "PNG")
        keywords = [{"keyword": word, "type": word_type}]
        usual = {"_id": id_, "keywords": keywords, "sex": False, "violence": False, "synsets": []}
        self.pictograms.append(usual | fields)

    def add_symbol(self, word, symbol_set=1, file=None, word_class="noun"):
        id_ = len(self.labels) + 1
        self.files[f"/symbols/{id_}"] = file or drawn("green", "PNG")
        picto = {"id": id_, "symbolset_id": symbol_set, "part_of_speech": word_class}
        picto["image_url"] = f"{self.address}/symbols/{id_}"
        self.labels.append({"text": word, "picto": picto})

    def add_photo(self, word, colour="red", file=None, **fields):
        id_ = f"photo-{len(self.photos) + 1}"
        path = f"/api.openverse.org/v1/images/{id_}/thumb/"
        self.files[path] = file or drawn(colour)
        usual = {
            "id": id_,
            "tag": word,
            "title": word.title(),
            "thumbnail": self.address + path,
            "url": f"{self.address}/photographer/{id_}",
            "creator": "A. Photographer",
            "license": "by",
            "license_version": "2.0",
            "foreign_landing_url": f"https://photos.example/{id_}",
            "mature": False,
        }
        self.photos.append(usual | fields)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Stops, and fails, a test that looks up any other host."""
    others, real = [], socket.getaddrinfo

    def getaddrinfo(host, *rest, **options):
        if host != "127.0.0.1":
            others.append(host)
            raise socket.gaierror
        return real(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    yield
    assert not others


@pytest.fixture
def new_site():
    return Site


@pytest.fixture
def picture_file():
    return drawn


@pytest.fixture
def site(monkeypatch):
    with Site() as running:
        monkeypatch.setenv(MIRROR, running.address)
        yield running


@pytest.fixture
def assistant(site, home, monkeypatch):
    """Pictures are opened in this process, which is quicker. test_darkroom.py starts the other."""
    monkeypatch.setattr(lookup, "develop", darkroom.chosen)
    senses = Library.senses
    monkeypatch.setattr(
        Library, "senses", lambda it, p: () if UNDRAWN.fullmatch(p) else senses(it, p)
    )
    return Assistant(home)


@pytest.fixture
def allowed(assistant):
    settings.change(assistant.store, web_allowed=True)


@pytest.fixture
def show(assistant):
    """As `show --web` does. Gives the tiles that have a web picture, by their words."""

    def tiles(text, method="default", **options):
        board = assistant.web.after_waiting(assistant.show_text(text, **options), method)
        return {t.lemma: t for t in board.tiles() if t.picture and t.picture.source == "web"}

    return tiles


@pytest.fixture
def skip_time(monkeypatch):
    skipped = []
    for module in (web_limits, web_queue):
        monkeypatch.setattr(module, "time", lambda: time.time() + sum(skipped))
    return skipped.append


@pytest.fixture
def eventually():
    def wait(condition):
        deadline = time.monotonic() + 30
        while not (result := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return result

    return wait
