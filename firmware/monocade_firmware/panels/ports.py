"""What a board's panel is reached through. A board never imports these types."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from monocade_boards.board import Board
else:
    Protocol = object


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

    @property
    def bus(self) -> DisplayBus: ...


class Link(Protocol):
    """The way by which bytes reach an OLED. Its driver may be called only after `release`."""

    @property
    def release(self) -> Callable[[], None]: ...
    def send(self, start: int, end: int) -> None: ...
    def command(self, command: bytes) -> None: ...
    def status(self) -> int:
        """Return the panel's status byte, or -1 if it cannot be read."""


class Painter(Protocol):
    """The way by which pixels reach a screen whose format is not the buffer's."""

    def send(self, start: int, end: int) -> None: ...
    def show(self, shown: bool) -> None: ...
    def close(self) -> None: ...


class PanelPorts(Protocol):
    """What panels need of a host that has a board, real or virtual."""

    board: Board
    displayio: Any  # The module.
    rp2pio: Any  # The module, or None where it cannot send in the background.
    short_of_memory: bool  # The chip has no room for buffers that only add speed.

    def open_i2c(self, for_pio: bool = False) -> I2CBus | None:
        """Release any earlier display and bus. Return None if nothing pulls the lines up."""

    def take_i2c_pins(self) -> tuple[Any, Any]:
        """Release the display and a bus that was opened `for_pio`, and return SDA and SCL."""

    def open_display(self, driver: str, first_column: int, address: int = 0) -> Display | None:
        """Bring up a panel on SPI, or at an I2C address. Return None if none answers there."""

    def board_display(self) -> Any:
        """Return `board.DISPLAY`, or None."""

    def set_led(self, lit: bool) -> None: ...
    def log(self, line: str) -> None: ...
