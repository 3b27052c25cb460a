import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner

from clipart_db import Library, LibraryError, packs
from clipart_db.packs import install as installing
from clipart_db.packs import safe_svg, sources
from clipart_db.packs.install import install
from ttp_assist.cli import main


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def run(*arguments):
    return CliRunner().invoke(main, ["packs", *arguments])


@pytest.fixture
def serve():
    servers = []

    def start(body, *, status=200, length=None):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                moved = self.path != "/release.zip"
                self.send_response(302 if moved else status)
                self.send_header("Location", "/release.zip")
                self.send_header("Content-Length", "0" if moved else str(length or len(body)))
                self.end_headers()
                self.wfile.write(b"" if moved else body)

        servers.append(HTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/latest.zip"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def test_a_pack_comes_before_the_built_in_set_and_keeps_its_credit(home, make_pack):
    install(home, make_pack("Dog.png"), credit="By us, CC0")
    library = Library(home)
    dog = library.picture("dog", word="hound")
    assert (dog.id, dog.credit) == ("pack:mine:dog", "By us, CC0")
    assert "data:image/png" in library.svg(dog.id)
    assert library.picture("cat").source == "openmoji"


def test_the_caregiver_chooses_the_order(home, make_pack):
    for name in ("one", "two"):
        install(home, make_pack("dog.svg", called=name))
    assert Library(home, pack_order=["two"]).picture("dog").id == "pack:two:dog"
    assert Library(home, pack_order=["built-in"]).picture("dog").source == "openmoji"
    assert Library(home, pack_order=["gone"]).picture("dog").id == "pack:one:dog"


def test_an_exact_picture_beats_a_broader_one_but_only_for_its_word(home, make_pack):
    install(home, make_pack("beagle.jpg"))
    library = Library(home, pack_order=["built-in"])
    assert library.picture("dog", word="beagle").name == "beagle"
    assert library.picture("dog", word="spaniel").source == "openmoji"


def test_a_new_phrase_joins_the_lexicon(home, make_pack):
    install(home, make_pack("the_day-centre_minibus_2.svg", "zorble_,_to.svg"))
    library = Library(home)
    (sense,) = library.senses("day centre minibus")
    assert library.continues("day centre")
    assert library.picture(sense.concept).source == "pack"
    assert library.senses("zorble")[0].word_class == "verb"


def test_a_plural_or_a_longer_name_keeps_what_the_lexicon_knows(home, make_pack):
    install(home, make_pack("eggs.svg", "smoked peanuts.svg", "drink hot.svg"))
    library = Library(home)
    assert library.picture("egg", word="egg").id == "pack:mine:eggs"
    assert library.senses("eggs") == library.senses("drink hot") == ()
    assert "allergen" in library.senses("smoked peanuts")[0].traits


@pytest.mark.parametrize(
    "name", ["tablets", "bat", "tablet", "no dogs", "two", "with", "mole", "2 eggs"]
)
def test_a_doubtful_name_is_only_offered_in_searches(home, make_pack, library, name):
    assert install(home, make_pack(f"{name}.svg")).search_only == [name]
    extended = Library(home)
    assert extended.senses(name) == library.senses(name)
    for sense in extended.senses(name):
        if sense.concept:
            assert extended.picture(sense.concept, word=name) == library.picture(sense.concept)
    assert "pack" in {picture.source for picture in extended.search(name)}


@pytest.mark.parametrize("path", ["animals/mouse.svg", "mouse (animal).svg"])
def test_a_folder_or_bracket_tells_the_sense(home, make_pack, path):
    install(home, make_pack(path))
    library = Library(home)
    assert library.picture("mouse", word="mouse").source == "pack"
    assert library.picture("computer mouse", word="mouse").source == "openmoji"


def test_an_animals_name_is_the_animal_and_never_its_meat(home, make_pack):
    install(home, make_pack("rabbit.svg"))
    library = Library(home)
    assert library.picture("rabbit", word="rabbit").source == "pack"
    assert library.picture("meat", word="rabbit").source != "pack"


def test_mulberry_is_downloaded_and_read_by_its_index(home, make_pack, serve, monkeypatch):
    index = "rated,symbol-en,category-en\n0,mouse,Electrical Computer\n1,leg,Body\n0,cat,Number\n"
    names = [f"EN-symbols/{name}.svg" for name in ("mouse", "leg", "cat")]
    release = Path(make_pack(*names, contents={"symbol-info.csv": index})).read_bytes()
    monkeypatch.setattr(installing, "MULBERRY_URL", serve(release))
    result = run("install", "mulberry")
    assert "Downloading" in result.stderr
    assert "Installed mulberry: 2 pictures" in result.stdout
    library = Library(home)
    assert "Steve Lee" in library.picture("computer mouse", word="mouse").credit
    assert {library.picture(name).source for name in ("mouse", "leg", "cat")} == {"openmoji"}


@pytest.mark.parametrize("fault", ["cut short", "missing", "not a zip", "too large"])
def test_a_failed_download_changes_nothing(home, make_pack, serve, fault):
    body = Path(make_pack("cat.svg")).read_bytes()
    install(home, make_pack("dog.svg"))
    before = contents(home)
    url = {
        "cut short": lambda: serve(body[:50], length=len(body)),
        "missing": lambda: serve(b"", status=404),
        "not a zip": lambda: serve(b"<html>Sign in</html>"),
        "too large": lambda: serve(body, length=sources.MOST_BYTES + 1),
    }[fault]()
    assert run("install", url, "--name", "mine").exit_code == 2
    assert contents(home) == before


def test_a_corrupt_zip_changes_nothing(home, make_pack):
    install(home, make_pack("dog.svg"))
    before = contents(home)
    path = Path(make_pack("ant.svg", "cat.svg"))
    head, _, tail = path.read_bytes().rpartition(b"circle")
    path.write_bytes(head + b"cIrcle" + tail)
    with pytest.raises(LibraryError, match="damaged"):
        install(home, str(path))
    assert contents(home) == before


def test_an_interrupted_install_changes_nothing(home, make_pack, monkeypatch):
    install(home, make_pack("dog.svg"))
    before = contents(home)

    def interrupt(data):
        raise KeyboardInterrupt

    monkeypatch.setattr(safe_svg, "from_raster", interrupt)
    with pytest.raises(KeyboardInterrupt):
        install(home, make_pack("ant.svg", "cat.png"))
    assert contents(home) == before


def test_a_killed_install_is_cleared_away_by_the_next(home, make_pack):
    script = """if True:
        import os, sys
        from ttp_assist.cli import main
        sys.addaudithook(lambda event, _: event == "os.rename" and os.kill(os.getpid(), 9))
        main(["packs", "install", sys.argv[1]])"""
    subprocess.run([sys.executable, "-B", "-c", script, make_pack("cat.svg", called="killed")])
    assert contents(home) and not packs.installed(home)
    install(home, make_pack("dog.svg"))
    assert list(contents(home)) == [home / "packs" / "mine.sqlite"]


def test_limits(home, make_pack, monkeypatch, tmp_path):
    with zipfile.ZipFile(tmp_path / "large.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("dog.svg", b" " * (installing.LARGEST_FILE + 1))
    with pytest.raises(LibraryError, match="larger than 20 MB"):
        install(home, str(tmp_path / "large.zip"))
    monkeypatch.setattr(sources, "MOST_FILES", 1)
    with pytest.raises(LibraryError, match="split"):
        install(home, make_pack("ant.svg", "cat.svg"))
    assert not contents(home)


def test_paths_cannot_leave_the_pack(home, make_pack, tmp_path):
    source = make_pack("../../cat.svg", "/dog.svg", "..\\ant.svg", "__MACOSX/._dog.svg")
    assert install(home, source).pack.size() == 1
    assert set(contents(tmp_path)) == {Path(source), home / "packs" / "mine.sqlite"}
    with pytest.raises(LibraryError, match="name"):
        install(home, source, name="../outside")


def test_a_folder_installs_without_following_links_out_of_it(home, make_pack, tmp_path):
    folder = tmp_path / "Our Pictures"
    with zipfile.ZipFile(make_pack("dog.png", "dog.svg", contents={"bad.png": "?"})) as archive:
        archive.extractall(folder)
        archive.extract("dog.svg", tmp_path)
    (folder / "cat.svg").symlink_to(tmp_path / "dog.svg")
    (folder / "CREDIT.txt").write_text("Drawn at\r\nthe centre\r\n", "utf-8-sig")
    done = install(home, str(folder))
    assert (done.pack.name, done.pack.credit) == ("our-pictures", "Drawn at the centre")
    assert [label.phrase for label in done.pack.labels()] == ["dog", "dog"]
    assert done.left_out == {"bad.png": "it is not a readable picture"}


def test_a_damaged_or_removed_pack_does_not_stop_the_library(home, make_pack):
    install(home, make_pack("dog.svg"))
    (home / "packs" / "broken.sqlite").write_text("not a database")
    assert "broken\tdamaged" in run("list").stdout
    library = Library(home)
    packs.remove(home, "mine")
    assert library.picture("dog").source == "openmoji"


def test_commands(make_pack):
    assert run("install", make_pack("dog.svg")).exit_code == 0
    assert run("list").stdout == "mine\t1 pictures\tthe mine pack\nbuilt-in\n"
    assert run("order", "built-in").stdout.startswith("built-in\nmine")
    assert run("remove", "mine").exit_code == 0
    assert run("list").stdout == "built-in\n"
    for refused in (["remove", "mine"], ["order", "mine"], ["install", "nowhere.zip"]):
        assert run(*refused).exit_code == 2
    assert "No usable picture" in run("install", make_pack(contents={"a.txt": "a"})).stderr
