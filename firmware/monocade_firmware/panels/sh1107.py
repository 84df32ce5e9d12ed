"""An SH1107, whose memory is sideways to the 128x64 picture.

Each of its 16 pages is eight columns of the picture, and a page's first 64 bytes are the rows from
the bottom up. So the picture is turned in blocks of 8x8 pixels, which are sent a page at a time.
"""

from __future__ import annotations

from monocade.display.framebuffer import views
from monocade.display.pixels import WIDTH
from monocade_boards.board import SH1107
from monocade_firmware.panels.panel import Panel
from monocade_firmware.panels.sh1107_kernels import turn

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
        self._source = screen.back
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
        turn(self.back, self._source, self._waiting, start, end, self._flipped)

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
