"""One connection to the panel: finding it, setting it up, its brightness, and handing it back.

An SSD1306 is driven in page mode, where three commands set the page and the column. All three go
before every run of pixels, because sources differ on what a controller does with fewer. The other
controllers derive from it, in `other_panels.py` and `sh1107.py`.
"""

from __future__ import annotations

from monocade.shell.shell import ASLEEP
from monocade_boards.board import I2C, SSD1306
from monocade_firmware.panels.screens import PanelMissingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade_firmware.hardware import Display, Hardware, Link, Pixels

# For each value of the console's `light`. Some panels go dark at exactly 0.
_BRIGHTNESS = (0.0, 0.005, 0.06, 0.16, 0.35, 0.65, 1.0)

# Page mode, charge pump on, no scrolling, no offset, start line 0, and show the RAM. An SH1106 gets
# it too, so that a panel flashed as the wrong kind still shows a picture. An SH1106 lacks some of
# these commands and reads their arguments as commands, so the start line is set late.
SETUP = b"\x20\x02\x8d\x14\x2e\xd3\x00\x40\xa4"


class Panel:
    """Starts asleep, so that what the RAM held at power-on is not seen."""

    _driver = SSD1306
    _first_column = 0
    finish: Callable[[], None] | None = None  # If set, it is called after a frame's last `send`.
    # First reset the window that displayio last drew in, which may apply in page mode too.
    _setup = b"\x21\x00\x7f\x22\x00\x07" + SETUP

    def __init__(
        self, hardware: Hardware, screen: Pixels, between: Callable[[], None] | None = None
    ) -> None:
        board = hardware.board
        first_column = self._first_column
        self.link: Link
        if isinstance(board.bus, I2C):
            from monocade_firmware.panels.i2c_link import I2CLink

            check = f"check SDA on {board.bus.sda}, SCL on {board.bus.scl}, and 3V3 and GND"
            i2c = hardware.open_i2c()
            if not i2c:
                raise PanelMissingError("No panel (no pull-ups on the bus): " + check)
            for address in (0x3C, 0x3D):
                display = hardware.open_display(address, self._driver, first_column)
                if display:
                    break
            else:
                raise PanelMissingError("No panel at 0x3C or 0x3D: " + check)
            self.link = I2CLink(i2c, address, screen.back_pages, first_column, between)
        else:
            from monocade_firmware.panels.spi_link import SPILink

            display = hardware.open_display(None, self._driver, first_column)
            assert display
            self.link = SPILink(display.bus, screen.back, first_column)
        self._display: Display = display
        self.send = self.link.send
        # A span may be several pages.
        self.takes_pages = isinstance(board.bus, I2C) and not first_column
        self.light = ASLEEP
        self._set_up(hardware)
        self._dark_status = -1
        self._tells = False  # Whether its status has been seen to change when it is lit.
        self.link.acquire()

    def check(self) -> None:
        """Raise OSError if the panel is gone, or has been reset by a dip in its power.

        A reset panel is off, which its status byte shows. Clones differ in that byte, so it is
        trusted only once it has been seen to differ between off and on.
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
        self._command(b"\x20\x00")  # Horizontal mode.
        self._switch(True)

    def _set_up(self, hardware: Hardware) -> None:
        self._switch(False)
        self._command(self._setup)
        self._command(b"\xa0\xc0" if hardware.board.flip else b"")  # Mirror both axes.

    def _switch(self, on: bool) -> None:
        if on:
            self._display.wake()
        else:
            self._display.sleep()

    def _command(self, command: bytes) -> None:
        # One at a time, because on SPI displayio would send a command's arguments as pixels.
        for byte in command:
            self._display.bus.send(byte, b"")
