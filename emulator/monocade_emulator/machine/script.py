"""The `--keys` language: which buttons go down and up, and where the mouse points, at each tick."""

import re
from collections import Counter, defaultdict

from monocade import input as buttons
from monocade.display.pixels import HEIGHT, WIDTH
from monocade_emulator.errors import UsageError
from monocade_emulator.machine.machine import Machine

BUTTONS = {
    **buttons.BUTTONS,
    "mouse_left": buttons.MOUSE_LEFT,
    "mouse_right": buttons.MOUSE_RIGHT,
    "mouse_middle": buttons.MOUSE_MIDDLE,
    "wheel_up": buttons.WHEEL_UP,
    "wheel_down": buttons.WHEEL_DOWN,
    "wheel_left": buttons.WHEEL_LEFT,
    "wheel_right": buttons.WHEEL_RIGHT,
}
_PRESS = re.compile(r"(\d{1,9}):(\w+)(?:\+(\d{1,9}))?(?:@(\d{1,3}),(\d{1,3}))?", re.ASCII)
_SEPARATOR = re.compile(r";|,(?=\s|\d+:|$)")  # Not the comma in a mouse position.


def button_named(name: str) -> int:
    if name not in BUTTONS:
        raise UsageError(f"there is no button {name!r}; give {', '.join(BUTTONS)}")
    return BUTTONS[name]


class Script:
    """Ticks count from 0. Presses of one button that overlap make one long hold."""

    def __init__(self, text: str = "") -> None:
        self.buttons = 0  # Every button that it uses.
        self._presses: defaultdict[int, list[int]] = defaultdict(list)
        self._releases: defaultdict[int, list[int]] = defaultdict(list)
        self._points: dict[int, tuple[int, int]] = {}
        self._holds: Counter[int] = Counter()
        for word in _SEPARATOR.sub(" ", text.lower()).split():
            self._add(word)

    def apply(self, machine: Machine) -> None:
        """Do what is due before the machine's next tick."""
        tick = machine.ticks
        if tick in self._points:
            machine.shell.keys.point(*self._points[tick])
        for button in self._releases.get(tick, ()):
            self._holds[button] -= 1
            if not self._holds[button]:
                machine.set_button(button, False)
        for button in self._presses.get(tick, ()):
            self._holds[button] += 1
            if self._holds[button] == 1:
                machine.set_button(button, True)

    def _add(self, word: str) -> None:
        match = _PRESS.fullmatch(word)
        if not match:
            raise UsageError(f"--keys cannot read {word!r}; write presses like 10:right or 42:b+60")
        tick, button, hold = int(match[1]), button_named(match[2]), int(match[3] or 1)
        if not hold:
            raise UsageError(f"--keys: {word!r} must be held for at least one tick")
        if match[4]:
            x, y = self._points[tick] = int(match[4]), int(match[5])
            if x >= WIDTH or y >= HEIGHT:
                raise UsageError(f"--keys: {word!r} points outside the {WIDTH}x{HEIGHT} panel")
        self.buttons |= button
        self._presses[tick].append(button)
        self._releases[tick + hold].append(button)
