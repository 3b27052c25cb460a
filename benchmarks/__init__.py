"""Accuracy, time and memory beside the peers. Each public module has `run(data) -> Tables`.

Column names are in lower case and end with their unit: "median CPU ms", "wall s", "peak MB".
"""

from collections.abc import Iterator

Row = dict[str, object]
# Each table is a title, and rows that share their column names.
Tables = Iterator[tuple[str, list[Row]]]
