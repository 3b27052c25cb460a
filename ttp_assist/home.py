"""Where the user's data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("TTP_ASSIST_HOME") or user_data_path("ttp-assist", appauthor=False))
