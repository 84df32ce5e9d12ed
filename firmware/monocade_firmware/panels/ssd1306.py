"""An SSD1306, from which the other OLED controllers derive.

It is driven in page mode, where three commands set the page and the column. All three go before
every run of pixels, because sources differ on what a controller does with fewer.
"""

from __future__ import annotations

from monocade.shell.shell import ASLEEP
from monocade_boards.board import I2C, SPI
from monocade_firmware.panels.panel import Panel, PanelMissingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.panels.ports import Display, Link, PanelPorts

# For each value of the shell's `light`. Some panels go dark at exactly 0.
_BRIGHTNESS = (0.0, 0.005, 0.06, 0.16, 0.35, 0.65, 1.0)

# Page mode, charge pump on, no scrolling, no offset, start line 0, and show the RAM. An SH1106 gets
# it too, so that a panel flashed as the wrong kind still shows a picture. An SH1106 lacks some of
# these commands and reads their arguments as commands, so the start line is set late.
SETUP = b"\x20\x02\x8d\x14\x2e\xd3\x00\x40\xa4"


class SSD1306(Panel):
    """The class's attributes describe the controller. The desktop reads the public ones too."""

    driver = "adafruit_displayio_ssd1306"  # The module that brings it up.
    driver_needs: tuple[str, ...] = ()  # What that imports of CircuitPython's, whatever the bus.
    model = "ssd1306"  # Which of the emulator's controllers stands in for it.
    buses: tuple[type, ...] = (I2C, SPI)

    _first_column = 0  # Where the glass starts in the controller's memory.
    _has_horizontal_mode = True
    # It is sent after the driver's own. First it resets the window that displayio last drew in,
    # which may apply in page mode too.
    _setup = b"\x21\x00\x7f\x22\x00\x07" + SETUP
    _flip = b"\xa0\xc0"  # It mirrors both axes, for a panel that is upside down.

    def __init__(
        self, ports: PanelPorts, screen: Framebuffer, tend_sound: Callable[[], None]
    ) -> None:
        send = self._connect(ports, screen.back_pages, tend_sound)
        takes_pages = self._has_horizontal_mode and isinstance(ports.board.bus, I2C)
        super().__init__(screen, send, tend_sound, takes_pages)

    def set_light(self, light: int) -> None:
        waking = self.light == ASLEEP
        if waking:  # The link learns how the status differs between off and on.
            self.check()
        self._link.release()
        if light != ASLEEP:
            self._display.brightness = _BRIGHTNESS[light]
        self._switch(light != ASLEEP)
        self.light = light
        self._link.acquire()
        if waking:
            self.check()

    def check(self) -> None:
        self._link.check(self.light != ASLEEP)

    def _abandon(self) -> None:
        self._link.release()

    def close(self) -> None:
        """Leave the panel as displayio expects it, so that it can show a traceback."""
        self._link.release()
        if self._has_horizontal_mode:
            self._command(b"\x20\x00")
        self._switch(True)

    def _connect(
        self, ports: PanelPorts, pages: list[memoryview], tend_sound: Callable[[], None]
    ) -> Callable[[int, int], None]:
        """Bring the panel up, dark, and return the function that sends it a span of `pages`."""
        bus = ports.board.bus
        self._link: Link
        if isinstance(bus, I2C):
            from monocade_firmware.panels.i2c_link import I2CLink

            check = f"check SDA on {bus.sda}, SCL on {bus.scl}, and 3V3 and GND"
            i2c = ports.open_i2c()
            if not i2c:
                raise PanelMissingError("No panel (no pull-ups on the bus): " + check)
            for address in (0x3C, 0x3D):
                display = ports.open_display(self.driver, self._first_column, address)
                if display:
                    break
            else:
                raise PanelMissingError("No panel at 0x3C or 0x3D: " + check)
            self._link = I2CLink(i2c, address, pages, self._first_column, tend_sound)
        else:
            from monocade_firmware.panels.spi_link import SPILink

            display = ports.open_display(self.driver, self._first_column)
            assert display
            self._link = SPILink(display.bus, pages, self._first_column)
        self._display: Display = display
        self._switch(False)  # So that what the RAM held at power-on is not seen.
        self._command(self._setup)
        if ports.board.flip:
            self._command(self._flip)
        self._link.acquire()
        return self._link.send

    def _switch(self, on: bool) -> None:
        if on:
            self._display.wake()
        else:
            self._display.sleep()

    def _command(self, command: bytes) -> None:
        # One at a time, because on SPI displayio would send a command's arguments as pixels.
        for byte in command:
            self._display.bus.send(byte, b"")
