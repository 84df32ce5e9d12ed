"""A board's flash memory, kept in a file."""

import itertools
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from monocade.storage.log import CAPACITY, ERASED, whole_records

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
    """Storage that windows share: it is read and written between `acquire` and `release`.

    Every write replaces the file atomically. A damaged file is set aside, never overwritten.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._scratch = path.with_suffix(".new")
        self._image = bytearray(ERASED * CAPACITY)
        self._lock: int | None = None
        self._failure: OSError | None = None  # Why the file cannot be written just now.
        self.acquire()
        if not self._failure:
            with suppress(OSError):
                self._scratch.unlink()  # A process that was killed while saving leaves it.
        self.release()

    def acquire(self) -> bool:
        """Keep other windows out, and tell whether one has saved since the last time."""
        patience = 0 if self._failure else LOCK_SECONDS  # Waiting each time would stall play.
        before, self._failure = self._image, None
        try:
            self._lock = _lock(self._path.parent, patience)
            self._image = self._load()
        except OSError as error:
            self._failure = error
        return self._image != before

    def release(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def __len__(self) -> int:
        return CAPACITY

    def __getitem__(self, span: slice) -> bytearray:
        return self._image[span]

    def __setitem__(self, span: slice, data: bytearray) -> None:
        if self._failure:
            raise self._failure
        image = self._image.copy()
        image[span] = data
        self._replace(image)
        self._image = image

    def _load(self) -> bytearray:
        """Return the file's whole records. Writes are atomic, so anything else is damage."""
        try:
            with self._path.open("rb") as file:
                found = file.read(CAPACITY + 1)
        except (FileNotFoundError, NotADirectoryError):
            return bytearray(ERASED * CAPACITY)
        except OSError:
            found = b""
        if found == self._image:
            return self._image
        records = [found[start:end] for start, end in whole_records(found[:CAPACITY])]
        image = bytearray(b"".join(records).ljust(CAPACITY, ERASED))
        if found != image:
            self._set_aside()
            if records:
                self._replace(image)
        return image

    def _replace(self, image: bytearray) -> None:
        try:
            with self._scratch.open("wb") as scratch:
                scratch.write(image)
                scratch.flush()
                os.fsync(scratch.fileno())
            self._scratch.replace(self._path)
        finally:
            self._scratch.unlink(missing_ok=True)

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".unreadable-{n}") for n in itertools.count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        print(f"monocade: the save file is unreadable, and is kept as {aside}", file=sys.stderr)
