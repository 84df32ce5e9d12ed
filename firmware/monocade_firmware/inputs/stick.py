"""An analog stick as a pad that presses one direction at a time."""

from __future__ import annotations

from monocade.input import DOWN, LEFT, RIGHT, UP, UP2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade_boards.inputs import Stick
    from monocade_firmware.inputs.ports import InputPorts

SPRING_MS = 60  # A stick that is let go swings past its centre, and is back within this time.
_REST_MS = 200
_NOISE = 1500
_CENTRING_READINGS = 8


class StickReader:
    """Turns a stick's two readings into one direction.

    A push presses a direction if it is within 37 degrees of it. The direction stays pressed until
    the stick is 63 degrees away, or nearly back at the centre.
    """

    settling = False

    def __init__(self, stick: Stick, ports: InputPorts, log: Callable[[str], None]) -> None:
        self.held = 0
        self._x = ports.open_analog(stick.x)
        self._y = ports.open_analog(stick.y)
        pad = "2" if stick.second_pad else ""
        self.gauges = [("X" + pad, self._x), ("Y" + pad, self._y)]
        scale = UP2 if stick.second_pad else 1
        # Each axis's buttons: for a reading below the centre, then for one above.
        self._across = [scale * b for b in ((RIGHT, LEFT) if stick.invert_x else (LEFT, RIGHT))]
        self._along = [scale * b for b in ((DOWN, UP) if stick.invert_y else (UP, DOWN))]
        self._press = stick.dead_zone
        self._release = stick.dead_zone * 2 // 3
        self._centre_x = self._centre_y = stick.centre
        self._reach = 0  # How far out it was at the last poll.
        self._behind = 0  # The opposite directions, ignored while it springs back.
        self._spring_ms = 0
        self._rest_ms = 0  # How much longer it must rest before its centre is taken.
        self._centre(_REST_MS)
        if self._rest_ms:  # Log it, as without the stick the hardware test may be out of reach.
            log(f"Stick off centre: X {self._x.value}, Y {self._y.value}")

    def poll(self, ms: int) -> bool:
        """Take a reading, `ms` after the last, and tell whether `held` has changed."""
        if self._rest_ms:
            self._centre(ms)
            return False
        x = self._x.value - self._centre_x
        y = self._y.value - self._centre_y
        near = self._release
        if not self._spring_ms and -near < x < near and -near < y < near:
            return False
        if not self.held:
            self._spring_ms = max(0, self._spring_ms - ms)
        button = self._direction(x, y)
        changed = button != self.held
        if changed:  # A spike of noise does not last for a second reading.
            again = self._direction(self._x.value - self._centre_x, self._y.value - self._centre_y)
            if again != button:
                return False
        self.held = button
        self._reach = max(abs(x), abs(y)) if button or self._spring_ms else 0
        if button:
            self._spring_ms = SPRING_MS
            self._behind = self._across[x < 0] if 2 * abs(x) > abs(y) else 0
            self._behind |= self._along[y < 0] if 2 * abs(y) > abs(x) else 0
        return changed

    def _direction(self, x: int, y: int) -> int:
        if abs(x) >= abs(y):
            return self._choose(self._across[x > 0], abs(x), self._along[y > 0], abs(y))
        return self._choose(self._along[y > 0], abs(y), self._across[x > 0], abs(x))

    def _choose(self, button: int, major: int, other: int, minor: int) -> int:
        """Return the direction to hold, or 0.

        `button` and `major` are the direction and distance on the axis that is further from the
        centre. `other` and `minor` are those on the other axis.
        """
        if major < self._release:
            return 0
        if button == self.held or (other == self.held and 2 * minor >= major):
            return self.held
        if major < self._press or 3 * major < 4 * minor:
            return 0
        if self._spring_ms and button & self._behind:
            return 0
        # On its way back, one axis may reach the centre first. That is not a new push.
        return 0 if major < self._reach - _NOISE else button

    def _centre(self, ms: int) -> None:
        """Measure the centre. If the stick is held at power-on, wait until it has been let go."""
        x = y = 0
        for _ in range(_CENTRING_READINGS):
            x += self._x.value
            y += self._y.value
        x //= _CENTRING_READINGS
        y //= _CENTRING_READINGS
        if max(abs(x - self._centre_x), abs(y - self._centre_y)) >= self._release:
            self._rest_ms = _REST_MS
            return
        self._rest_ms = max(0, self._rest_ms - ms)
        if not self._rest_ms:
            self._centre_x = x
            self._centre_y = y
