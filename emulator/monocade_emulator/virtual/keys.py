"""The event queue of CircuitPython's `keypad`."""

from collections import deque
from dataclasses import dataclass

_QUEUE_LENGTH = 64


@dataclass
class KeyEvent:
    key_number: int = 0
    pressed: bool = False


class KeyQueue:
    """Like `keypad`'s, it drops new events once it is full."""

    def __init__(self) -> None:
        self._events: deque[KeyEvent] = deque()
        self.overflowed = False

    def put(self, event: KeyEvent) -> None:
        if len(self._events) < _QUEUE_LENGTH:
            self._events.append(event)
        else:
            self.overflowed = True

    def get_into(self, event: KeyEvent) -> bool:
        if not self._events:
            return False
        queued = self._events.popleft()
        event.key_number, event.pressed = queued.key_number, queued.pressed
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False
