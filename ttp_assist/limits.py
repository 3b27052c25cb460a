"""What a text must be before any model is loaded for it."""

from ttp_assist.errors import TooLarge, TtpError

LONGEST_TEXT = 100_000


def check_text(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise TooLarge(f"The text is longer than {LONGEST_TEXT:,} characters; show it in parts.")
    if not text.strip():
        raise TtpError("The text is empty; type some words.")
