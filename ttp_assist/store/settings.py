"""What a caregiver has chosen for this box. Only values that were set are stored."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from typing import Literal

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


def load(store: Store) -> Settings:
    if not store.exists():
        return Settings()
    with store.reading() as db:
        saved = {name: json.loads(value) for name, value in db.execute("SELECT * FROM settings")}
    saved["pack_order"] = tuple(saved.get("pack_order", ()))
    return Settings(**{name: saved[name] for name in NAMES if name in saved})


def change(store: Store, /, **changes: object) -> Settings:
    """Check and save some settings. Values may be given as text, as forms and commands do."""
    from pydantic import TypeAdapter, ValidationError

    require_known(changes)
    try:
        checked = asdict(TypeAdapter(Settings).validate_python(changes))
    except ValidationError as error:
        first = error.errors()[0]
        raise TtpError(f"{first['loc'][0]} cannot be set to that. {first['msg']}.") from error
    with store.writing() as db:
        rows = [(name, json.dumps(checked[name])) for name in changes]
        db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)
    return load(store)


def require_known(names: Iterable[str]) -> None:
    if unknown := set(names) - set(NAMES):
        raise TtpError(f"There is no setting {min(unknown)}: choose from {', '.join(NAMES)}.")
