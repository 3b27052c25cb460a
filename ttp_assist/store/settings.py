"""What a caregiver has chosen for this box. Only values that were set are stored."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Literal, get_args

from ttp_assist.errors import TtpError
from ttp_assist.store.database import Store

Skin = Literal["light", "medium-light", "medium", "medium-dark", "dark"]
Engine = Literal["rapidocr", "tesseract"]
Paper = Literal["A4", "Letter"]


@dataclass(frozen=True, slots=True)
class Settings:
    pack_order: tuple[str, ...] = ()
    skin: Skin = "medium"
    web_allowed: bool | None = None  # None until a caregiver has been asked, and counts as no
    non_commercial: bool = False  # whether picture sets under non-commercial licences may be used
    voice: str = ""
    reader_engine: Engine = "rapidocr"
    paper: Paper = "A4"


NAMES = tuple(field.name for field in fields(Settings))
_YES_OR_NO = {"yes": True, "no": False}
_CHOICES: dict[str, Mapping[str, object]] = {
    "skin": {skin: skin for skin in get_args(Skin)},
    "web_allowed": _YES_OR_NO,
    "non_commercial": _YES_OR_NO,
    "reader_engine": {engine: engine for engine in get_args(Engine)},
    "paper": {paper.lower(): paper for paper in get_args(Paper)},
}
_SYNONYMS = {"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no"}


def load(store: Store) -> Settings:
    if not store.exists():
        return Settings()
    with store.reading() as db:
        saved = {name: json.loads(value) for name, value in db.execute("SELECT * FROM settings")}
    saved["pack_order"] = tuple(saved.get("pack_order", ()))
    return Settings(**{name: saved[name] for name in NAMES if name in saved})


def change(store: Store, /, **changes: object) -> Settings:
    """Check and save some settings. Values may be given as text, as forms and commands do."""
    require_known(changes)
    rows = [(name, json.dumps(_checked(name, value))) for name, value in changes.items()]
    with store.writing() as db:
        db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)
    return load(store)


def require_known(names: Iterable[str]) -> None:
    if unknown := set(names) - set(NAMES):
        raise TtpError(f"There is no setting {min(unknown)}: choose from {', '.join(NAMES)}.")


def _checked(name: str, value: object) -> object:
    if name == "pack_order" and isinstance(value, str):
        return value.split()
    if name not in _CHOICES:
        return value
    word = str(value).strip().lower()
    word = _SYNONYMS.get(word, word)
    if word not in _CHOICES[name]:
        raise TtpError(f"Set {name} to one of these: {', '.join(_CHOICES[name])}.")
    return _CHOICES[name][word]
