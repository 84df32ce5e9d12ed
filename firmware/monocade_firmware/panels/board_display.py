"""A board's own screen. CircuitPython sets it up at power-on, and gets it back on exit."""

from __future__ import annotations

from monocade.display.pixels import HEIGHT, WIDTH
from monocade.shell.shell import ASLEEP
from monocade_boards.screens import ST77xx
from monocade_firmware.panels.panel import Panel, PanelMissingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.panels.ports import Painter, PanelPorts

# The backlight for each value of the shell's `light`. Its lowest levels are higher than an
# OLED's, or nothing would be seen.
_BACKLIGHT = (0.0, 0.04, 0.12, 0.2, 0.4, 0.68, 1.0)


class BoardDisplay(Panel):
    """It cannot be unplugged, so there is nothing to check."""

    def __init__(
        self, ports: PanelPorts, screen: Framebuffer, tend_sound: Callable[[], None]
    ) -> None:
        board = ports.board
        display: Any = ports.board_display()
        self._display = display
        # After `displayio.release_displays()`, `board.DISPLAY` is gone until a hard reset.
        if not hasattr(display, "auto_refresh"):
            raise PanelMissingError("No board.DISPLAY: if a program has released it, press reset")
        if display.width < WIDTH or display.height < HEIGHT:
            size = f"{display.width}x{display.height}"
            raise PanelMissingError(f"The {size} screen is too small: Monocade needs 128x64")
        display.auto_refresh = False
        self._dim(0.0)
        self._painter: Painter
        if isinstance(board.bus, ST77xx):
            from monocade_firmware.panels.lcd_painter import LCDPainter

            self._painter = LCDPainter(
                display, board.bus, screen, board.flip, ports.short_of_memory
            )
        else:
            from monocade_firmware.panels.tile_painter import TilePainter

            self._painter = TilePainter(display, ports.displayio, screen, board.flip)
        super().__init__(screen, self._painter.send, tend_sound)

    def set_light(self, light: int) -> None:
        self._painter.show(light != ASLEEP)
        self._dim(_BACKLIGHT[light])
        self.light = light

    def close(self) -> None:
        """CircuitPython puts its terminal back, but leaves the backlight as it finds it."""
        self._painter.close()
        self._dim(1.0)

    def _dim(self, brightness: float) -> None:
        try:
            self._display.brightness = brightness
        except RuntimeError:  # Some screens have no adjustable backlight.
            pass
