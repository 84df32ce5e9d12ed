"""The wires to the panel, and what Adafruit's drivers send down them."""

import errno

from monocade_boards.board import I2C, SPI
from monocade_boards.screens import BuiltIn
from monocade_emulator.virtual.controller import Controller
from monocade_emulator.virtual.lcd import LCD

# What each driver sends at start-up. A test holds these against the real drivers.
START_UP = {
    "adafruit_displayio_ssd1306": "ae 2000 81cf a1 a6 c8 a83f d580 d9f1 da12 db40 8d14 af 81ff",
    "adafruit_displayio_sh1106": (
        "ae d580 a83f d300 40 ad8b a1 c8 da12 81ff d91f db40 2020 33 a6 a4 af 81ff"
    ),
    "adafruit_displayio_sh1107": "ae dc00 814f 20 a0 c0 a83f d360 d922 db35 a4 a6 af 81ff",
}
_OWN_SCREEN_HERTZ = 24_000_000  # The boards' own screens get from 21 to 31 MHz.


class Bus:
    """I2C or SPI with one panel on it. It counts bytes, and can be wired wrongly or unplugged."""

    def __init__(self, wiring: I2C | SPI | BuiltIn, controller: Controller | LCD) -> None:
        self.wiring = wiring
        self.frequency = _OWN_SCREEN_HERTZ if isinstance(wiring, BuiltIn) else wiring.frequency
        self.controller = controller
        self.address = 0x3C
        self.pull_ups = True
        self.plugged = True
        self.readable = True
        self.locked = False
        self.bytes_sent = 0
        self.transfers = 0

    def wire_ms(self, count: int) -> float:
        """Return how long so many bytes take: on I2C each has a ninth clock to acknowledge it."""
        return 1000 * count * (9 if isinstance(self.wiring, I2C) else 8) / self.frequency

    def unplug(self) -> None:
        self.plugged = False
        self.controller.reset()

    def try_lock(self) -> bool:
        if self.locked:
            raise RuntimeError("the bus is locked already, so a board would hang here")
        self.locked = True
        return True

    def unlock(self) -> None:
        self.locked = False

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        if not (self.plugged and self.readable and address == self.address):
            raise OSError(errno.ENODEV, "No such device")
        assert isinstance(self.controller, Controller)
        self.bytes_sent += 2
        buffer[0] = self.controller.status

    def writeto(
        self, address: int, buffer: bytes | bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        if not self.locked:
            raise RuntimeError("Function requires lock")
        if not self.plugged or address != self.address:
            raise OSError(errno.ENODEV, "No such device")
        packet = bytes(buffer[start:end])
        self.bytes_sent += 1 + len(packet)
        self.transfers += 1
        assert isinstance(self.controller, Controller)
        self.controller.i2c_write(packet)

    def send(self, command: int, data: bytes | memoryview) -> None:
        """Act as displayio's bus does, which takes the lock itself and ignores errors."""
        self.try_lock()
        data = bytes(data)
        if self.plugged and isinstance(self.wiring, I2C):
            framed = bytearray(b for byte in (command, *data) for b in (0x80, byte))
            self.writeto(self.address, framed)
        elif self.plugged:
            self.bytes_sent += 1 + len(data)
            self.transfers += 1
            self.controller.commands(bytes([command]))
            self.controller.data(data)
        self.unlock()


class Display:
    """Stands in for a driver, which needs Blinka on the desktop."""

    def __init__(self, bus: Bus, driver: str) -> None:
        self.bus = bus
        for byte in bytes.fromhex(START_UP[driver]):
            bus.send(byte, b"")
