"""The score tables, and the initials last signed, as save records."""

from __future__ import annotations

import struct

from monocade.game import cartridge_of
from monocade.storage.choices import first_defaults
from monocade.storage.records import as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game
    from monocade.options import Choices
    from monocade.storage.log import Saves

    Entry = tuple[int, str, str]  # Score, initials and note.

SCORES = "/scores/"
BEST = "best"  # The table of a game's first defaults, unless the game names its own.
_INITIALS = "console/initials"
_ENTRY = "<iB"
_ENTRY_SIZE = 5


def _initials(data: bytes) -> str:
    return as_text(data) if len(data) == 3 and max(data) < 128 else "AAA"


def pack_entries(entries: list[Entry]) -> bytes:
    """An entry with the initials and the note of the one above leaves them out."""
    data = above = b""
    for score, initials, note in entries:
        text = (initials + note[:12]).encode()
        shown = b"" if text == above else text
        data += struct.pack(_ENTRY, score, len(shown)) + shown
        above = text
    return data


class ScoreBook:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.entered = (0, "", "")  # The entry that was made last.

    def table(self, game: str, kind: type[Game], choices: Choices) -> tuple[str, int] | None:
        """Return the name and length of the table for these choices, or None for none."""
        table = cartridge_of(kind).table
        if table:
            return table(choices)
        changed = []
        for name, default in first_defaults(self._saves, game, kind.options):
            if str(choices.get(name, default)) != default:
                changed.append(f"{name} {choices[name]}")
        usual = choices == {option.name: option.default for option in kind.options}
        return ", ".join(changed) or BEST, 5 if usual else 1

    def best(self, game: str, table: str) -> int | None:
        entries = self.entries(game, table)
        return entries[0][0] if entries else None

    def initials(self) -> str:
        return _initials(self._saves.read(_INITIALS))

    def entries(self, game: str, table: str) -> list[Entry]:
        """Return a table's entries, the best first."""
        data = self._saves.read(game + SCORES + table)
        entries = []
        text = b""
        while len(data) >= _ENTRY_SIZE:
            score, length = struct.unpack_from(_ENTRY, data)
            end = _ENTRY_SIZE + length
            text = data[_ENTRY_SIZE:end] or text
            entries.append((score, _initials(text[:3]), as_text(text[3:])[:12]))
            data = data[end:]
        return entries

    def enter(self, game: str, table: tuple[str, int], lowest: bool, score: int, note: str) -> int:
        """Add a score under the last initials. Return its place, from 1, or 0 if it has none."""
        way = -1 if lowest else 1
        with self._saves:
            entries = self.entries(game, table[0])
            ahead = len([entry for entry in entries if way * entry[0] >= way * score])
            if ahead >= table[1]:
                return 0
            self.entered = (score, self.initials(), note[:12])
            length = max(table[1], len(entries))  # A new version of the game may ask for fewer.
            entries.insert(ahead, self.entered)
            self.keep(game, table[0], entries[:length])
        return ahead + 1

    def keep(self, game: str, table: str, entries: list[Entry]) -> None:
        self._saves.write(game + SCORES + table, pack_entries(entries))


def tables_of(saves: Saves, game: str) -> list[str]:
    prefix = game + SCORES
    return [name[len(prefix) :] for name in sorted(saves.names(prefix))]


def sign(saves: Saves, book: ScoreBook, game: str, table: str, initials: str) -> None:
    """Sign the score that was entered last. Another window may have moved or removed it."""
    with saves:
        entries = book.entries(game, table)
        places = [at for at in range(len(entries)) if entries[at] == book.entered]
        if places:  # Of equal entries, the newest is the last.
            entries[places[-1]] = book.entered = (book.entered[0], initials, book.entered[2])
            book.keep(game, table, entries)
    if initials != book.initials():
        saves.write(_INITIALS, initials.encode())


def erase_scores(saves: Saves) -> None:
    for name in saves.names():
        if SCORES in name:
            saves.write(name, b"")
    saves.insist()
