"""Sending a frame over I2C while the next one is worked on."""

from __future__ import annotations

from monocade.display.pixels import WIDTH
from monocade_firmware.panels.background_kernels import queue_span
from monocade_firmware.panels.pio_i2c import PIOI2C, ROOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade_firmware.panels.ports import PanelPorts

_HEADER = 9


class BackgroundLink:
    """`send` only queues a span, and the panel starts `bus` at the end of the frame."""

    def __init__(
        self, bus: PIOI2C, address: int, pages: list[memoryview], first_column: int
    ) -> None:
        self.bus = bus
        self.release = bus.release
        self._address = address
        self._pages = pages
        self._first_column = first_column

    def command(self, command: bytes) -> None:
        self.bus.write(self._address, b"\x00" + command)

    def status(self) -> int:
        self.bus.write(self._address, b"\x00")
        return self.bus.read(self._address)

    def send(self, start: int, end: int) -> None:
        bus = self.bus
        if bus.sending or bus.used + _HEADER + end - start > ROOM:
            bus.start()
            bus.finish()
        pixels = self._pages[start >> 7]
        bus.used = queue_span(
            bus.queue, bus.used, pixels, start, end, self._address, self._first_column
        )


def proven_link(
    ports: PanelPorts,
    hertz: int,
    address: int,
    pages: list[memoryview],
    first_column: int,
    tend_sound: Callable[[], None],
) -> BackgroundLink | None:
    """Take the pins from the driver, and return a link once the panel has acknowledged pixels.

    After None, the panel has to be brought up again.
    """
    sda, scl = ports.take_i2c_pins()
    try:
        bus = PIOI2C(ports.rp2pio, sda, scl, hertz, tend_sound)
    except (RuntimeError, ValueError, TypeError):  # No state machine is free, or none will do.
        return None
    link = BackgroundLink(bus, address, pages, first_column)
    try:
        link.send(0, WIDTH // 2)
        bus.start()
        link.status()
    except OSError:
        bus.release()
        return None
    return link
