"""The manual's examples run, its links lead somewhere, and it names every command."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw, ImageFont

from ttp_assist.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# These need a network, a person at the keyboard or the reader's own files, so are only parsed.
NOT_RUN = ("packs", "voices", "web", "pin", "devices", "keywords", "pictures")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [code for language, code in found if language in languages]


@pytest.fixture
def samples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("steps.txt").write_text("Wash your hands\nDry your hands\n")
    sign = Image.new("RGB", (640, 400), "white")
    ImageDraw.Draw(sign).text((320, 200), "NO DOGS", "black", ImageFont.load_default(90), "mm")
    for name in ("sign.jpg", "menu.jpg"):
        sign.save(name)


def parse(arguments):
    command, context = main, click.Context(main)
    while isinstance(command, click.Group):
        command = command.get_command(context, arguments.pop(0))
        assert command
    command.make_parser(context).parse_args(arguments)


@every_page
def test_commands_run(page, samples):
    lines = "".join(blocks(page, "", "sh")).replace(".venv/bin/", "").splitlines()
    for line in lines:
        if line.startswith("ttp-assist "):
            arguments = shlex.split(line, comments=True)[1:]
            if arguments[0] in NOT_RUN or "--web" in arguments:
                parse(arguments)
            else:
                result = CliRunner().invoke(main, arguments, catch_exceptions=False)
                assert result.exit_code == 0, f"{line}: {result.output}"


def test_the_python_example_runs(samples, capsys):
    (example,) = blocks(ROOT / "docs" / "command-line.md", "python")
    exec(example, {})
    assert '"caption": "no dogs"' in capsys.readouterr().out


@every_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_manual_names_every_command():
    manual = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    commands = main.list_commands(click.Context(main))
    assert [name for name in commands if not re.search(rf"[` ]{name}[` ]", manual)] == []
