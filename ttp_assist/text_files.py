"""A text file's bytes -> its text."""

from charset_normalizer import from_bytes

from ttp_assist.errors import TooLarge, TtpError

MOST_BYTES = 20_000_000
# What text editors save English as. A wider guess would turn £ or ½ into other characters.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise TooLarge(f"The file is larger than {MOST_BYTES // 10**6} MB; split it.")
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False)
    text = str(min(readings, key=lambda found: ENCODINGS.index(found.encoding), default="\0"))
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise TtpError("The file is not plain text; save it as a .txt file, or show it as a photo.")
    return text
