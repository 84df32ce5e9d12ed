"""A board's sticks, ladders and key scanners, worked by whoever presses the emulator's buttons."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from monocade import TICK_MS
from monocade.input import BUTTONS, DOWN, LEFT, RIGHT, UP, as_first_pad
from monocade_boards.inputs import Ladder, Matrix, ShiftRegister, Stick
from monocade_emulator.virtual.board_facts import Part, buttons_on
from monocade_emulator.virtual.keys import KeyEvent, KeyQueue
from monocade_firmware.inputs.ladder import SETTLE_MS
from monocade_firmware.inputs.mixer import key_names
from monocade_firmware.inputs.stick import SPRING_MS

_FULL = 65535
_MOST_WAITING = 8
_AXES = (UP | DOWN, LEFT | RIGHT)


class Thumb:
    """Rests on the latest of a part's buttons that is down.

    A script's press may be shorter than any finger's, so it stays until the firmware can take it.
    """

    def __init__(self, part: Stick | Ladder, clock: Callable[[], float]) -> None:
        self._part = part
        self._clock = clock
        self._down = [0]
        self._waiting: deque[int] = deque(maxlen=_MOST_WAITING)
        self._button = 0
        self._until = -1.0  # It stays on `_button` until after this time.
        self._last = 0  # The last direction, and when it was last there.
        self._last_ms = 0.0

    def set_button(self, button: int, down: bool) -> None:
        before = self._down[-1]
        self._down = [other for other in self._down if other != button] + [button] * down
        if self._down[-1] != before:
            self._waiting.append(self._down[-1])

    def reading(self, pin: str) -> int:
        self._move(self._clock())
        part = self._part
        if isinstance(part, Ladder):
            levels = {BUTTONS[name]: level for name, level in part.levels.items()}
            return levels.get(self._button, part.idle)
        low, high = (LEFT, RIGHT) if pin == part.x else (UP, DOWN)
        if part.invert_x if pin == part.x else part.invert_y:
            low, high = high, low
        return {low: 0, high: _FULL}.get(as_first_pad(self._button), part.centre)

    def _move(self, now: float) -> None:
        # A release and the next press may come in one tick, and then no rest lies between them.
        if len(self._waiting) > 1 and not self._waiting[0] and self._waiting[1] != self._button:
            self._waiting.popleft()
        if self._waiting and now > self._until:
            self._button = self._waiting.popleft()
            self._until = now + 3  # Past the readings of this poll.
            if isinstance(self._part, Ladder):
                self._until = now + SETTLE_MS + TICK_MS
            elif self._button and as_first_pad(self._button | self._last) in _AXES:
                self._until = max(self._until, self._last_ms + SPRING_MS + TICK_MS)
        if self._button:
            self._last, self._last_ms = self._button, now


@dataclass
class AnalogPin:
    name: str
    thumb: Thumb
    forced: int | None = None  # A test's own reading, in place of the thumb's.

    @property
    def value(self) -> int:
        level = self.thumb.reading(self.name) if self.forced is None else self.forced
        return level & ~15 | level >> 12  # CircuitPython stretches the ADC's 12 bits to 16.


class VirtualPorts:
    def __init__(self, parts: Sequence[Part], clock: Callable[[], float]) -> None:
        self._parts = parts
        self.analog: dict[str, AnalogPin] = {}
        self._thumbs: dict[Stick | Ladder, Thumb] = {}
        self._queues: dict[Matrix | ShiftRegister, KeyQueue] = {}
        for part in parts:
            if isinstance(part, Stick | Ladder):
                self._thumbs[part] = thumb = Thumb(part, clock)
                for pin in (part.x, part.y) if isinstance(part, Stick) else (part.pin,):
                    self.analog[pin] = AnalogPin(pin, thumb)
            else:
                self._queues[part] = KeyQueue()

    def open_analog(self, pin: str) -> AnalogPin:
        return self.analog[pin]

    def open_scanner(self, part: Matrix | ShiftRegister) -> KeyQueue:
        return self._queues[part]

    def set_button(self, button: int, down: bool) -> bool:
        """Work the first part that has the button, or return False if none has."""
        for part in self._parts:
            if button not in [BUTTONS[name] for name in buttons_on(part)]:
                continue
            if isinstance(part, Stick | Ladder):
                self._thumbs[part].set_button(button, down)
            else:
                number = [BUTTONS.get(name) for name in key_names(part)].index(button)
                self._queues[part].put(KeyEvent(number, down))
            return True
        return False
