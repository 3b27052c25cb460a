"""English as data. Each TOML file here explains its own entries."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8"))


def listed(entries: str) -> list[str]:
    """The entries of a comma-separated list."""
    return [" ".join(entry.split()) for entry in entries.split(",") if entry.strip()]


def set_of(entries: str) -> frozenset[str]:
    """The entries of a list, where `@name` stands for all of that list in `words.toml`."""
    return frozenset().union(
        *(word_set(entry[1:]) if entry.startswith("@") else [entry] for entry in listed(entries))
    )


@cache
def word_set(name: str) -> frozenset[str]:
    """One of the lists in `words.toml`."""
    return set_of(table("words")[name])


def paired(entries: str) -> dict[str, str]:
    """The entries of a list such as `a = b; c = d`."""
    return dict(entry.strip().split(" = ") for entry in entries.split(";"))
