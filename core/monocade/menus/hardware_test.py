"""A screen that shows whether the panel, each button and the buzzer are wired rightly."""

from __future__ import annotations

from monocade import input as buttons
from monocade.display.framebuffer import HEIGHT, WIDTH
from monocade.font import SMALL
from monocade.shell.play import HOLD_TICKS
from monocade.shell.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.shell.console import Console

_LAMP = 9
# Button, label, the lamp's x and y, and its tone.
_LAMPS = (
    (buttons.UP, "U", 16, 16, 523),
    (buttons.LEFT, "L", 6, 24, 587),
    (buttons.RIGHT, "R", 26, 24, 659),
    (buttons.DOWN, "D", 16, 32, 698),
    (buttons.B, "B", 52, 32, 784),
    (buttons.A, "A", 66, 32, 880),
    (buttons.MENU, "M", 59, 16, 988),
    (buttons.UP2, "U", 103, 16, 1047),
    (buttons.LEFT2, "L", 93, 24, 1175),
    (buttons.RIGHT2, "R", 113, 24, 1319),
    (buttons.DOWN2, "D", 103, 32, 1397),
)


class HardwareTest(Scene):
    def __init__(self, console: Console, after: Scene) -> None:
        super().__init__(console)
        self._after = after
        self._held = self._drawn = 0
        self._b_ticks = 0
        console.speaker.enabled = True  # The buzzer is tested even when sound is off.

    def tick(self, keys: buttons.Input) -> None:
        if keys.held != self._held:
            self._held = keys.held
            self.changed = True
        for button, _, _, _, hertz in _LAMPS if keys.pressed else ():
            if keys.pressed & button:
                self.console.speaker.play((hertz, 15))
        self._b_ticks = self._b_ticks + 1 if keys.held & (buttons.B | buttons.MENU) else 0
        if self._b_ticks == 2 * HOLD_TICKS or keys.pressed & buttons.MOUSE_RIGHT:
            self.console.wake()
            self.console.show(self._after)

    def draw(self, screen: Screen) -> None:
        screen.rect(0, 0, WIDTH, HEIGHT)
        screen.centred("All four edges lit?", 3)
        screen.centred("Each button beeps", 48)
        screen.centred("Hold B to leave", 56)
        for _, label, x, y, _ in _LAMPS:
            screen.rect(x, y, _LAMP, _LAMP)
            screen.text(label, x + (_LAMP - SMALL.width(label)) // 2, y + 2)
        self._drawn = 0
        self.draw_changes(screen)

    def draw_changes(self, screen: Screen) -> None:
        for button, _, x, y, _ in _LAMPS:
            if (self._held ^ self._drawn) & button:
                screen.invert(x + 1, y + 1, _LAMP - 2, _LAMP - 2)
        self._drawn = self._held
