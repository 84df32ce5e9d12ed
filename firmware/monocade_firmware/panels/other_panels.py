"""The OLED controllers besides the SSD1306, as they differ from it."""

from __future__ import annotations

from monocade_boards.board import SH1106, SH1107, SSD1309
from monocade_firmware.panels.panel import SETUP, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.hardware import AnyPanel, Hardware


def open_other(hardware: Hardware, screen: Framebuffer, between: Callable[[], None]) -> AnyPanel:
    board = hardware.board
    if board.panel == SH1107:
        from monocade_firmware.panels.sh1107 import SH1107Panel

        return SH1107Panel(hardware, screen, between)
    if board.panel == SH1106:
        return SH1106Panel(hardware, screen, between)
    return SSD1306Kin(hardware, screen, between)


class SH1106Panel(Panel):
    """An SH1106 has only page mode. It has 132 columns, and the visible ones start at the third."""

    _driver = SH1106
    _first_column = 2
    _setup = SETUP

    def close(self) -> None:
        self.link.release()
        self._switch(True)

    def _switch(self, on: bool) -> None:
        """Send the command directly: the driver's `sleep` and `wake` raise TypeError on a board."""
        self._command(b"\xaf" if on else b"\xae")


class SSD1306Kin(Panel):
    """An SSD1309 or SSD1315. The SSD1306's driver sets a VCOMH level that neither has."""

    def _set_up(self, hardware: Hardware) -> None:
        super()._set_up(hardware)
        # u8g2's clock, pre-charge and VCOMH for each, and the SSD1315's own current reference.
        if hardware.board.panel == SSD1309:
            self._command(b"\xd5\xa0\xd9\xd3\xdb\x20")
        else:
            self._command(b"\xd5\x90\xd9\x22\xdb\x30\xad\x10")
