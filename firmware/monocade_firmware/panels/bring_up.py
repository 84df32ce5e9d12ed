"""Finding an OLED, having Adafruit's driver bring it up, and choosing its link.

It is in memory only until that is done.
"""

from __future__ import annotations

from monocade.display.pixels import SIZE, WIDTH
from monocade_boards.board import I2C
from monocade_firmware.panels.panel import PanelMissingError, by_driver
from monocade_firmware.panels.pio_program import state_machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from monocade_firmware.panels.background_link import BackgroundLink
    from monocade_firmware.panels.ports import DisplayBus, I2CBus, Link, PanelPorts


class BringUp:
    """`setup` is sent after the driver's own."""

    driver_bus: DisplayBus
    background: BackgroundLink | None = None  # The link, if it is that kind.

    def __init__(self, ports: PanelPorts, driver: str, first_column: int, setup: bytes) -> None:
        self._ports = ports
        self._driver = driver
        self._first_column = first_column
        self._setup = setup

    def link(
        self, pixels: bytearray, pages: list[memoryview], tend_sound: Callable[[], None]
    ) -> Link:
        """Bring the panel up, dark, and return the best link that works."""
        ports = self._ports
        bus = ports.board.bus
        column = self._first_column
        if not isinstance(bus, I2C):
            from monocade_firmware.panels.spi_link import SPILink

            self._answers_at(0)
            return SPILink(self.driver_bus, pages, column)
        if bus.background and ports.rp2pio:
            from monocade_firmware.panels.background_link import BackgroundLink

            address = self.find_on_i2c(True)[1]
            if pio := state_machine(ports, bus):
                link = BackgroundLink(pio, bus, address, pixels, pages, column, tend_sound)
                if _acknowledges_a_frame(link):
                    self.background = link
                    return link
                link.release()
        from monocade_firmware.panels.i2c_link import I2CLink

        i2c, address = self.find_on_i2c(False)
        return I2CLink(i2c, address, pages, column, tend_sound)

    def find_on_i2c(self, for_pio: bool) -> tuple[I2CBus, int]:
        bus = self._ports.board.bus
        assert isinstance(bus, I2C)
        check = f"check SDA on {bus.sda}, SCL on {bus.scl}, and 3V3 and GND"
        i2c = self._ports.open_i2c(for_pio)
        if not i2c:
            raise PanelMissingError("No panel (no pull-ups on the bus): " + check)
        for address in (0x3C, 0x3D):
            if self._answers_at(address):
                return i2c, address
        raise PanelMissingError("No panel at 0x3C or 0x3D: " + check)

    def _answers_at(self, address: int) -> bool:
        display = self._ports.open_display(self._driver, self._first_column, address)
        if not display:
            return False
        self.driver_bus = display.bus
        # It is switched off, so that what its memory held at power-on is not seen.
        by_driver(display.bus, b"\xae" + self._setup)
        return True


def _acknowledges_a_frame(link: BackgroundLink) -> bool:
    try:
        for start in range(0, SIZE, WIDTH):
            link.send(start, start + WIDTH)
        link.status()
    except OSError:
        return False
    return True
