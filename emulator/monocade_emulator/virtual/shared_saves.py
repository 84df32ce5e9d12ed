"""The desktop's saves, which have no limit, and which several windows may change."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from monocade.storage.lasting import MOST_DATA
from monocade.storage.log import Saves
from monocade.storage.records import Log, length_of
from monocade_emulator.virtual.save_file import SaveFile

if TYPE_CHECKING:
    from monocade.game import Merge

CLASH = (
    "Another window saved other progress, which stays. This one's is in Settings, under Storage."
)


class SharedSaves(Saves):
    """`with saves:` reads the file afresh, keeps other windows out, and writes it at its end.

    Without a file, they last as long as the program.
    """

    is_limited = False

    def __init__(self, file: SaveFile | None) -> None:
        super().__init__(bytearray())
        self._file = file
        self._seen = b""  # The file's bytes, as of the image.
        self._depth = 0  # Of `with` blocks.
        self._asides: dict[tuple[str, bytes], str] = {}  # By a name and what it was changed from.

    def __enter__(self) -> None:
        self._depth += 1
        if self._file and self._depth == 1 and (found := self._file.acquire()) != self._seen:
            self._take(found)

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self._depth -= 1
        if self._depth == 0:
            try:
                if self.due:
                    self._store()
            finally:
                if self._file:
                    self._file.release()

    def names(self, prefix: str = "") -> list[str]:
        with self:
            return super().names(prefix)

    def read(self, name: str) -> bytes:
        with self:
            return super().read(name)

    def write(self, name: str, value: bytes) -> None:
        with self:
            super().write(name, value)

    def update(self, name: str, old: bytes, new: bytes, merge: Merge | None = None) -> bool:
        """Merge in what another window has saved since. If that fails, `new` is set aside."""
        with self:
            theirs = self.read(name)
            merged = new if theirs == old else _merged(merge, old, new, theirs)
            aside = self._asides.get((name, old))
            if merged is not None:
                self.write(name, merged)
                if aside:
                    self.write(self._asides.pop((name, old)), b"")
                return True
            if not aside:
                aside = name + "+"
                while self.read(aside):
                    aside += "+"
                self._asides[name, old] = aside
                self.problem = CLASH
            self.write(aside, new)
            return False

    def make_room(self, need: int) -> None:
        """Do nothing: the file is always compact."""

    def flush(self) -> None:
        with self:
            self.due = True

    def _take(self, stored: bytes) -> None:
        log = Log(stored)
        self._image = bytearray(2 * len(stored))  # A migration may add a little.
        self._load(log)
        self._seen = stored

    def _store(self) -> None:
        self.due = False
        if not self._waiting:
            return
        needed = self._starts[-1] + sum(length_of(*change) for change in self._waiting)
        self._image = self._image.ljust(needed)
        for key, value in self._waiting:
            self._put(key, value)
        stored = bytes(self._image[: self._starts[-1]])
        try:
            if self._file:
                self._file.replace(stored)
        except OSError as error:
            self.problem = f"Could not save: {error}"
        else:
            self._seen = stored
            self._waiting = []


def _merged(merge: Merge | None, old: bytes, mine: bytes, theirs: bytes) -> bytes | None:
    """Return a value with both windows' changes, or None if they clash."""
    if merge is None:
        return mine if theirs in (b"", mine) else None
    try:
        merged = merge(old, mine, theirs)
    except Exception as error:  # The game may have gone, so there is nothing left to stop.
        print(f"monocade: the game's merge failed: {error!r}", file=sys.stderr)
        return None
    if isinstance(merged, bytes) and len(merged) <= MOST_DATA:
        return merged
    print(f"monocade: merge must return at most {MOST_DATA} bytes", file=sys.stderr)
    return None
