"""The text files that users give."""

from clipart_db.decoding import decoded
from ttp_assist.errors import TooLarge, TtpError

MOST_BYTES = 20_000_000


def text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise TooLarge(f"The file is larger than {MOST_BYTES // 10**6} MB; split it.")
    text = decoded(data)
    if text is None or text.startswith(("%PDF", "{\\rtf")):
        raise TtpError("The file is not plain text; save it as a .txt file, or show it as a photo.")
    return text
