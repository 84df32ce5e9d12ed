"""An SH1107. Its memory is sideways to the 128x64 picture, so displayio rotates it."""

from __future__ import annotations

from monocade_boards.board import SH1107
from monocade_firmware.panel import Panel
from monocade_firmware.tile_painter import TilePainter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.hardware import Hardware


class SH1107Panel(Panel):
    """Pixels go through displayio. The link is kept only to notice that the panel is lost."""

    _driver = SH1107

    def close(self) -> None:
        self.link.release()
        self._display.wake()

    def _set_up(self, hardware: Hardware, screen: Framebuffer) -> None:
        self._painter = TilePainter(self._display, hardware.displayio, screen, hardware.board.flip)
        self.send = self._send
        self._switch(False)

    def _send(self, start: int, end: int) -> None:
        self.link.release()
        self._painter.send(start, end)
        self.link.acquire()

    def _switch(self, on: bool) -> None:
        if on:
            self._painter.show(True)
        super()._switch(on)
