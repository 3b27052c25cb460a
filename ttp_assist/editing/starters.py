"""The boards that a caregiver can start from, read from `starters.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Starter:
    title: str
    form: str
    cover: list[str]
    text: str


_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
STARTERS = {name: Starter(**table) for name, table in _TABLES.items()}
