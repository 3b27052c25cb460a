"""Accuracy, time and memory beside the peers. Each public module has `run(data) -> Tables`."""

from collections.abc import Iterator

# A title, and rows that share their column names.
Table = tuple[str, list[dict[str, object]]]
Tables = Iterator[Table]
