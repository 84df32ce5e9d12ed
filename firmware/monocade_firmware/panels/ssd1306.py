"""An SSD1306, from which the other OLED controllers derive.

It is driven in page mode, where three commands set the page and the column. All three go before
every run of pixels, because sources differ on what a controller does with fewer.
"""

from __future__ import annotations

from monocade.shell.shell import ASLEEP
from monocade_boards.board import I2C, SPI
from monocade_firmware.panels.panel import Panel, by_driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade.display.framebuffer import Framebuffer
    from monocade_firmware.panels.bring_up import BringUp
    from monocade_firmware.panels.ports import DisplayBus, Link, PanelPorts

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
                bring_up = self._bring_up()
                bring_up.find_on_i2c(False)
            except Exception:  # No panel, memory or file to import. None may hold up a reload.
                return
            self._driver_bus: DisplayBus = bring_up.driver_bus
        by_driver(self._driver_bus, b"\x20\x00\xaf" if self._has_horizontal_mode else b"\xaf")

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
        bring_up = self._bring_up()
        self._link: Link = bring_up.link(pixels, pages, tend_sound)
        self._background = bring_up.background
        self._driver_bus = bring_up.driver_bus
        return self._link.send

    def _bring_up(self) -> BringUp:
        from monocade_firmware.panels.bring_up import BringUp

        setup = self._setup + (self._flip if self._ports.board.flip else b"")
        return BringUp(self._ports, self.driver, self._first_column, setup)
