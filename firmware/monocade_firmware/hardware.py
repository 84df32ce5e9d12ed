"""The lowest layer, which CircuitPython and the emulator each provide.

These are types for the checker alone, and a board never imports this file.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from monocade.host import AnalogPin, Storage
    from monocade_boards.board import Board
    from monocade_boards.inputs import Matrix, ShiftRegister
    from monocade_firmware.inputs.mixer import Mixer
else:
    Protocol = object


class KeyEvent(Protocol):
    @property
    def key_number(self) -> int: ...
    @property
    def pressed(self) -> bool: ...


class KeyQueue(Protocol):
    """The part of `keypad.EventQueue` that the firmware uses."""

    @property
    def overflowed(self) -> bool: ...
    def get_into(self, event: Any) -> bool: ...
    def clear(self) -> None: ...


class Ports(Protocol):
    """What the parts in a board's `inputs` are read through."""

    def open_analog(self, pin: str) -> AnalogPin: ...
    def open_scanner(self, part: Matrix | ShiftRegister) -> KeyQueue: ...


class AnalogReader(Protocol):
    """Turns a part's voltages into buttons."""

    held: int
    settling: bool  # A change waits for a later reading to confirm it.
    gauges: list[tuple[str, AnalogPin]]

    def poll(self, ms: int) -> bool: ...


class I2CBus(Protocol):
    """The part of `busio.I2C` that the firmware uses."""

    def try_lock(self) -> bool: ...
    def unlock(self) -> None: ...
    def readfrom_into(self, address: int, buffer: bytearray) -> None: ...
    def writeto(
        self, address: int, buffer: bytes | bytearray, *, start: int = 0, end: int = ...
    ) -> None: ...


class DisplayBus(Protocol):
    def send(self, command: int, data: bytes | memoryview) -> None: ...


class Display(Protocol):
    """A panel that Adafruit's driver has brought up."""

    brightness: float

    @property
    def bus(self) -> DisplayBus: ...
    def sleep(self) -> None: ...
    def wake(self) -> None: ...


class Lock(Protocol):
    @property
    def release(self) -> Callable[[], None]: ...


class Pixels(Protocol):
    """What a link sends from: bytes in the controller's own layout, and a view of each page."""

    back: bytearray
    back_pages: list[memoryview]


class Link(Protocol):
    """The way by which pixels reach the panel."""

    @property
    def release(self) -> Callable[[], None]: ...
    def acquire(self) -> None: ...
    def ping(self) -> int: ...
    def send(self, start: int, end: int) -> None: ...


class Painter(Protocol):
    """The way by which pixels reach a screen whose format is not the buffer's."""

    def send(self, start: int, end: int) -> None: ...
    def show(self, shown: bool) -> None: ...
    def close(self) -> None: ...


class AnyPanel(Protocol):
    """What the loop needs of a screen. `panel.py` says what each member does."""

    light: int
    takes_pages: bool

    @property
    def send(self) -> Callable[[int, int], None]: ...
    @property
    def finish(self) -> Callable[[], None] | None: ...
    @property
    def link(self) -> Lock: ...
    def check(self) -> None: ...
    def set_light(self, light: int) -> None: ...
    def close(self) -> None: ...


class Hardware(Protocol):
    displayio: Any  # The module.
    board: Board
    storage: Storage | None
    erases_on_write: bool  # Every write to `storage` erases flash, even one to blank bytes.
    short_of_memory: bool  # The chip has no room for buffers that only add speed.
    desktop: bool  # There is a mouse, and a keyboard with two pads on it.
    seed: int
    key_queue: KeyQueue
    key_event: KeyEvent
    key_buttons: list[int]  # The button for each key number.
    mixer: Mixer  # Only on a board with `inputs`.

    @property
    def ticks_ms(self) -> Callable[[], int]:
        """The time, which wraps at 2**29 ms."""

    @property
    def sleep(self) -> Callable[[float], None]: ...

    def open_i2c(self) -> I2CBus | None:
        """Release any earlier display and bus. Return None if nothing pulls the lines up."""

    def open_display(self, address: int | None, driver: str = "", offset: int = 0) -> Any:
        """Bring up a `Display` at an I2C address, or on SPI. Return None if none answers there.

        For a board's own screen, return `board.DISPLAY` or None.
        """

    def set_tone(self, hertz: int) -> None: ...
    def set_led(self, lit: bool) -> None: ...
    @property
    def restart(self) -> Callable[[], None]:
        """Start the program again, with a fresh heap."""

    def log(self, line: str) -> None: ...

    def log_crash(self, error: BaseException) -> None: ...
