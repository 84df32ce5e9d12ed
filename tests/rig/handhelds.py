"""Boards with a screen of their own: how it is wired, and a Pico that stands in for any of them."""

import copy
from itertools import count
from typing import NamedTuple

from rp2040py.peripherals import pwm

from monocade_emulator.checks import wiring
from monocade_emulator.checks.boards import load_board, profiles_for
from monocade_emulator.virtual.lcd import LCD
from tests.rig.build import Build
from tests.rig.panels import SPIPanel


class OwnScreen(NamedTuple):
    """From the board's board.c. Each has its clock on GPIO 18 and its data on 19."""

    width: int
    height: int
    madctl: int
    rotation: int
    hertz: int
    dc: int = 17
    cs: int = 21
    backlight: int = 16


_ADAFRUIT = OwnScreen(160, 128, 0xA0, 0, 24_000_000)  # As fast as a SAMD51's SPI goes.
OWN_SCREENS = {
    "hack_club_sprig": OwnScreen(160, 128, 0xC0, 270, 30_000_000, dc=22, cs=20, backlight=17),
    "pajenicko_picopad": OwnScreen(320, 240, 0x60, 0, 60_000_000),
    "pybadge": _ADAFRUIT,
    "pygamer": _ADAFRUIT,
    "tinycircuits_thumby": OwnScreen(72, 40, 0, 0, 10_000_000),  # Only its size is true.
}
# displayio swaps the axes and mirrors the rows for a rotation of 270, as these bits would.
_TURNED = {0: 0, 270: 0xA0}
_SAMD51_BOARDS = ("pybadge", "pygamer")
# The PyBadge's build leaves 39 kB less RAM than the Sprig's, which starts with 193 kB free.
SAMD51_HEAP = 150_000

_SET_UP = """
import sys, board, busio, busdisplay, displayio, fourwire
displayio.release_displays()
bus = fourwire.FourWire(busio.SPI(board.GP18, board.GP19), command=board.GP{0.dc},
    chip_select=board.GP{0.cs}, baudrate={0.hertz})
class Pins:
    DISPLAY = busdisplay.BusDisplay(bus, bytes([0x36, 1, {0.madctl}, 0x29, 0]), width={0.width},
        height={0.height}, rotation={0.rotation}, backlight_pin=board.GP{0.backlight})
for name, gpio in {1}.items():
    setattr(Pins, name, getattr(board, gpio.replace("IO", "")))
sys.modules["board"] = Pins
"""
_AS_SAMD51 = """
import audiobusio
class Audio:
    AudioOut = lambda pin: audiobusio.I2SOut(board.GP14, board.GP15, pin)
class System:
    platform, modules, stdin = "MicroChip SAMD51", sys.modules, sys.stdin
sys.modules.update(audioio=Audio, sys=System)
"""


class StandIn(Build):
    """A Pico's build that runs another board's drive, once it has set up that board's screen.

    The pins keep their names. A SAMD51's DAC becomes I2S, and its saves always erase.
    """

    def __init__(self, pico, board_id):
        vars(self).update(copy.copy(vars(pico)))
        self.board_id = board_id
        self.boot_out = pico.boot_out.replace(pico.board_id.encode(), board_id.encode())
        self.profiles = profiles_for(board_id)
        uses = [use for name in self.profiles for use in wiring.connections(load_board(name))]
        digital, analog = count(0), count(26)
        self.pins = {pin: f"GPIO{next(analog if 'stick' in use else digital)}" for use, pin in uses}

    def image(self, files):
        set_up = _SET_UP.format(OWN_SCREENS[self.board_id], self.pins)
        set_up += _AS_SAMD51 if self.board_id in _SAMD51_BOARDS else ""
        code = b"import stand_in\n" + files["code.py"]
        return super().image(files | {"stand_in.py": set_up.encode(), "code.py": code})


def own_panel(chip, board_id, flip):
    """Return the board's screen, wired to the chip."""
    screen = OWN_SCREENS[board_id]
    upright = screen.madctl ^ _TURNED[screen.rotation] ^ flip * 0xC0
    lcd = LCD(screen.width, screen.height, upright)
    lcd.reset()
    _follow_backlight(chip, lcd, screen.backlight)
    pins = [chip.rp2040.gpio[number] for number in (18, 19, screen.dc, screen.cs)]
    return SPIPanel(chip, lcd, *pins)


def _follow_backlight(chip, lcd, gpio):
    """Take the duty cycle from the registers. Making 100,000 edges a second would be slow."""
    channel = chip.rp2040.pwm.channels[gpio // 2 % 8]
    store = channel.write_register

    def write(offset, value):
        if offset != pwm.CHN_CSR:
            store(offset, value)
        if offset == pwm.CHN_CC:
            lcd.backlight = min(1, (value >> 16 * (gpio % 2) & 0xFFFF) / channel.top)
            lcd.writes += 1

    channel.write_register = write


def i2s_tone(chip):
    """Return the pitch and the sample rate that PIO and DMA are set to play, or None in silence."""
    mcu = chip.rp2040
    feeding = [channel for channel in mcu.dma.channels if channel.active and channel.treq < 16]
    if not feeding:
        return None
    (channel,) = feeding
    block, machine = divmod(channel.treq, 8)
    divider = chip.pio_writes[0x502000C8 + 0x100000 * block + 0x18 * machine] / 65536
    rate = 125e6 / divider / (32 * 6)  # The program takes 6 cycles over each bit of two channels.
    start, length = channel.read_uint32(0), channel.read_uint32(8)
    negative = [mcu.read_uint16(start + 2 * at) >> 15 for at in range(length)]
    periods = sum(negative[at - 1] > negative[at] for at in range(length))
    return rate * periods / length, rate
