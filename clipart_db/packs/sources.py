"""The files of a pack, from a folder, a zip or a download. Nothing is unpacked onto the disk."""

import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO
from zipfile import BadZipFile, ZipFile

from tqdm import tqdm

from clipart_db.errors import LibraryError

MEGABYTE = 1_000_000
MOST_BYTES = 2_000 * MEGABYTE
MOST_FILES = 50_000
TIMEOUT_SECONDS = 30
DAMAGED = (BadZipFile, EOFError, zlib.error, lzma.LZMAError, NotImplementedError, ValueError)
TOO_LARGE = (
    f"A pack may hold {MOST_FILES:,} files and {MOST_BYTES // MEGABYTE:,} MB; split this one."
)


@dataclass(frozen=True, slots=True)
class File:
    size: int
    read: Callable[[], bytes]


@contextmanager
def files_in(source: str, *, progress: bool) -> Iterator[dict[str, File]]:
    """The visible files, by their path inside the pack."""
    if source.startswith(("http://", "https://")):
        with TemporaryFile() as download:
            _download(source, download, progress)
            with _open_zip(download) as archive:
                yield _within_limits(_zip_files(archive))
    elif Path(source).is_dir():
        yield _within_limits(_folder_files(Path(source)))
    elif Path(source).is_file():
        with _open_zip(Path(source)) as archive:
            yield _within_limits(_zip_files(archive))
    else:
        raise LibraryError(f"There is nothing at {source}: give mulberry, a zip or a folder.")


def _within_limits(found: Iterator[tuple[str, File]]) -> dict[str, File]:
    files, total = {}, 0
    for count, (path, file) in enumerate(found, 1):
        total += file.size
        if count > MOST_FILES or total > MOST_BYTES:
            raise LibraryError(TOO_LARGE)
        if not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(path).parts):
            files[path] = file
    return files


def _folder_files(folder: Path) -> Iterator[tuple[str, File]]:
    inside = folder.resolve()
    for path in folder.rglob("*"):
        if path.is_file() and path.resolve().is_relative_to(inside):
            yield path.relative_to(folder).as_posix(), File(path.stat().st_size, path.read_bytes)


def _open_zip(file: Path | IO[bytes]) -> ZipFile:
    try:
        return ZipFile(file)
    except DAMAGED as error:
        raise LibraryError("That is not a complete zip file: get it again.") from error


def _zip_files(archive: ZipFile) -> Iterator[tuple[str, File]]:
    for entry in archive.infolist():
        if not entry.is_dir():
            read = partial(_read_entry, archive, entry.filename, entry.file_size)
            yield entry.filename.replace("\\", "/"), File(entry.file_size, read)


def _read_entry(archive: ZipFile, name: str, size: int) -> bytes:
    try:
        with archive.open(name) as entry:
            return entry.read(size + 1)
    except DAMAGED as error:
        raise LibraryError("The zip file is damaged: get it again.") from error
    except RuntimeError as error:
        raise LibraryError("The zip has a password: unpack it, then install the folder.") from error


def _download(url: str, target: IO[bytes], progress: bool) -> None:
    import httpx

    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=TIMEOUT_SECONDS) as response:
            response.raise_for_status()
            size = int(response.headers.get("content-length", 0))
            with tqdm(
                desc="Downloading", total=size, unit="B", unit_scale=True, disable=not progress
            ) as bar:
                for chunk in response.iter_bytes():
                    if max(size, target.tell() + len(chunk)) > MOST_BYTES:
                        raise LibraryError(TOO_LARGE)
                    bar.update(target.write(chunk))
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise LibraryError(
            f"{url} could not be downloaded: check the address and the connection, or fetch the "
            "zip on another computer and install that."
        ) from error
