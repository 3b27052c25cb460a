"""What each dependency adds to an install, read from the packages in this environment."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from benchmarks import Row, Tables

PROJECT = Path(__file__).parents[1] / "pyproject.toml"


def run(data: Path) -> Tables:
    lines = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"]
    declared = [Requirement(line) for line in lines]
    brought = {each.name: _packages([each]) for each in declared}
    everything = _packages(declared)

    def row(name: str) -> Row:
        own = canonicalize_name(name)
        others = set().union(*(found for other, found in brought.items() if other != name))
        extra = brought[name] - others - {own}
        return {
            "dependency": name,
            "version": distribution(name).version,
            "MB": _megabytes({own, *extra}),
            "packages that it alone brings": len(extra),
            "needed by another": "yes" if own in others else "",
        }

    rows = map(row, brought)
    yield "Dependencies", sorted(rows, key=lambda row: -row["MB"])
    yield "All dependencies", [{"packages": len(everything), "MB": round(_megabytes(everything))}]


def _packages(requirements: Iterable[Requirement]) -> set[str]:
    """These, and all that they need in turn."""
    found, waiting = set(), list(requirements)
    while waiting:
        wanted = waiting.pop()
        name = canonicalize_name(wanted.name)
        for extra in ("", *wanted.extras):
            if (name, extra) not in found:
                found.add((name, extra))
                waiting += _needs(name, extra)
    return {name for name, _ in found}


def _needs(name: str, extra: str) -> list[Requirement]:
    listed = map(Requirement, distribution(name).requires or ())
    return [each for each in listed if not each.marker or each.marker.evaluate({"extra": extra})]


def _megabytes(names: Iterable[str]) -> float:
    return round(sum(map(_bytes, names)) / 1e6, 1)


@cache
def _bytes(name: str) -> int:
    """Without bytecode, which some installers compile and others do not."""
    return sum(file.size or 0 for file in distribution(name).files or () if file.suffix != ".pyc")
