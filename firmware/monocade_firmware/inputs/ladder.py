"""Several buttons on one analog pin."""

from __future__ import annotations

from monocade.input import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade_boards.inputs import Ladder
    from monocade_firmware.inputs.ports import InputPorts

SETTLE_MS = 15
_WIDEST = 4000  # The furthest that a reading may be from its level.
_NOISE = 1500


class LadderReader:
    """A level counts only once the voltage has stayed at it for SETTLE_MS.

    On its way to one button's level, the voltage passes the levels of others.
    """

    def __init__(self, ladder: Ladder, ports: InputPorts) -> None:
        self.held = 0
        self.settling = False
        self._pin = ports.open_analog(ladder.pin)
        self.gauges = [(ladder.pin, self._pin)]
        levels = [ladder.idle]
        levels.extend(ladder.levels.values())
        self._windows = []  # Lowest reading, highest reading and button.
        for name, level in ladder.levels.items():
            gap = min([abs(other - level) for other in levels if other != level])
            room = min(gap // 3, _WIDEST)
            self._windows.append((level - room, level + room, BUTTONS[name]))
        self._value = self._pin.value  # The reading that it has stayed near, and for how long.
        self._stood_ms = 0
        # As on a pin, a button that is down at power-on counts from its next press.
        self._seen = self._settled = self._button(self._value)

    def poll(self, ms: int) -> bool:
        """Take a reading, `ms` after the last, and tell whether `held` has changed."""
        value = self._pin.value
        still = -_NOISE <= value - self._value <= _NOISE
        # A steady reading keeps its button, even if noise takes it just outside the window.
        if still and self.held and not self.settling:
            return False
        seen = self._button(value)
        # A button needs a steady reading. "No button" does not.
        if seen == self._seen and (still or not seen):
            if not self.settling:
                return False
            self._stood_ms += ms
        else:
            self._seen = seen
            self._value = value
            self._stood_ms = 0
        due = self._stood_ms >= SETTLE_MS
        self.settling = seen != self._settled and not due
        if due:
            self.held = self._settled = seen
        return due

    def _button(self, value: int) -> int:
        for low, high, button in self._windows:
            if low <= value <= high:
                return button
        return 0
