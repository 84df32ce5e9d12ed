"""An SH1107, whose memory is sideways to the 128x64 picture.

Each of its 16 pages is eight columns of the picture, and a page's first 64 bytes are the rows from
the bottom up. So the picture is turned in blocks of 8x8 pixels, which are sent a page at a time.
"""

from __future__ import annotations

from struct import pack_into

from monocade.display.framebuffer import WIDTH, views
from monocade_boards.board import SH1107
from monocade_firmware.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.hardware import Hardware

_TALL_PAGES = 16


class SH1107Panel(Panel):
    _driver = SH1107

    def __init__(
        self, hardware: Hardware, screen: Framebuffer, between: Callable[[], None] | None = None
    ) -> None:
        self._source = memoryview(screen.back).cast("H")
        self._flipped = hardware.board.flip
        self._between = between
        # The links read `back` and `back_pages`, so the panel stands in for the screen.
        self.back = bytearray(_TALL_PAGES * WIDTH)
        self.back_pages = views(self.back, WIDTH)
        self._waiting = bytearray(_TALL_PAGES)  # For each page, a bit for each block to be sent.
        super().__init__(hardware, self, between)
        self.send = self._turn
        self.finish = self._send_waiting
        self.takes_pages = False

    def close(self) -> None:
        self.link.release()
        self._switch(True)

    def _set_up(self, hardware: Hardware) -> None:
        """The driver leaves it in page mode. Mirroring would need another display offset."""
        self._switch(False)

    def _turn(self, start: int, end: int) -> None:
        """Turn the blocks that a span touches. `a` to `d` each hold two of a block's bytes."""
        words = self._source
        flipped = self._flipped
        block = start >> 7 if flipped else 7 - (start >> 7)
        for at in range(start >> 3 << 2, end + 1 >> 1, 4):
            page = at >> 2 & 15
            a = words[at]
            b = words[at + 1]
            c = words[at + 2]
            d = words[at + 3]
            if flipped:
                page = 15 - page
                a, d = d >> 8 | d << 8 & 0xFF00, a >> 8 | a << 8 & 0xFF00
                b, c = c >> 8 | c << 8 & 0xFF00, b >> 8 | b << 8 & 0xFF00
            # Transpose: exchange 4x4 squares across the diagonal, then 2x2 ones, then pixels.
            differ = (a >> 4 ^ c) & 0x0F0F
            a ^= differ << 4
            c ^= differ
            differ = (b >> 4 ^ d) & 0x0F0F
            b ^= differ << 4
            d ^= differ
            differ = (a >> 2 ^ b) & 0x3333
            a ^= differ << 2
            b ^= differ
            differ = (c >> 2 ^ d) & 0x3333
            c ^= differ << 2
            d ^= differ
            a ^= ((a >> 7 ^ a) & 0xAA) * 0x81
            b ^= ((b >> 7 ^ b) & 0xAA) * 0x81
            c ^= ((c >> 7 ^ c) & 0xAA) * 0x81
            d ^= ((d >> 7 ^ d) & 0xAA) * 0x81
            if flipped:
                pack_into("<HHHH", self.back, page << 7 | block << 3, a, b, c, d)
            else:
                pack_into(">HHHH", self.back, page << 7 | block << 3, d, c, b, a)
            self._waiting[page] |= 1 << block

    def _send_waiting(self) -> None:
        """Send each run of turned blocks in one write."""
        waiting = self._waiting
        for page in range(_TALL_PAGES):
            blocks = waiting[page]
            if blocks:
                waiting[page] = 0
                start = end = page << 7
                while blocks:
                    end += 8
                    if not blocks & 1:
                        start = end
                    elif not blocks & 2:
                        self.link.send(start, end)
                    blocks >>= 1
                if self._between:
                    self._between()
