"""A game's one slot for a game that was left and can be continued."""

from __future__ import annotations

from monocade.storage.choices import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade.options import Choices, Option
    from monocade.storage.log import Saves


class Unfinished:
    def __init__(self, saves: Saves, game: str, continued: bool = False) -> None:
        self._saves = saves
        self._name = game + "/unfinished"
        self._earlier = b"" if continued else saves.read(self._name)

    def read(self, options: Sequence[Option]) -> tuple[Choices, bytes] | None:
        """Return the choices and the saved state."""
        parts = self._saves.read(self._name).split(b"\0", 1)
        return (unpack(options, parts[0]), parts[1]) if len(parts) == 2 else None

    def keep(self, options: Sequence[Option], choices: Choices, state: bytes) -> None:
        self._saves.write(self._name, pack(options, choices, True) + b"\0" + state)

    def drop(self) -> None:
        """Forget this game, and give the slot back to the one that it displaced."""
        self._saves.write(self._name, self._earlier)
