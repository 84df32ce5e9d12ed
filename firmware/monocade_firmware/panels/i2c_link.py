"""Sending a span of the back buffer over I2C."""

from __future__ import annotations

from struct import pack_into

from monocade.display.framebuffer import SLICES
from monocade.display.pixels import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade_firmware.panels.ports import I2CBus

_HEADER = 7
# After the control byte: horizontal mode, all columns, and the command for the pages that follow.
_HORIZONTAL_WINDOW = b"\x00\x20\x00\x21\x00\x7f\x22"
_PAGE_MODE = b"\x00\x22\x00\x07\x20\x02"


class I2CLink:
    """Writes to the bus directly, as displayio's I2C bus cannot send pixels.

    The bus is locked from now until `release`, and a call to the Adafruit driver in that time
    would hang. A lost panel raises OSError.
    """

    def __init__(
        self,
        i2c: I2CBus,
        address: int,
        pages: list[memoryview],
        first_column: int,
        tend_sound: Callable[[], None],
    ) -> None:
        self._i2c = i2c
        self._write = i2c.writeto
        self.release = i2c.unlock
        self._address = address
        self._first_column = first_column
        self._pages = pages
        self._packet = bytearray(_HEADER + 2 * WIDTH)
        self._body = SLICES[_HEADER : _HEADER + WIDTH]
        self._second_body = SLICES[_HEADER + WIDTH :]
        self._tend_sound = tend_sound  # Called every 6 ms of a long span.
        self._status = bytearray(1)
        self._readable: bool | None = None
        while not i2c.try_lock():
            pass

    def command(self, command: bytes) -> None:
        self._write(self._address, b"\x00" + command)

    def status(self) -> int:
        self._write(self._address, b"\x00")  # After this control byte a read gives the status.
        if self._readable is False:
            return -1
        try:
            self._i2c.readfrom_into(self._address, self._status)
        except OSError:
            if self._readable:
                raise
            self._readable = False
            return -1
        self._readable = True
        return self._status[0]

    def send(self, start: int, end: int) -> None:
        """Make one write: three address commands, each after 0x80, then 0x40 and the pixels."""
        page = start >> 7
        if end > page + 1 << 7:
            self._send_pages(page, end - 1 >> 7)
            return
        at = start & 127
        column = at + self._first_column
        packet = self._packet
        packet[self._body] = self._pages[page]
        # Write the header just before the span, over bytes that are not sent.
        packet[at] = packet[at + 2] = packet[at + 4] = 0x80
        packet[at + 1] = 0xB0 | page
        packet[at + 3] = 0x10 | column >> 4
        packet[at + 5] = column & 15
        packet[at + 6] = 0x40
        self._write(self._address, packet, start=at, end=at + end - start + _HEADER)

    def _send_pages(self, first: int, last: int) -> None:
        """Send whole pages in horizontal mode, with one address for them all. An SH1106 cannot."""
        packet = self._packet
        pack_into("7sBB", packet, 0, _HORIZONTAL_WINDOW, first, last)
        self._write(self._address, packet, end=9)
        packet[_HEADER - 1] = 0x40
        pages = self._pages
        for page in range(first, last + 1, 2):
            packet[self._body] = pages[page]
            end = _HEADER + WIDTH
            if page < last:
                packet[self._second_body] = pages[page + 1]
                end += WIDTH
            self._write(self._address, packet, start=_HEADER - 1, end=end)
            if page + 2 <= last:
                self._tend_sound()
        self._write(self._address, _PAGE_MODE)
