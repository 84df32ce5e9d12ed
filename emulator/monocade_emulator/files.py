"""Reading users' files, and writing them without leaving half of one or replacing one unasked."""

import itertools
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import decode_source
from pathlib import Path
from typing import BinaryIO

from monocade_emulator.errors import CommandError

MAX_BYTES = 256 * 1024  # A game's source goes on the drive too, and some drives are under 512 KB.


def read_bytes(path: Path) -> bytes:
    """Return a file that is to go on a board."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise CommandError(f"{path} is over {MAX_BYTES // 1024} KB, too large for a board")
    return data


def read_source(path: Path) -> str:
    """Return the file's text as Python reads it: no byte order mark, and plain line ends."""
    data = read_bytes(path)
    if b"\0" not in data:  # As in UTF-16. Python's releases differ on where they refuse one.
        with suppress(SyntaxError, UnicodeError):
            return decode_source(data)
    raise CommandError(f"{path} is not UTF-8 text; save it as UTF-8")


def check_writable(path: Path) -> None:
    """Refuse an unwritable path before play starts, and not when the run ends."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise CommandError(f"cannot write {path}: it is not a plain file")
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
    if not os.path.isdir(path.parent):
        raise CommandError(f"cannot write {path}: there is no folder {path.parent}")
    if not all(os.access(part, os.W_OK) for part in (path.parent, path) if os.path.exists(part)):
        raise CommandError(f"cannot write {path}: permission denied")


def write(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a file to fill, which takes the place of `path` in one step once it is whole."""
    try:
        target = Path(os.path.realpath(path))
        scratch = target.with_name(f".monocade-{os.getpid()}.part")
        try:
            with scratch.open("wb") as file:
                yield file
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error


def unused(stem: str, suffix: str) -> Path:
    """Return the first free name like `stem-1.png` in the current folder."""
    paths = (Path(f"{stem}-{number}{suffix}") for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))
