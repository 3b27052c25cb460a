"""Pictures and their words."""

from clipart_db.errors import LibraryError
from clipart_db.lexicon import Sense
from clipart_db.library import Library
from clipart_db.picture import Picture

__all__ = ["Library", "LibraryError", "Picture", "Sense"]
