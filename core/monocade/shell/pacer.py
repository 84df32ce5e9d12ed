"""The input of a game whose tick is longer than the console's."""

from __future__ import annotations

from monocade.input import MAX_EVENTS, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, B, Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.game import Game

_CLICKS = MOUSE_LEFT | MOUSE_RIGHT | MOUSE_MIDDLE


class Pacer:
    """Gathers the input of `period` console ticks in `keys`, so that no press is lost.

    A tap that is already over still shows as held. A second press of one button, or a click in a
    second place, waits for the game's next tick, and so does all that follows it.
    """

    def __init__(self, period: int, holds_b: bool) -> None:
        self.keys = Input()
        self.period = period
        self.phase = period - 1  # Console ticks since the game's own. The very first is its own.
        self._holds_b = holds_b
        self._taps = 0  # The buttons that only show as held.
        self._waiting: list[tuple[int, int, int]] = []

    def advance(self, source: Input, game: Game) -> bool:
        """Take one console tick's input, and tell whether the game is to tick."""
        keys = self.keys
        if not self.phase and keys.busy:
            self._start_afresh()
        if source.count or source.repeated:
            keys.repeated |= source.repeated & ~source.pressed
            keys.busy = True
            for index in range(source.count):
                event = source.events[index]
                if self._waiting or not self._take(event, source.x, source.y):
                    self._waiting.append((event, source.x, source.y))
        self.phase += 1
        if self.phase < self.period:
            return False
        self.phase = 0
        if not keys.pressed & _CLICKS:
            keys.x = source.x
            keys.y = source.y
        self._taps = keys.pressed & ~keys.held
        if self._taps:
            if not (self._holds_b or game.shared_pad):
                self._taps &= ~B
            keys.held |= self._taps
        return True

    def forget(self) -> None:
        """Drop the presses that the game has yet to get."""
        while self.keys.busy:
            self._start_afresh()

    def is_behind(self) -> bool:
        """Tell whether there is a press or a release that the game has yet to get."""
        return bool(self._waiting or (self.phase and self.keys.count))

    def _start_afresh(self) -> None:
        keys = self.keys
        keys.held &= ~self._taps
        keys.pressed = keys.released = keys.repeated = keys.count = self._taps = 0
        keys.busy = False
        while self._waiting and self._take(*self._waiting[0]):
            self._waiting.pop(0)

    def _take(self, event: int, x: int, y: int) -> bool:
        """Add an event to `keys`, or return False if it must wait."""
        keys = self.keys
        if keys.count == MAX_EVENTS or (event > 0 and event & keys.pressed):
            return False
        if event < 0:
            keys.release(-event)
            return True
        if event & _CLICKS:
            if keys.pressed & _CLICKS and (x != keys.x or y != keys.y):
                return False
            keys.point(x, y)
        keys.press(event)
        return True
