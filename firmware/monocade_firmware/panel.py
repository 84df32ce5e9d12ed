"""One connection to the panel: finding it, setting it up, its brightness, and handing it back.

Both controllers are driven in page mode, where three commands set the page and the column. All
three go before every run of pixels, because sources differ on what a controller does with fewer.
The controllers differ in the first column: an SH1106 has 132, and its glass starts at the third.
"""

from __future__ import annotations

from monocade.shell.console import ASLEEP
from monocade_boards.board import I2C, SH1106, SPI, SSD1306

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.hardware import AnyPanel, Display, Hardware, Link

_ADDRESSES = (0x3C, 0x3D)
# For each value of the console's `light`. Some panels go dark at exactly 0.
_BRIGHTNESS = (0.0, 0.005, 0.06, 0.16, 0.35, 0.65, 1.0)

_OFF = b"\xae"
_ON = b"\xaf"
_UPSIDE_DOWN = b"\xa0\xc0"
# displayio leaves an SSD1306 with the window that it last drew in, which may hold in page mode too.
_WHOLE_WINDOW = b"\x21\x00\x7f\x22\x00\x07"
# Page mode, charge pump on, no scrolling, no offset, start line 0, and show the RAM. Both
# controllers get it all, so that a panel flashed as the other one still shows a picture. An SH1106
# takes the arguments of commands that it lacks for commands, so the start line must come late.
_SETUP = b"\x20\x02\x8d\x14\x2e\xd3\x00\x40\xa4"
_HORIZONTAL_MODE = b"\x20\x00"


class PanelMissingError(Exception):
    """No panel answers, or none that will do. The text says what to check."""


def open_panel(hardware: Hardware, screen: Framebuffer, between: Callable[[], None]) -> AnyPanel:
    board = hardware.board
    if isinstance(board.bus, (I2C, SPI)) and board.panel in (SSD1306, SH1106):
        return Panel(hardware, screen, between)
    from monocade_firmware.other_panels import open_other

    return open_other(hardware, screen, between)


class Panel:
    """Starts asleep, so that what the RAM held at power-on is not seen."""

    def __init__(
        self,
        hardware: Hardware,
        screen: Framebuffer,
        between: Callable[[], None] | None = None,
        tuning: bytes = b"",
    ) -> None:
        board = hardware.board
        self._sh1106 = board.panel == SH1106
        first_column = 2 if self._sh1106 else 0
        self.link: Link
        if isinstance(board.bus, I2C):
            from monocade_firmware.i2c_link import I2CLink

            check = f"check SDA on {board.bus.sda}, SCL on {board.bus.scl}, and 3V3 and GND"
            i2c = hardware.open_i2c()
            if not i2c:
                raise PanelMissingError("No panel (no pull-ups on the bus): " + check)
            for address in _ADDRESSES:
                display = hardware.open_display(address)
                if display:
                    break
            else:
                raise PanelMissingError("No panel at 0x3C or 0x3D: " + check)
            self.link = I2CLink(i2c, address, screen.back_pages, first_column, between)
        else:
            from monocade_firmware.spi_link import SPILink

            display = hardware.open_display(None)
            assert display
            self.link = SPILink(display.bus, screen.back, first_column)
        self._display: Display = display
        self.send = self.link.send
        self.release = self.link.release
        self.takes_pages = isinstance(board.bus, I2C) and not self._sh1106  # Several in a span.
        self.light = ASLEEP
        self._set_up(hardware, screen)
        self._command(tuning)
        self._dark_status = -1
        self._tells = False  # Whether its status has been seen to change when it is lit.
        self.link.acquire()

    def check(self) -> None:
        """Raise OSError if the panel is gone, or has been reset by a dip in its power.

        Clones differ in what a read gives, so each panel is held only to what it has itself shown.
        """
        status = self.link.ping()
        if self.light == ASLEEP:
            self._dark_status = status
        elif status != self._dark_status:
            self._tells = True
        elif self._tells:
            raise OSError("the panel has been reset")

    def set_light(self, light: int) -> None:
        self.link.release()
        if light != ASLEEP:
            self._display.brightness = _BRIGHTNESS[light]
        self._switch(light != ASLEEP)
        self.light = light
        self.link.acquire()

    def close(self) -> None:
        """Leave the panel as displayio expects it, so that it can show a traceback."""
        self.link.release()
        self._command(b"" if self._sh1106 else _HORIZONTAL_MODE)
        self._switch(True)

    def _set_up(self, hardware: Hardware, screen: Framebuffer) -> None:
        self._switch(False)
        self._command(_SETUP if self._sh1106 else _WHOLE_WINDOW + _SETUP)
        self._command(_UPSIDE_DOWN if hardware.board.flip else b"")

    def _switch(self, on: bool) -> None:
        if self._sh1106:  # Its driver's `sleep` and `wake` raise TypeError on a board.
            self._command(_ON if on else _OFF)
        elif on:
            self._display.wake()
        else:
            self._display.sleep()

    def _command(self, command: bytes) -> None:
        # One at a time, because on SPI displayio would send a command's arguments as pixels.
        for byte in command:
            self._display.bus.send(byte, b"")
