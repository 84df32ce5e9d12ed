"""The file that holds the desktop's saves."""

import itertools
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from monocade.storage.records import Log, record

LOCK_SECONDS = 2.0  # A window holds the lock for a few milliseconds, unless it is suspended.

if sys.platform == "win32":

    def _try_lock(folder: Path) -> int:
        return os.open(folder / "saves.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)

else:
    import fcntl

    def _try_lock(folder: Path) -> int:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor


def _lock(folder: Path, seconds: float) -> int:
    """Return a descriptor that keeps other windows out until it is closed, or its process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + seconds
    while True:
        try:
            return _try_lock(folder)
        except (BlockingIOError, FileExistsError, PermissionError) as error:
            if time.monotonic() >= deadline:
                raise OSError("the save file is in use or out of reach") from error
            time.sleep(0.002)


def default_path() -> Path:
    return platformdirs.user_data_path("monocade", appauthor=False) / "saves.bin"


class SaveFile:
    """Windows share it, so it is read and replaced between `acquire` and `release`.

    Every write replaces the file atomically. A damaged file is set aside, never overwritten.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._scratch = path.with_suffix(".new")
        self._content = b""
        self._lock: int | None = None
        self._failure: OSError | None = None  # Why the file cannot be written just now.
        self.acquire()
        if not self._failure:
            with suppress(OSError):
                self._scratch.unlink()  # A process that was killed while saving leaves it.
        self.release()

    def acquire(self) -> bytes:
        """Keep other windows out, and return what it holds."""
        patience = 0 if self._failure else LOCK_SECONDS  # Waiting each time would stall play.
        self._failure = None
        try:
            self._lock = _lock(self._path.parent, patience)
            self._content = self._load()
        except OSError as error:
            self._failure = error
        return self._content

    def release(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def replace(self, content: bytes) -> None:
        if self._failure:
            raise self._failure
        try:
            with self._scratch.open("wb") as scratch:
                scratch.write(content)
                scratch.flush()
                os.fsync(scratch.fileno())
            self._scratch.replace(self._path)
        finally:
            self._scratch.unlink(missing_ok=True)
        self._content = content

    def _load(self) -> bytes:
        """Return the file's whole records. Writes are atomic, so anything else is damage."""
        try:
            found = self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""
        except OSError:
            self._set_aside()
            return b""
        if found == self._content or (log := Log(found)).whole == log.end:
            return found
        self._set_aside()
        rescued = b"".join(record(key, value) for key, value in log.values)
        if rescued:
            self.replace(rescued)
        return rescued

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".unreadable-{n}") for n in itertools.count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        print(f"monocade: the save file is unreadable, and is kept as {aside}", file=sys.stderr)
