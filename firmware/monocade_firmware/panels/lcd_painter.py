"""Drawing directly on an ST7735 or ST7789, which is several times faster than displayio.

The controller is set to fill its window column by column. The four pixels in half a buffer byte are
then one run of bytes on the bus, at any scale, so each is copied from a table of 16.
"""

from __future__ import annotations

from array import array
from struct import pack_into

from monocade.display import kernels
from monocade.display.pixels import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.display.framebuffer import Framebuffer
    from monocade_boards.screens import ST77xx

_DISPLAY_OFF = 0x28
_DISPLAY_ON = 0x29
_FAST_AXIS = 0x2A
_SLOW_AXIS = 0x2B
_PIXELS = 0x2C
_MADCTL = 0x36
_SWAP_AXES = 0x20
_UPSIDE_DOWN = 0xC0
CHUNK = 8  # A span grows to whole chunks of so many columns.
# The most chunks in one transfer, where a whole page would gain little or take too much memory.
_SHORT_BURST = 6


class LCDPainter:
    def __init__(
        self, display: Any, lcd: ST77xx, screen: Framebuffer, flip: bool, frugal: bool
    ) -> None:
        display.root_group = None
        display.refresh()  # This blacks the border.
        self._command = display.bus.send
        self._own_madctl = lcd.own_madctl
        self._command(_MADCTL, bytes([lcd.madctl ^ _SWAP_AXES ^ flip * _UPSIDE_DOWN]))
        self._scale = scale = min(lcd.width // WIDTH, lcd.height // HEIGHT)
        self._left = (lcd.width - scale * WIDTH) // 2
        self._top = (lcd.height - scale * HEIGHT) // 2
        pixels = (b"\0\0" * scale, b"\xff\xff" * scale)
        runs = [
            b"".join([pixels[half >> row & 1] for row in range(4)]) * scale for half in range(16)
        ]
        # A run covers `scale` columns of the glass, so above a scale of 1 the upper and the lower
        # four rows go in separate transfers.
        self._rows = rows = 8 if scale == 1 else 4
        self._burst = most = _SHORT_BURST if frugal or kernels.is_bytecode else WIDTH // CHUNK
        size = len(runs[0]) * CHUNK * rows // 4
        self._colours: Any
        if kernels.is_bytecode:
            from monocade_firmware.panels.lcd_packed_colours import PackedColours

            parts = [_growing_views(size, most) for _ in range(8 // rows)]
            self._colours = PackedColours(screen, runs, parts)
        else:
            from monocade_firmware.panels.lcd_colours import Colours

            self._colours = Colours(screen, runs, [_growing_views(size, most)] * (8 // rows))
        self._bounds = bytearray(4)
        self._columns = -1  # The place and the number of chunks that the window was last set for.

    def send(self, start: int, end: int) -> None:
        start -= start % CHUNK
        while start < end:
            count = min((end - start - 1) // CHUNK + 1, self._burst)
            self._write(start, count)
            start += count * CHUNK

    def show(self, shown: bool) -> None:
        self._command(_DISPLAY_ON if shown else _DISPLAY_OFF, b"")

    def close(self) -> None:
        self._command(_MADCTL, bytes([self._own_madctl]))
        self.show(True)

    def _write(self, start: int, count: int) -> None:
        """Send so many chunks of a page, from a byte of the buffer."""
        scale = self._scale
        command = self._command
        bounds = self._bounds
        rows = self._rows
        if self._columns != (start & 127) << 8 | count:
            self._columns = (start & 127) << 8 | count
            x = self._left + (start & 127) * scale
            pack_into(">HH", bounds, 0, x, x + count * CHUNK * scale - 1)
            command(_SLOW_AXIS, bounds)
        row = 0
        while row < 8:
            y = self._top + ((start >> 7) * 8 + row) * scale
            pack_into(">HH", bounds, 0, y, y + rows * scale - 1)
            command(_FAST_AXIS, bounds)
            command(_PIXELS, self._colours.of(start, count, row))
            row += rows


def _growing_views(size: int, most: int) -> list[memoryview]:
    """Return `size` bytes of a new buffer, then twice as many and so on: `send` takes no length."""
    words = memoryview(array("i", bytes(size * most)))
    return [words[: size * count // 4] for count in range(1, most + 1)]
