"""A game's own data, which outlasts each play of it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Console, Merge
    from monocade.storage.log import Saves

MOST_DATA = 1024  # A quarter of all the storage.
DATA = "/data"


def data_of(saves: Saves, game: str) -> bytes:
    return saves.read(game + DATA)


class Lasting:
    """Writes `console.data` when it changes. It holds no game, so it works after a crash."""

    def __init__(
        self, saves: Saves, game: str, console: Console, kept: bytes, merge: Merge | None = None
    ) -> None:
        self._saves = saves
        self._record = game + DATA
        self._merge = merge
        self._written = kept  # This game's data as it last counted.
        self.console = console
        self.kept = kept  # The data that needs no writing.

    def keep(self) -> bool:
        """Write the data if this game has changed it, and return whether it had."""
        data = self.console.data
        changed = data != self.kept and isinstance(data, bytes)
        self.kept = data
        if changed and self._saves.update(self._record, self._written, data, self._merge):
            self._written = data
        return changed

    def take_up(self, console: Console) -> None:
        """Take up a copy of the game from earlier on. What it has written since then stays."""
        self.keep()
        if console.data != self.kept:  # Its next change is merged, as another window's would be.
            self._written = console.data
        self.console = console
        self.kept = console.data
