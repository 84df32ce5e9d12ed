"""A game's one slot for a game that was left and can be continued."""

from __future__ import annotations

from monocade.storage.choices import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.options import Choices, Option
    from monocade.storage.log import Saves


class Unfinished:
    """Made as a game starts, and replaces only what the slot held then.

    If another window has stored a game since, this one waits behind it, under a name with a "+".
    """

    def __init__(self, saves: Saves, game: str, continued: bool = False) -> None:
        self._saves = saves
        self._name = game + "/unfinished"
        self._known = saves.read(self._name)  # The record that this game may replace.
        self._earlier = b"" if continued else self._known

    def read(self, options: Sequence[Option]) -> tuple[Choices, bytes] | None:
        """Return the choices and the saved state."""
        parts = self._saves.read(self._name).split(b"\0", 1)
        return (unpack(options, parts[0]), parts[1]) if len(parts) == 2 else None

    def keep(self, options: Sequence[Option], choices: Choices, state: bytes) -> None:
        self._put(pack(options, choices, True) + b"\0" + state)

    def drop(self) -> None:
        """Forget this game, and give the slot back to the one that it displaced."""
        if self._known != self._earlier:
            self._put(self._earlier)

    def _put(self, record: bytes) -> None:
        saves = self._saves
        with saves:
            name = self._name
            while saves.read(name) not in (self._known, b""):
                name += "+"
            if saves.read(name) != self._known:  # It has gone, and must not be brought back.
                self._earlier = b""
            while not record and saves.read(name + "+"):  # Those that wait move up.
                saves.write(name, saves.read(name + "+"))
                name += "+"
            saves.write(name, record)
            if saves.read(name) == record:
                self._known = record
