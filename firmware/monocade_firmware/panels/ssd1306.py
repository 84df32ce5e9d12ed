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
    from monocade_firmware.panels.ports import I2CBus, Link, PanelPorts

# For each value of the shell's `light`. Some panels go dark at exactly 0.
_CONTRAST = b"\x00\x01\x0f\x28\x59\xa5\xff"
_POWER_BIT = 0x40  # Of the status byte.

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
        send = self._connect(ports, screen.back, screen.back_pages, tend_sound)
        if self._background and self._background.searches:
            self._send_changes = self._background.send_changes
        shares_address = isinstance(ports.board.bus, I2C) and not self._background
        super().__init__(screen, send, tend_sound, self._has_horizontal_mode and shares_address)

    def set_light(self, light: int) -> None:
        waking = self.light == ASLEEP
        if waking:  # To learn how the status differs between off and on.
            self.check()
        self._link.command(b"\xae" if light == ASLEEP else bytes((0x81, _CONTRAST[light], 0xAF)))
        self.light = light
        if waking:
            self.check()

    def check(self) -> None:
        """Raise OSError if the panel is gone, or has been reset by a dip in its power.

        A reset panel is off, which its status byte shows. Clones differ in that byte, so it is
        trusted only once it has been seen to differ between off and on.
        """
        status = self._link.status()
        if status < 0:
            return
        if self.light == ASLEEP:
            self._dark_status = status & _POWER_BIT
        elif status & _POWER_BIT != self._dark_status:
            self._tells = True
        elif self._tells:
            raise OSError("the panel has been reset")

    def _abandon(self) -> None:
        self._link.release()

    def close(self) -> None:
        """Leave the panel as displayio expects it, so that it can show a traceback."""
        self._link.release()
        if self._background:
            try:
                self._find_on_i2c(False)
            except Exception:  # No panel, memory or driver's file. None may hold up a reload.
                return
        self._by_driver(b"\x20\x00\xaf" if self._has_horizontal_mode else b"\xaf")

    def _connect(
        self,
        ports: PanelPorts,
        pixels: bytearray,
        pages: list[memoryview],
        tend_sound: Callable[[], None],
    ) -> Callable[[int, int], None]:
        """Bring the panel up, dark, and return the function that sends it a span of `pixels`."""
        self._ports = ports
        self._dark_status = -1
        self._tells = False  # Whether the status has been seen to change when the panel is lit.
        bus = ports.board.bus
        column = self._first_column
        self._link: Link
        if not isinstance(bus, I2C):
            from monocade_firmware.panels.spi_link import SPILink

            self._bring_up()
            self._link = SPILink(self._driver_bus, pages, column)
            return self._link.send
        if bus.background and ports.rp2pio:
            from monocade_firmware.panels.background_link import proven_link

            address = self._find_on_i2c(True)[1]
            if link := proven_link(ports, address, pixels, pages, column, tend_sound):
                self._link = self._background = link
                return link.send
        from monocade_firmware.panels.i2c_link import I2CLink

        i2c, address = self._find_on_i2c(False)
        self._link = I2CLink(i2c, address, pages, column, tend_sound)
        return self._link.send

    def _find_on_i2c(self, for_pio: bool) -> tuple[I2CBus, int]:
        bus = self._ports.board.bus
        assert isinstance(bus, I2C)
        check = f"check SDA on {bus.sda}, SCL on {bus.scl}, and 3V3 and GND"
        i2c = self._ports.open_i2c(for_pio)
        if not i2c:
            raise PanelMissingError("No panel (no pull-ups on the bus): " + check)
        for address in (0x3C, 0x3D):
            if self._bring_up(address):
                return i2c, address
        raise PanelMissingError("No panel at 0x3C or 0x3D: " + check)

    def _bring_up(self, address: int = 0) -> bool:
        display = self._ports.open_display(self.driver, self._first_column, address)
        if not display:
            return False
        self._driver_bus = display.bus
        # It is switched off, so that what its memory held at power-on is not seen.
        self._by_driver(b"\xae" + self._setup + (self._flip if self._ports.board.flip else b""))
        return True

    def _by_driver(self, command: bytes) -> None:
        # One at a time, because on SPI displayio would send a command's arguments as pixels.
        for byte in command:
            self._driver_bus.send(byte, b"")
