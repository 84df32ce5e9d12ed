"""Protection from a button that is still being mashed when a game ends."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.input import Input

_QUIET_TICKS = 50


class Guard:
    """Keeps a scene shut until the buttons that were mashed in the game have been left alone."""

    def __init__(self) -> None:
        self.open = False
        self._ticks_left = _QUIET_TICKS

    def tick(self, keys: Input) -> None:
        self._ticks_left = _QUIET_TICKS if keys.pressed else self._ticks_left - 1
        self.open = not self._ticks_left
