"""A screen that shows whether the panel, each button and the buzzer are wired rightly.

On a board with `inputs` it also shows their raw readings, from which its file can be written.
"""

from __future__ import annotations

from monocade import input as buttons
from monocade.display.pixels import BLACK, HEIGHT, WIDTH
from monocade.font import SMALL
from monocade.shell.play import HOLD_TICKS
from monocade.shell.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.drawing import Screen
    from monocade.shell.shell import Shell

_LAMP = 9
_READING_TICKS = 20  # Slowly enough to be written down.
_READING_WIDTH = 41
_READINGS_TOP = 43
_MOVED = 3000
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
    def __init__(self, shell: Shell, after: Scene) -> None:
        super().__init__(shell)
        self._after = after
        self._held = self._drawn = 0
        self._b_ticks = self._ticks = 0
        self._gauges = shell.inputs.gauges if shell.inputs else []
        self._readings = [gauge.value for _, gauge in self._gauges]
        shell.speaker.enabled = True  # The buzzer is tested even when sound is off.

    def tick(self, keys: buttons.Input) -> None:
        if keys.held != self._held:
            self._held = keys.held
            self.changed = True
        self._ticks = (self._ticks + 1) % _READING_TICKS
        if not self._ticks:
            self._take_readings()
        for button, _, _, _, hertz in _LAMPS if keys.pressed else ():
            if keys.pressed & button:
                self.shell.speaker.play((hertz, 15))
        self._b_ticks = self._b_ticks + 1 if keys.held & (buttons.B | buttons.MENU) else 0
        if self._b_ticks == 2 * HOLD_TICKS or keys.pressed & buttons.MOUSE_RIGHT:
            self.shell.wake()
            self.shell.show(self._after)

    def draw(self, screen: Screen) -> None:
        screen.rect(0, 0, WIDTH, HEIGHT)
        screen.centred("All four edges lit?", 3)
        if not self._gauges:
            screen.centred("Each button beeps", 48)
        screen.centred(buttons.named("Hold B to leave"), 56)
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
        if self._gauges:
            self._draw_readings(screen)

    def _take_readings(self) -> None:
        for index, (_, gauge) in enumerate(self._gauges):
            change = gauge.value - self._readings[index]
            self._readings[index] += change
            self.changed |= change != 0
            if abs(change) > _MOVED:  # A button that has no level yet keeps the panel awake too.
                self.shell.wake()
                self.shell.speaker.enabled = True

    def _draw_readings(self, screen: Screen) -> None:
        screen.fill(1, _READINGS_TOP, WIDTH - 2, 12, BLACK)
        count = len(self._gauges)
        left = (WIDTH - min(count, 3) * _READING_WIDTH) // 2 + 1
        top = _READINGS_TOP + (3 if count <= 3 else 0)
        for index, (label, _) in enumerate(self._gauges):
            text = f"{label[-4:]} {self._readings[index]}".encode()
            screen.text(text, left + index % 3 * _READING_WIDTH, top + index // 3 * 6)
