"""The word lists in words.toml."""

import tomllib
from pathlib import Path

from ttp_assist.meaning.english import listed

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
WORDS = {name: frozenset(listed(words)) for name, words in _TABLE.items()}
