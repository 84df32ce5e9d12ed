"""What keys, and a board's other inputs, are read through. A board never imports these types."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from monocade.host import AnalogPin
    from monocade_boards.board import Board
    from monocade_boards.inputs import Matrix, ShiftRegister
else:
    Protocol = object


class KeyEvent(Protocol):
    @property
    def key_number(self) -> int: ...
    @property
    def pressed(self) -> bool: ...


class KeyQueue(Protocol):
    """Presses and releases in their order. It is the part of `keypad.EventQueue` that is used."""

    @property
    def overflowed(self) -> bool:
        """Whether any have been lost since `clear`."""

    def get_into(self, event: Any) -> bool:
        """Move the oldest into a `KeyEvent`, or return False if none is waiting."""

    def clear(self) -> None: ...


if TYPE_CHECKING:
    # A queue, an event for it to fill in, and the button for each key number.
    Keys = tuple[KeyQueue, KeyEvent, list[int]]


class InputPorts(Protocol):
    """The pins of the parts in a board's `inputs`."""

    def open_analog(self, pin: str) -> AnalogPin: ...
    def open_scanner(self, part: Matrix | ShiftRegister) -> KeyQueue: ...


class InputHost(Protocol):
    """What the mixer needs of a host."""

    board: Board

    @property
    def ticks_ms(self) -> Callable[[], int]: ...
    @property
    def sleep(self) -> Callable[[float], None]: ...
    def log(self, line: str) -> None: ...


class AnalogReader(Protocol):
    """Turns a part's voltages into buttons."""

    held: int
    settling: bool  # A change waits for a later reading to confirm it.
    gauges: list[tuple[str, AnalogPin]]

    def poll(self, ms: int) -> bool: ...
