"""Picture packs that a caregiver installs. Each is one SQLite file in the data folder."""

from clipart_db.packs.pack import BUILT_IN, Pack, in_order, installed, remove

__all__ = ["BUILT_IN", "Pack", "in_order", "installed", "remove"]
