"""Sending a span of the back buffer over I2C."""

from __future__ import annotations

from struct import pack_into

from monocade.display.framebuffer import SLICES, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade_firmware.hardware import I2CBus

_HEADER = 7
_POWER_BIT = 0x40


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
        self._status = bytearray(1)
        self._readable: bool | None = None

    def acquire(self) -> None:
        while not self._i2c.try_lock():
            pass

    def release(self) -> None:
        self._i2c.unlock()

    def ping(self) -> int:
        """Return the status byte's power bit, or 0 from a panel that cannot be read."""
        self._write(self._address, b"\x00")  # After this control byte a read gives the status.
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
        """Make one write: three address commands, each after 0x80, then 0x40 and the pixels."""
        page = start >> 7
        at = start & 127
        column = at + self._first_column
        packet = self._packet
        packet[self._body] = self._pages[page]
        # The header goes over the bytes that come before the span.
        pack_into(
            ">HHHB", packet, at, 0x80B0 | page, 0x8010 | column >> 4, 0x8000 | column & 15, 0x40
        )
        self._write(self._address, packet, start=at, end=at + end - start + _HEADER)
