"""Seeded random play. It runs on MicroPython and CircuitPython too, so it needs only the core."""

from monocade import input as buttons
from monocade.game import check_choices
from monocade.options import OptionError
from monocade.rng import Random

# Weighted so that games get played, and not only paused.
BUTTONS = (
    (buttons.UP, buttons.DOWN, buttons.LEFT, buttons.RIGHT) * 6
    + (buttons.A,) * 8
    + (buttons.B, buttons.B, buttons.MENU)
    + (buttons.UP2, buttons.DOWN2, buttons.LEFT2, buttons.RIGHT2)
    + (buttons.MOUSE_LEFT, buttons.MOUSE_RIGHT, buttons.MOUSE_MIDDLE)
    + (buttons.WHEEL_UP, buttons.WHEEL_DOWN, buttons.WHEEL_LEFT, buttons.WHEEL_RIGHT)
)


class Monkey:
    def __init__(self, seed, mouse=True):
        self.random = Random(seed)
        self._buttons = [button for button in BUTTONS if mouse or button < buttons.MOUSE_LEFT]
        self._held = []
        self._rest = 0

    def choices(self, kind):
        """Return a playable set of options, a third of them changed."""
        while True:
            choices = {}
            for option in kind.options:
                pick = option.values[self.random.below(len(option.values))]
                choices[option.name] = option.default if self.random.below(3) else pick
            try:
                check_choices(kind, choices)
                return choices
            except OptionError:
                pass

    def act(self, keys, set_button):
        """Do one tick's worth of pressing, releasing and pointing."""
        below = self.random.below
        if self._rest:
            self._rest -= 1
        elif not below(120):
            self._rest = 60  # Long enough for a held B, or for a guarded screen to open.
        elif self._held and not below(3):
            set_button(self._held.pop(below(len(self._held))), False)
        elif not below(7):
            button = self._buttons[below(len(self._buttons))]
            if button >= buttons.MOUSE_LEFT:
                keys.point(below(128), below(64))
            if button not in self._held:
                self._held.append(button)
                set_button(button, True)
