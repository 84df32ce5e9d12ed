"""An SH1107, whose memory is sideways to the 128x64 picture.

Each of its 16 pages is eight columns of the picture, and a page's first 64 bytes are the rows from
the bottom up. So the picture is turned in blocks of 8x8 pixels, which are sent a page at a time.
"""

from __future__ import annotations

from monocade.display.framebuffer import views
from monocade.display.pixels import WIDTH
from monocade_firmware.panels.panel import Panel
from monocade_firmware.panels.sh1107_kernels import turn
from monocade_firmware.panels.ssd1306 import SSD1306

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.panels.ports import PanelPorts

_TALL_PAGES = 16


class SH1107(SSD1306):
    driver = "adafruit_displayio_sh1107"
    driver_needs = ("fourwire",)
    model = "sh1107"
    _has_horizontal_mode = False
    _setup = b""  # The driver leaves it in page mode.
    _flip = b""  # Mirroring would need another display offset, so `turn` flips the picture.

    def __init__(
        self, ports: PanelPorts, screen: Framebuffer, tend_sound: Callable[[], None]
    ) -> None:
        self._flipped = ports.board.flip
        self._turned = bytearray(_TALL_PAGES * WIDTH)
        self._waiting = bytearray(_TALL_PAGES)  # For each page, a bit for each block to be sent.
        self._connect(ports, self._turned, views(self._turned, WIDTH), tend_sound)
        Panel.__init__(self, screen, self._turn, tend_sound)

    def _turn(self, start: int, end: int) -> None:
        turn(self._turned, self._screen.back, self._waiting, start, end, self._flipped)

    def _end_frame(self) -> None:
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
                        self._link.send(start, end)
                    blocks >>= 1
                self._tend_sound()
