"""A reference to one picture."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    """`id` is `source:key`; an action that holds its object is `action id+object id`."""

    id: str
    name: str
    credit: str = ""

    @property
    def source(self) -> str:
        return self.id.partition(":")[0]
