"""Errors that a caregiver can act on. Each message is one sentence that says what to do."""


class TtpError(Exception):
    """The command line exits 2 with this message, and the kiosk answers 4xx."""


class TooLarge(TtpError):
    """The input is past a stated limit."""
