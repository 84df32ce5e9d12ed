"""A game's own data, which outlasts each play of it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Console
    from monocade.storage.log import Saves

MOST_DATA = 1024  # A quarter of all the storage.
_DATA = "/data"


def data_of(saves: Saves, game: str) -> bytes:
    return saves.read(game + _DATA)


class Lasting:
    """Writes `console.data` when it changes. It holds no game, so it works after a crash."""

    def __init__(self, saves: Saves, game: str, console: Console, kept: bytes) -> None:
        self._saves = saves
        self._record = game + _DATA
        self.console = console
        self.kept = kept

    def keep(self) -> bool:
        """Write the data if this game has changed it, and return whether it had.

        Unchanged data is not written, as that could undo another window's change.
        """
        data = self.console.data
        changed = data != self.kept and isinstance(data, bytes)
        self.kept = data
        if changed:
            self._saves.write(self._record, data)
        return changed
