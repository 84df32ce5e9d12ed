"""The score tables, and the initials last signed, as save records."""

from __future__ import annotations

import struct

from monocade.storage.log import as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.storage.log import Saves

    Entry = tuple[int, str, str]  # Score, initials and note.

_SCORES = "/scores/"
_ENTRY = "<i3sB"
_ENTRY_SIZE = 8


def _initials(data: bytes) -> str:
    return as_text(data) if len(data) == 3 and max(data) < 128 else "AAA"


class ScoreBook:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._entered = (0, "", "")

    def best(self, game: str, table: str) -> int | None:
        entries = self.entries(game, table)
        return entries[0][0] if entries else None

    def initials(self) -> str:
        return _initials(self._saves.read("console/initials"))

    def tables(self, game: str) -> list[str]:
        prefix = game + _SCORES
        return [name[len(prefix) :] for name in sorted(self._saves.names(prefix))]

    def entries(self, game: str, table: str) -> list[Entry]:
        """Return a table's entries, the best first."""
        data = self._saves.read(game + _SCORES + table)
        entries = []
        while len(data) >= _ENTRY_SIZE:
            score, initials, length = struct.unpack_from(_ENTRY, data)
            end = _ENTRY_SIZE + length
            entries.append((score, _initials(initials), as_text(data[_ENTRY_SIZE:end])[:12]))
            data = data[end:]
        return entries

    def enter(self, game: str, table: tuple[str, int], lowest: bool, score: int, note: str) -> int:
        """Add a score under the last initials. Return its place, from 1, or 0 if it has none."""
        sign = -1 if lowest else 1
        with self._saves:
            entries = self.entries(game, table[0])
            ahead = len([entry for entry in entries if sign * entry[0] >= sign * score])
            if ahead >= table[1]:
                return 0
            self._entered = (score, self.initials(), note[:12])
            entries.insert(ahead, self._entered)
            self.keep(game, table[0], entries[: table[1]])
        return ahead + 1

    def sign(self, game: str, table: str, initials: str) -> None:
        """Sign the score that was entered last. Another window may have moved or removed it."""
        with self._saves:
            entries = self.entries(game, table)
            places = [at for at in range(len(entries)) if entries[at] == self._entered]
            if places:  # Of equal entries, the newest is the last.
                entries[places[-1]] = self._entered = (self._entered[0], initials, self._entered[2])
                self.keep(game, table, entries)
        if initials != self.initials():
            self._saves.write("console/initials", initials.encode())

    def keep(self, game: str, table: str, entries: list[Entry]) -> None:
        data = b""
        for score, initials, note in entries:
            text = note[:12].encode()
            data += struct.pack(_ENTRY, score, initials.encode(), len(text)) + text
        self._saves.write(game + _SCORES + table, data)

    def erase(self) -> None:
        for name in self._saves.names():
            if _SCORES in name:
                self._saves.write(name, b"")
