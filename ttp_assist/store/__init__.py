"""The data folder: saved boards, people, own pictures, choices and settings."""

from ttp_assist.store.database import Conflict, NotFound, Store
from ttp_assist.store.faults import StorageError

__all__ = ["Conflict", "NotFound", "StorageError", "Store"]
