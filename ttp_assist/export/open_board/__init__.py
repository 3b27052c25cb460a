"""Open Board Format, which Cboard, AsTeRICS Grid and other communication aids exchange."""

from ttp_assist.export.open_board.reader import Imported, read

__all__ = ["Imported", "read"]
