"""A board's own screen. CircuitPython sets it up at power-on, and gets it back on exit."""

from __future__ import annotations

from monocade.display.pixels import HEIGHT, WIDTH
from monocade.shell.shell import ASLEEP
from monocade_boards.screens import ST77xx
from monocade_firmware.panels.screens import PanelMissingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.hardware import Hardware, Painter

# The backlight for each value of the console's `light`. Its lowest levels are higher than an
# OLED's, or nothing would be seen.
_BACKLIGHT = (0.0, 0.04, 0.12, 0.2, 0.4, 0.68, 1.0)


class BuiltInPanel:
    """Starts asleep. It cannot be unplugged, so there is nothing to check and no lock to hold."""

    takes_pages = False
    finish = None

    def __init__(self, hardware: Hardware, screen: Framebuffer) -> None:
        board = hardware.board
        display: Any = hardware.open_display(None)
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
                display, board.bus, screen, board.flip, hardware.short_of_memory
            )
        else:
            from monocade_firmware.panels.tile_painter import TilePainter

            self._painter = TilePainter(display, hardware.displayio, screen, board.flip)
        self.send = self._painter.send
        self.link = self
        self.light = ASLEEP

    def check(self) -> None:
        pass

    def release(self) -> None:
        pass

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
