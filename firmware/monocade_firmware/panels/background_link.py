"""Sending a frame over I2C while the next one is worked on."""

from __future__ import annotations

from struct import pack_into

from monocade.display.framebuffer import ALL
from monocade.display.pixels import SIZE, WIDTH
from monocade_firmware.panels import background_kernels as kernels
from monocade_firmware.panels.pio_i2c import PIOI2C, ROOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from monocade_boards.board import I2C

# As bytecode, the kernel takes longer to copy a span of this length than the rest of its page takes
# on the wire. So the whole page is copied instead, in C.
_LONG_SPAN = 92


class BackgroundLink(PIOI2C):
    """`send` only queues a span. The panel calls `start` at the end of the frame."""

    def __init__(
        self,
        machine: Any,
        wiring: I2C,
        address: int,
        pixels: bytearray,
        pages: list[memoryview],
        first_column: int,
        tend_sound: Callable[[], None],
    ) -> None:
        super().__init__(machine, wiring, tend_sound)
        self._address = address
        self._pixels = pixels
        self._pages = pages
        self._first_column = first_column
        self.searches = not kernels.is_bytecode  # Whether `send_changes` is the quicker way.
        self._page = None if self.searches else bytearray(WIDTH)

    def command(self, command: bytes) -> None:
        self.write(self._address, b"\x00" + command)

    def status(self) -> int:
        self.write(self._address, b"\x00")
        return self.read(self._address)

    def send(self, start: int, end: int) -> None:
        if self.sending or self.used > ROOM - kernels.HEADER - WIDTH:
            self.flush()
        queue = self.queue
        at = self.used
        page = self._page if end - start >= _LONG_SPAN else None
        if page:  # The kernel is left with the header and the first pixel.
            start -= start % WIDTH
            end = start + 1
        pixels = self._pixels
        self.used = kernels.queue_spans(
            queue, at, pixels, pixels, start, end, 0, self._address, self._first_column
        )
        if page:
            page[ALL] = self._pages[start // WIDTH]
            pack_into("128s", queue, at + kernels.HEADER, page)
            queue[at] += WIDTH - 1
            self.used += WIDTH - 1

    def send_changes(self, new: bytearray, old: bytearray) -> None:
        """Queue what differs between two whole pictures."""
        if self.used:
            self.flush()
        self.used = kernels.queue_spans(
            self.queue, 0, new, old, 0, SIZE, 1, self._address, self._first_column
        )
