"""One tick's input: the buttons held, the presses and releases in order, and a pointer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
A = 16
B = 32
MENU = 64
UP2 = 128
DOWN2 = 256
LEFT2 = 512
RIGHT2 = 1024
MOUSE_LEFT = 1 << 11
MOUSE_RIGHT = 1 << 12
MOUSE_MIDDLE = 1 << 13
WHEEL_UP = 1 << 14
WHEEL_DOWN = 1 << 15
WHEEL_LEFT = 1 << 16
WHEEL_RIGHT = 1 << 17

PAD = UP | DOWN | LEFT | RIGHT
PAD2 = UP2 | DOWN2 | LEFT2 | RIGHT2

BUTTONS = {
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    "a": A,
    "b": B,
    "menu": MENU,
    "up2": UP2,
    "down2": DOWN2,
    "left2": LEFT2,
    "right2": RIGHT2,
}

MAX_EVENTS = 32
_REPEAT_DELAY = 28
_REPEAT_PERIOD = 7
namers: list[Callable[[str], str]] = []  # A host adds one for as long as it has keys of its own.


def named(text: str) -> str:
    """Return a text with the player's own keys for the words A, B, Pad, Pad 2 and Up to Right."""
    return namers[-1](text) if namers else text


def as_first_pad(buttons: int) -> int:
    """Return `buttons` with the second pad's directions moved to the first pad."""
    return buttons & ~PAD2 | (buttons & PAD2) >> 7


class Input:
    """What the player did in this tick. The four masks combine button bits.

    `held` is down now, `pressed` went down and `released` went up. `repeated` is `pressed` plus
    the auto-repeat of a held direction. The first `count` items of `events` give the order: a
    button for a press, its negative for a release. `x` and `y` are the pixel that a mouse last
    pointed at, or -1.
    """

    def __init__(self) -> None:
        self.held = 0
        self.pressed = 0
        self.released = 0
        self.repeated = 0
        self.events = [0] * MAX_EVENTS
        self.count = 0
        self.x = -1
        self.y = -1
        self.busy = False  # False while `next_tick` has nothing to do, so it can be skipped.
        self._repeating = 0
        self._repeat_in = 0

    def press(self, button: int) -> None:
        """Put one button down, unless it is down already."""
        if not self.held & button:
            self.held |= button
            self.pressed |= button
            self.repeated |= button
            self._log(button)
            if button & (PAD | PAD2):
                self._repeating = button
                self._repeat_in = _REPEAT_DELAY

    def release(self, button: int) -> None:
        """Let one button go, unless it is up already."""
        if self.held & button:
            self.held ^= button
            self.released |= button
            self._log(-button)

    def release_all(self) -> None:
        while self.held:
            self.release(self.held & -self.held)

    def stop_repeat(self) -> None:
        """Keep a direction that is held now from repeating."""
        self._repeating = 0

    def point(self, x: int, y: int) -> None:
        self.x = x
        self.y = y
        self.busy = True

    def next_tick(self) -> None:
        """Forget this tick's events, and repeat the latest direction if it is due."""
        self.pressed = self.released = self.repeated = self.count = 0
        self.busy = self.held != 0
        if self.held & self._repeating:
            self._repeat_in -= 1
            if not self._repeat_in:
                self._repeat_in = _REPEAT_PERIOD
                self.repeated = self._repeating

    def _log(self, event: int) -> None:
        self.busy = True
        if self.count < MAX_EVENTS:
            self.events[self.count] = event
            self.count += 1
