"""What is held down on every device, and the queue that takes it to the console."""

from collections import deque
from collections.abc import Callable, Hashable

from monocade.input import PAD2, as_first_pad
from monocade_emulator.machine.machine import Machine
from monocade_emulator.machine.script import BUTTONS
from monocade_emulator.virtual.board_facts import buttons_of

_EDGES_PER_TICK = 12  # Fewer than the firmware reads, so that its queue never overflows.
_NOWHERE = (-1, -1)


class Inputs:
    """An action is down while any of its sources is. Non-button actions go to `tool`."""

    def __init__(self, machine: Machine, tool: Callable[[str], None], connected: bool) -> None:
        self._machine = machine
        self._tool = tool
        self._connected = connected
        self._second_pad = "up2" in buttons_of(machine.hardware.board)
        self._sources: dict[Hashable, str] = {}
        self._down: set[int] = set()
        self._pointer = _NOWHERE
        self._queue: deque[int | tuple[int, int]] = deque()  # Edges as in `Input`, and pointers.

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._sources.values())

    def set(self, source: Hashable, action: str | None) -> None:
        """Say what a key, stick or mouse button is holding now."""
        if action == self._sources.get(source):
            return
        if action is None:
            del self._sources[source]
        else:
            self._sources[source] = action
            if action not in BUTTONS:
                self._tool(action)
        down = {self._button(name) for name in self._sources.values() if name in BUTTONS}
        if self._connected:
            self._queue += [-button for button in self._down - down] + list(down - self._down)
        self._down = down

    def release(self, lost: Callable[[Hashable], bool] = lambda source: True) -> None:
        for source in list(filter(lost, self._sources)):
            self.set(source, None)

    def point(self, pixel: tuple[int, int] | None) -> None:
        pointer = pixel or _NOWHERE
        if pointer != self._pointer and self._connected:
            self._pointer = pointer
            if self._queue and isinstance(self._queue[-1], tuple):
                self._queue.pop()
            self._queue.append(pointer)

    def feed(self) -> None:
        """Hand over one tick's input. A mouse move waits, so a click keeps its position."""
        edges = 0
        while self._queue and edges < _EDGES_PER_TICK:
            item = self._queue[0]
            if isinstance(item, int):
                self._machine.set_button(abs(item), item > 0)
                edges += 1
            elif edges:
                return
            else:
                self._machine.shell.keys.point(*item)
            self._queue.popleft()

    def _button(self, name: str) -> int:
        button = BUTTONS[name]
        return as_first_pad(button) if button & PAD2 and not self._second_pad else button
