"""Reading and writing the files that users name, with errors that say which file and why."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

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
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[IO[bytes]]:
    """An existing file is replaced only once the new one is whole, and on the disk.

    A killed process leaves NAME.partial in plain sight, and the next try takes it over.
    """
    partial = Path(f"{path}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600 if private else 0o666)
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise TtpError(f"Cannot write {path} ({error.strerror}); choose another place.") from error
    finally:
        with suppress(OSError):
            partial.unlink()
