"""Photo -> suggested words. Nothing imports this package while a sign is being read."""

from ttp_assist.keywords.suggestions import Labelled, fingerprint, suggest

__all__ = ["Labelled", "fingerprint", "suggest"]
