"""What is looked up, and what a service offers for it."""

from dataclasses import dataclass
from typing import NamedTuple


class Term(NamedTuple):
    """Only `phrase` ever leaves the device. Each method keeps its own choice of picture."""

    phrase: str
    word_class: str = "noun"
    method: str = "default"

    @property
    def key(self) -> str:
        return "/".join(self)

    @classmethod
    def of(cls, key: str) -> Term:
        return cls(*key.split("/"))


@dataclass(frozen=True, slots=True)
class Gap:
    term: Term
    grave: bool  # part of a prohibition, hazard, allergen or medicine: needs an approved picture
    private: bool  # never sent


@dataclass(frozen=True, slots=True)
class Hit:
    origin: str  # `service:the service's own id`
    url: str
    credit: str
    non_commercial: bool
    held: bool = False  # shown nowhere until a caregiver approves it
    title_match: float = 1.0


class TryLater(Exception):
    """A service gave no answer. The message says why, and `seconds` how long to leave it alone."""

    def __init__(self, reason: str, seconds: float = 60) -> None:
        super().__init__(reason)
        self.seconds = seconds
