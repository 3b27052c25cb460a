"""Piper voices in the data folder. Each is a model, NAME.onnx, beside its NAME.onnx.json."""

import os
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from clipart_db.drafts import draft_folder
from ttp_assist.errors import TtpError
from ttp_assist.store.faults import disk_faults

FOLDER = "voices"
SUGGESTED = {
    "en_US-ljspeech-medium": "American, 64 MB, quick",
    "en_GB-cori-high": "British, 114 MB, slower",
}
NO_PIPER = 'Speech from the box is not installed: install ttp-assist with the extra "speech".'
NO_VOICE = "The box has no voice: add one under Devices in the studio, or with `ttp-assist voices`."

_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(\w+)", re.ASCII)


def piper_installed() -> bool:
    return find_spec("piper") is not None


def installed(home: Path) -> dict[str, Path]:
    return {model.stem: model for model in _models(home / FOLDER)}


def chosen(home: Path, preferred: str) -> Path:
    """The preferred voice's model, or else the first."""
    models = installed(home)
    if not piper_installed():
        raise TtpError(NO_PIPER)
    if not models:
        raise TtpError(NO_VOICE)
    return models.get(preferred) or next(iter(models.values()))


def add(home: Path, folder: Path) -> list[str]:
    """Copy in every voice in a folder."""
    models = _models(folder)
    if not models:
        raise TtpError(f"{folder} holds no voice: it needs NAME.onnx and NAME.onnx.json.")
    with disk_faults(home), draft_folder(home) as draft:
        for file in [*models, *map(_settings_of, models)]:
            shutil.copyfile(file, draft / file.name)
        _move_in(home, draft)
    return [model.stem for model in models]


def download(home: Path, name: str) -> None:
    """Fetch a voice from rhasspy/piper-voices on Hugging Face."""
    import httpx

    parts = _NAME.fullmatch(name)
    if not parts:
        raise TtpError(f"Name a Piper voice, such as {' or '.join(SUGGESTED)}.")
    locale, language, speaker, quality = parts.groups()
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    place = f"{hub}/rhasspy/piper-voices/resolve/main/{language}/{locale}/{speaker}/{quality}"
    with disk_faults(home), draft_folder(home) as draft:
        try:
            _fetch(place, draft / f"{name}.onnx.json")
            _fetch(place, draft / f"{name}.onnx")
        except httpx.HTTPError as error:
            raise TtpError(
                f"{name} could not be downloaded: check its name and the internet connection."
            ) from error
        _move_in(home, draft)


def _move_in(home: Path, draft: Path) -> None:
    (home / FOLDER).mkdir(exist_ok=True)
    for model in _models(draft):
        for file in (model, _settings_of(model)):
            file.replace(home / FOLDER / file.name)


def _fetch(place: str, file: Path) -> None:
    import httpx

    download = httpx.stream("GET", f"{place}/{file.name}", follow_redirects=True, timeout=60)
    with download as answer, file.open("wb") as target:
        target.writelines(answer.raise_for_status().iter_bytes())


def _models(folder: Path) -> list[Path]:
    return [model for model in sorted(folder.glob("*.onnx")) if _settings_of(model).exists()]


def _settings_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")
