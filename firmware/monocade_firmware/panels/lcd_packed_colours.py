"""Makes an LCD's colours on a board without machine code, where the kernel is far too slow."""

from __future__ import annotations

from struct import pack_into

from monocade.display.framebuffer import ALL, views
from monocade.display.pixels import WIDTH
from monocade_firmware.panels.lcd_painter import CHUNK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.framebuffer import Framebuffer


class PackedColours:
    """It is used as `Colours` is. The lower rows are made together with the upper ones.

    One `pack_into` copies the runs for a chunk's eight columns.
    """

    def __init__(
        self, screen: Framebuffer, runs: list[bytes], parts: list[list[memoryview]]
    ) -> None:
        self._parts = parts
        self._pages = screen.back_pages
        self._page = bytearray(WIDTH)
        self._chunks = views(self._page, CHUNK)
        self._runs = runs
        self._format = f"{len(runs[0])}s" * (2 * CHUNK // len(parts))
        self._chunk_size = len(runs[0]) * 2 * CHUNK // len(parts)

    def of(self, start: int, count: int, row: int) -> memoryview:
        upper = self._parts[0][count - 1]
        lower = self._parts[-1][count - 1]
        if row:
            return lower
        self._page[ALL] = self._pages[start >> 7]
        t = self._runs
        form = self._format
        first = (start & 127) // CHUNK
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
        return upper
