"""The panels besides the SSD1306 and SH1106, whose code a board loads only if it has one."""

from __future__ import annotations

from monocade_boards.board import I2C, SH1107, SPI, SSD1309, SSD1315
from monocade_firmware.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.hardware import AnyPanel, Hardware

# The SSD1306's driver sets a VCOMH level that neither has. These are u8g2's clock, pre-charge and
# VCOMH for each, and its choice of the SSD1315's internal current reference.
_TUNING = {SSD1309: b"\xd5\xa0\xd9\xd3\xdb\x20", SSD1315: b"\xd5\x90\xd9\x22\xdb\x30\xad\x10"}


def open_other(hardware: Hardware, screen: Framebuffer, between: Callable[[], None]) -> AnyPanel:
    board = hardware.board
    if not isinstance(board.bus, (I2C, SPI)):
        from monocade_firmware.built_in import BuiltInPanel

        return BuiltInPanel(hardware, screen)
    if board.panel == SH1107:
        from monocade_firmware.sh1107 import SH1107Panel

        return SH1107Panel(hardware, screen, between)
    return Panel(hardware, screen, between, _TUNING[board.panel])
