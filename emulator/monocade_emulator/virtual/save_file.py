"""A board's flash memory, kept in a file."""

import itertools
import os
import sys
import tempfile
from pathlib import Path

import platformdirs

from monocade.saves import CAPACITY, ERASED, whole_records


def default_path() -> Path:
    return platformdirs.user_data_path("monocade", appauthor=False) / "saves.bin"


class SaveFile:
    """Every write replaces the file atomically. A damaged file is set aside, never overwritten."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._image = bytearray(ERASED * CAPACITY)
        self._stored = b""  # What we last knew the file to hold.
        try:
            self._stored = self._read()
        except OSError as error:
            self._set_aside(error.strerror or "unreadable")
            return
        # Nothing here is ever torn, so any byte outside a record is damage.
        intact = b"".join(whole_records(self._stored[:CAPACITY]))
        self._image[: len(intact)] = intact
        if self._stored and self._stored != self._image:
            self._set_aside("damaged")
            if intact:
                self[0:0] = b""

    def __len__(self) -> int:
        return CAPACITY

    def __getitem__(self, span: slice) -> bytearray:
        return self._image[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        image = self._image.copy()
        image[span] = data
        current = self._read()
        if current != self._stored:
            raise OSError("another Monocade has changed the save file")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._path.parent, delete=False) as scratch:
            scratch.write(image)
            scratch.flush()
            os.fsync(scratch.fileno())
        os.replace(scratch.name, self._path)
        self._image = image
        self._stored = bytes(image)

    def _read(self) -> bytes:
        if not self._path.exists():
            return b""
        with self._path.open("rb") as file:
            return file.read(CAPACITY + 1)

    def _set_aside(self, reason: str) -> None:
        names = (self._path.with_suffix(f".unreadable-{n}") for n in itertools.count(1))
        try:
            aside = self._path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            print(f"monocade: cannot use {self._path}: {error.strerror}", file=sys.stderr)
            return
        self._stored = b""
        print(f"monocade: the save file ({reason}) is kept as {aside}", file=sys.stderr)
