"""What the console remembers, as save records: settings, options, scores and unfinished games."""

from __future__ import annotations

import struct

from monocade.options import Option, OptionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.options import Choices
    from monocade.saves import Saves

    Entry = tuple[int, str, str]  # Score, initials and note.

SETTINGS = (Option("sound", ("on", "off")), Option("brightness", (1, 2, 3, 4, 5), default=4))

_SCORES = "/scores/"
_ENTRY = "<i3sB"
_ENTRY_SIZE = 8


def _text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeError:
        return ""


def _initials(data: bytes) -> str:
    return _text(data) if len(data) == 3 and max(data) < 128 else "AAA"


def _pack(options: Sequence[Option], choices: Choices, whole: bool = False) -> bytes:
    lines = [
        f"{o.name}={choices[o.name]}" for o in options if whole or choices[o.name] != o.default
    ]
    return "\n".join(lines).encode()


def _unpack(options: Sequence[Option], data: bytes) -> Choices:
    """Read choices back. One that the game no longer offers gives way to the default."""
    choices = {option.name: option.default for option in options}
    for line in _text(data).split("\n"):
        for option in options:
            if line.startswith(option.name + "="):
                try:
                    choices[option.name] = option.parse(line[len(option.name) + 1 :])
                except OptionError:
                    pass
    return choices


class Profile:
    def __init__(self, saves: Saves) -> None:
        self.saves = saves

    def choices(self, owner: str, options: Sequence[Option]) -> Choices:
        """Return the options last used by a game, or with "console" the settings."""
        return _unpack(options, self.saves.read(owner + "/options"))

    def keep_choices(self, owner: str, options: Sequence[Option], choices: Choices) -> None:
        self.saves.write(owner + "/options", _pack(options, choices))

    def unfinished(self, game: str, options: Sequence[Option]) -> tuple[Choices, bytes] | None:
        """Return the choices and the saved state of a game that was left."""
        parts = self.saves.read(game + "/unfinished").split(b"\0", 1)
        return (_unpack(options, parts[0]), parts[1]) if len(parts) == 2 else None

    def keep_unfinished(
        self, game: str, options: Sequence[Option], choices: Choices, state: bytes
    ) -> None:
        self.saves.write(game + "/unfinished", _pack(options, choices, True) + b"\0" + state)

    def drop_unfinished(self, game: str) -> None:
        self.saves.write(game + "/unfinished", b"")

    def initials(self) -> str:
        return _initials(self.saves.read("console/initials"))

    def keep_initials(self, initials: str) -> None:
        if initials != self.initials():
            self.saves.write("console/initials", initials.encode())

    def tables(self, game: str) -> list[str]:
        prefix = game + _SCORES
        return [name[len(prefix) :] for name in self.saves.names(prefix)]

    def scores(self, game: str, table: str) -> list[Entry]:
        """Return a table's entries, the best first."""
        data = self.saves.read(game + _SCORES + table)
        entries = []
        while len(data) >= _ENTRY_SIZE:
            score, initials, length = struct.unpack_from(_ENTRY, data)
            end = _ENTRY_SIZE + length
            entries.append((score, _initials(initials), _text(data[_ENTRY_SIZE:end])[:12]))
            data = data[end:]
        return entries

    def keep_scores(self, game: str, table: str, entries: list[Entry]) -> None:
        data = b""
        for score, initials, note in entries:
            text = note[:12].encode()
            data += struct.pack(_ENTRY, score, initials.encode(), len(text)) + text
        self.saves.write(game + _SCORES + table, data)

    def erase_scores(self) -> None:
        for name in self.saves.names():
            if _SCORES in name:
                self.saves.write(name, b"")
