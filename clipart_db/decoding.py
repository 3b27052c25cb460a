"""The text in a file's bytes."""

from charset_normalizer import from_bytes

# What text editors save English as. A wider guess would turn £ or ½ into other characters.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decoded(data: bytes) -> str | None:
    """None if the bytes are not text."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False)
    text = str(min(readings, key=lambda found: ENCODINGS.index(found.encoding), default="\0"))
    return None if "\0" in text else text
