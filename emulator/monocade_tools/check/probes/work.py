"""Counts what a game does, so that the check is bounded by work and never by the clock.

A step is a turn of a loop or a call in the game's own code. It takes a desktop about a
microsecond, and a board ten or more.
"""

import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

from monocade.display.pixels import HEIGHT, WIDTH
from monocade_emulator.machine.watchdog import EndlessLoop, game_calls
from monocade_tools.check.homes import home_of

_PIXELS_A_STEP = 64
_STEPS_A_SECOND = 1_000_000
_WATCHED = 40_000  # For so many steps, a call that is to be stopped is searched for its loop.


def _area(x: int, y: int, width: int, height: int, *_: object) -> int:
    return max(0, min(width, WIDTH)) * max(0, min(height, HEIGHT)) // _PIXELS_A_STEP


# The steps of the console's slower calls: fixed, or from the positional arguments.
FIXED = {"text": 8, "centred": 10, "number": 4, "stamp": 2, "rect": 8, "line": 15, "draw": 250}
FIXED |= dict.fromkeys(("circle", "fill_circle", "triangle", "fill_triangle"), 50)
FIXED |= dict.fromkeys(("find", "shuffle", "tune", "Sprite", "TileMap"), 50)
SIZED: dict[str, Callable[..., int]] = {
    "fill": _area,
    "invert": _area,
    "sprite": lambda sprite, *_: 2 * _area(0, 0, sprite.width, sprite.height),
    "sleep": lambda seconds: max(0, int(seconds * _STEPS_A_SECOND)),
}


def is_the_consoles(function: Any) -> bool:
    return function is time.sleep or home_of(function).startswith("monocade.")


class Work:
    """Raises EndlessLoop in a game that takes more than `most` steps after `begin`."""

    def __init__(self, most: int = sys.maxsize) -> None:
        self.done = 0
        self.stopped: EndlessLoop | None = None  # The first, even if the game has caught it.
        self._most = most
        self.begin()

    def begin(self) -> None:
        self._limit = self.done + self._most
        self._call: FrameType | None = None  # The game's outermost, once it is over the limit.
        self._outermost = (sys.maxsize, 0)  # The depth and line of the outermost loop that turns.

    def step(self, steps: int = 1) -> bool:
        """Return True, so that it can stand in an expression."""
        self.done += steps
        if self.done > self._limit:
            self._overrun()
        return True

    def _overrun(self) -> None:
        """Let the game go on a little, to stop it at the loop that is to blame."""
        calls = game_calls(sys._getframe())
        if not calls:
            return
        if self._call and self._call is not calls[-1]:  # That call is over.
            self.begin()
            return
        self._call = calls[-1]
        place, over = (len(calls), calls[0].f_lineno), self.done - self._limit
        if over <= _WATCHED:
            self._outermost = min(self._outermost, place)
        elif place <= self._outermost or over > 2 * _WATCHED:
            error = EndlessLoop(f"{self._most:,} steps")
            self.stopped = self.stopped or error
            raise error
