"""Sending a span of the back buffer over I2C."""

from __future__ import annotations

from monocade.display.framebuffer import SLICES, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade_firmware.hardware import I2CBus

_HEADER = 7
_POWER_BIT = 0x40
_UNKNOWN = 256
_NO_OPERATION = 0xE3


class I2CLink:
    """Writes past displayio, whose I2C bus cannot send pixels. A lost panel raises OSError.

    It holds the bus's lock from `acquire` to `release`. The driver hangs if it is called then.
    """

    def __init__(
        self, i2c: I2CBus, address: int, pages: list[memoryview], first_column: int
    ) -> None:
        self._i2c = i2c
        self._write = i2c.writeto
        self._address = address
        self._first_column = first_column
        self._pages = pages
        self._packet = bytearray(_HEADER + WIDTH)
        self._body = SLICES[_HEADER:]
        self._ping = bytearray((0, _NO_OPERATION))
        self._status = bytearray(1)
        self._readable: bool | None = None
        self._page = self._column = _UNKNOWN  # Where the controller will write next.

    def acquire(self) -> None:
        while not self._i2c.try_lock():
            pass

    def release(self) -> None:
        self._i2c.unlock()

    def ping(self) -> int:
        """Return the status byte's power bit, or 0 from a panel that cannot be read."""
        self._write(self._address, self._ping)  # It also makes a read give status, not pixels.
        if self._readable is not False:
            try:
                self._i2c.readfrom_into(self._address, self._status)
            except OSError:
                if self._readable:
                    raise
                self._readable = False
            else:
                self._readable = True
        return self._status[0] & _POWER_BIT

    def send(self, start: int, end: int) -> None:
        """Make one write: the address commands that are needed, each after 0x80, then pixels."""
        page = start >> 7
        at = start & 127
        stop = at + end - start
        column = at + self._first_column
        packet = self._packet
        packet[self._body] = self._pages[page]
        # The header goes in backwards, over the bytes that come before the span.
        at += 4
        packet[at] = 0x80
        packet[at + 1] = column & 15
        packet[at + 2] = 0x40
        if (column ^ self._column) > 15:
            at -= 2
            packet[at] = 0x80
            packet[at + 1] = 0x10 | column >> 4
        if page != self._page:
            self._page = page
            at -= 2
            packet[at] = 0x80
            packet[at + 1] = 0xB0 | page
        self._column = column + end - start if stop < 128 else _UNKNOWN
        self._write(self._address, packet, start=at, end=stop + 7)
