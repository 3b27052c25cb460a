"""Errors that a caregiver can act on."""


class LibraryError(Exception):
    """Its message is one sentence that says what to do."""


class UnknownPicture(LibraryError, KeyError):
    """No source holds a picture with this id."""

    def __str__(self) -> str:
        return "That picture is not in the library; choose another."
