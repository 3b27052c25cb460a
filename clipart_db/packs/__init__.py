"""Picture packs that a caregiver installs. Each is one SQLite file in the data folder."""

from clipart_db.packs.pack import (
    BUILT_IN,
    FOLDER,
    Pack,
    files,
    in_order,
    installed,
    is_pack_file,
    remove,
)

__all__ = ["BUILT_IN", "FOLDER", "Pack", "files", "in_order", "installed", "is_pack_file", "remove"]
