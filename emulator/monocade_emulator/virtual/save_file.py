"""A board's flash memory, kept in a file."""

import itertools
import os
import sys
import tempfile
from pathlib import Path

import platformdirs

from monocade.storage.log import CAPACITY, ERASED, Saves, whole_records


def default_path() -> Path:
    return platformdirs.user_data_path("monocade", appauthor=False) / "saves.bin"


class SaveFile:
    """Every write replaces the file atomically. A damaged file is set aside, never overwritten."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._image = self._load()  # As this console believes it to be.
        except OSError:  # It cannot even be set aside. Each save will fail, and say why.
            self._image = bytearray(ERASED * CAPACITY)

    def __len__(self) -> int:
        return CAPACITY

    def __getitem__(self, span: slice) -> bytearray:
        return self._image[span]

    def __setitem__(self, span: slice, data: bytearray) -> None:
        image = self._image.copy()
        image[span] = data
        stored = self._load()
        if stored == self._image:
            stored = image
        else:  # Another window has saved since, so only our own changes go on top.
            before, after, merged = Saves(self._image), Saves(image), Saves(stored)
            for name in {*before.names(), *after.names()}:
                if before.read(name) != after.read(name):
                    merged.write(name, after.read(name))
            merged.flush()
            if merged.problem:
                raise OSError("the save file is full")
        self._replace(stored)
        self._image = image

    def _load(self) -> bytearray:
        """Return the file's whole records. Nothing here is ever torn, so all else is damage."""
        try:
            with self._path.open("rb") as file:
                found = file.read(CAPACITY + 1)
        except (FileNotFoundError, NotADirectoryError):
            return bytearray(ERASED * CAPACITY)
        except OSError:
            found = b""
        records = [found[start:end] for start, end in whole_records(found[:CAPACITY])]
        image = bytearray(b"".join(records).ljust(CAPACITY, ERASED))
        if found != image:
            self._set_aside()
            if records:
                self._replace(image)
        return image

    def _replace(self, image: bytearray) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._path.parent) as folder:
            with Path(folder, "new").open("wb") as scratch:
                scratch.write(image)
                scratch.flush()
                os.fsync(scratch.fileno())
            os.replace(scratch.name, self._path)

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".unreadable-{n}") for n in itertools.count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        print(f"monocade: the save file is unreadable, and is kept as {aside}", file=sys.stderr)
