"""The type that every board file fills in. Pins go by their names in CircuitPython's `board`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from monocade_boards.inputs import Ladder, Matrix, ShiftRegister, Stick
    from monocade_boards.screens import BuiltIn
    from monocade_boards.speakers import DAC, I2S

# Each controller is described by its class in `monocade_firmware.panels`.
SSD1306 = "ssd1306"
SSD1309 = "ssd1309"
SSD1315 = "ssd1315"
SH1106 = "sh1106"
SH1107 = "sh1107"
PANELS = (SSD1306, SSD1309, SSD1315, SH1106, SH1107)


class I2C:
    """A panel on I2C. 400 kHz is the controllers' rated speed.

    With `background`, an RP2040 or RP2350 sends each frame while it works on the next.
    """

    def __init__(
        self,
        *,
        sda: str,
        scl: str,
        reset: str | None = None,
        frequency: int = 400_000,
        background: bool = True,
    ) -> None:
        self.sda = sda
        self.scl = scl
        self.reset = reset
        self.frequency = frequency
        self.background = background


class SPI:
    """A panel on four-wire SPI. 10 MHz is the SSD1306's rated speed."""

    def __init__(
        self,
        *,
        sck: str,
        mosi: str,
        dc: str,
        cs: str | None = None,
        reset: str | None = None,
        frequency: int = 10_000_000,
    ) -> None:
        self.sck = sck
        self.mosi = mosi
        self.dc = dc
        self.cs = cs
        self.reset = reset
        self.frequency = frequency


class Board:
    """How a panel, buttons and a buzzer are wired to a microcontroller board."""

    def __init__(
        self,
        *,
        bus: I2C | SPI | BuiltIn,
        buttons: dict[str, str] | None = None,
        inputs: Sequence[Stick | Ladder | Matrix | ShiftRegister] = (),
        title: str = "Custom board",
        ids: tuple[str, ...] = (),
        panel: str = SSD1306,
        flip: bool = False,
        pressed_high: bool = False,
        buzzer: str | DAC | I2S | None = None,
        buzzer_enable: str | None = None,
    ) -> None:
        self.bus = bus
        self.buttons = buttons or {}  # Button name to pin.
        self.inputs = inputs  # Sticks, ladders, key matrices and shift registers.
        self.title = title
        self.ids = ids  # The CircuitPython board IDs that this wiring suits.
        self.panel = panel
        self.flip = flip  # The panel is mounted upside down.
        self.pressed_high = pressed_high  # Buttons go to 3V3 instead of ground.
        self.buzzer = buzzer
        self.buzzer_enable = buzzer_enable  # An amplifier's pin, high while a tone sounds.
