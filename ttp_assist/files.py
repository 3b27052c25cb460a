"""Reading and writing the files that users name, with errors that say which file and why."""

from pathlib import Path

from ttp_assist.errors import TtpError

# Just past every limit on a file's size, so that a huge file is refused without being read.
MOST_BYTES_READ = 64_000_000


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES_READ)
    except OSError as error:
        raise TtpError(f"Cannot read {path} ({error.strerror}); check its name.") from error


def write_bytes(path: Path, data: bytes) -> None:
    """An existing file is replaced only once the new one is whole."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        if partial.exists():
            partial.unlink()
        raise TtpError(f"Cannot write {path} ({error.strerror}); choose another place.") from error
