"""The choice among the kinds of screen. A board loads the code only for its own."""

from __future__ import annotations

from monocade_boards.board import I2C, SPI, SSD1306

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.hardware import AnyPanel, Hardware


class PanelMissingError(Exception):
    """No panel answers, or none that will do. The text says what to check."""


def open_panel(hardware: Hardware, screen: Framebuffer, between: Callable[[], None]) -> AnyPanel:
    board = hardware.board
    if not isinstance(board.bus, (I2C, SPI)):
        from monocade_firmware.panels.built_in import BuiltInPanel

        return BuiltInPanel(hardware, screen)
    if board.panel == SSD1306:
        from monocade_firmware.panels.panel import Panel

        return Panel(hardware, screen, between)
    from monocade_firmware.panels.other_panels import open_other

    return open_other(hardware, screen, between)
