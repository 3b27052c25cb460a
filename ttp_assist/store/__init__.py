"""The data folder: saved boards, people, own pictures, choices and settings."""

from ttp_assist.store.database import Conflict, NotFound, StorageError, Store

__all__ = ["Conflict", "NotFound", "StorageError", "Store"]
