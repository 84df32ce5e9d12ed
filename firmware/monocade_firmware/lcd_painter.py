"""Drawing directly on an ST7735 or ST7789, which is several times faster than displayio.

The controller is set to fill its window column by column. The four pixels in half a buffer byte are
then one run of bytes on the bus, at any scale, so each is copied from a table of 16.
"""

from __future__ import annotations

from struct import pack_into

from monocade.display.framebuffer import HEIGHT, SLICES, WIDTH, views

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
_CHUNK = 8  # A span grows to whole chunks of so many columns.
_BURST = 6  # The most chunks in one transfer. More would be quicker, but a PyGamer lacks the room.
_ALL = SLICES[:]


class LCDPainter:
    def __init__(self, display: Any, lcd: ST77xx, screen: Framebuffer, flip: bool) -> None:
        display.root_group = None
        display.refresh()  # This blacks the border.
        self._command = display.bus.send
        self._own_madctl = lcd.own_madctl
        self._command(_MADCTL, bytes([lcd.madctl ^ _SWAP_AXES ^ flip * _UPSIDE_DOWN]))
        self._scale = scale = min(lcd.width // WIDTH, lcd.height // HEIGHT)
        self._left = (lcd.width - scale * WIDTH) // 2
        self._top = (lcd.height - scale * HEIGHT) // 2
        self._pages = screen.back_pages
        self._page = bytearray(WIDTH)
        self._chunks = views(self._page, _CHUNK)
        pixels = (b"\0\0" * scale, b"\xff\xff" * scale)
        self._runs = [
            b"".join([pixels[half >> row & 1] for row in range(4)]) * scale for half in range(16)
        ]
        # A run covers `scale` columns of the glass, so above a scale of 1 the upper and the lower
        # four rows go in separate transfers.
        parts = min(scale, 2)
        self._format = f"{len(self._runs[0])}s" * (2 * _CHUNK // parts)
        self._chunk_size = size = len(self._runs[0]) * 2 * _CHUNK // parts
        # A buffer of a few chunks for each transfer. `bus.send` takes no length, so there is a view
        # for each length.
        self._parts = [_growing_views(size) for _ in range(parts)]
        self._bounds = bytearray(4)

    def send(self, start: int, end: int) -> None:
        page = start >> 7
        self._page[_ALL] = self._pages[page]
        chunk = (start & 127) // _CHUNK
        after = (end - 1 & 127) // _CHUNK + 1
        while chunk < after:
            count = min(after - chunk, _BURST)
            self._expand(chunk, count)
            self._write(page, chunk, count)
            chunk += count

    def show(self, shown: bool) -> None:
        self._command(_DISPLAY_ON if shown else _DISPLAY_OFF, b"")

    def close(self) -> None:
        self._command(_MADCTL, bytes([self._own_madctl]))
        self.show(True)

    def _expand(self, first: int, count: int) -> None:
        """Turn chunks of the page into colour bytes.

        One `pack_into` of eight runs takes two thirds of the time of eight slice assignments.
        """
        t = self._runs
        form = self._format
        upper = self._parts[0][-1]
        lower = self._parts[-1][-1]
        at = 0
        for chunk in range(first, first + count):
            a, b, c, d, e, f, g, h = self._chunks[chunk]
            # fmt: off
            if upper is lower:
                pack_into(form, upper, at, t[a & 15], t[a >> 4], t[b & 15], t[b >> 4],
                          t[c & 15], t[c >> 4], t[d & 15], t[d >> 4], t[e & 15], t[e >> 4],
                          t[f & 15], t[f >> 4], t[g & 15], t[g >> 4], t[h & 15], t[h >> 4])
            else:
                pack_into(form, upper, at, t[a & 15], t[b & 15], t[c & 15], t[d & 15],
                          t[e & 15], t[f & 15], t[g & 15], t[h & 15])
                pack_into(form, lower, at, t[a >> 4], t[b >> 4], t[c >> 4], t[d >> 4],
                          t[e >> 4], t[f >> 4], t[g >> 4], t[h >> 4])
            # fmt: on
            at += self._chunk_size

    def _write(self, page: int, first: int, count: int) -> None:
        scale = self._scale
        command = self._command
        bounds = self._bounds
        x = self._left + first * _CHUNK * scale
        pack_into(">HH", bounds, 0, x, x + count * _CHUNK * scale - 1)
        command(_SLOW_AXIS, bounds)
        y = self._top + page * 8 * scale
        rows = 8 * scale // len(self._parts)
        for part in self._parts:
            pack_into(">HH", bounds, 0, y, y + rows - 1)
            command(_FAST_AXIS, bounds)
            command(_PIXELS, part[count - 1])
            y += rows


def _growing_views(size: int) -> list[memoryview]:
    """Return the first `size` bytes of a new buffer, then twice as many, and so on."""
    whole = memoryview(bytearray(size * _BURST))
    return [whole[: size * count] for count in range(1, _BURST + 1)]
