"""The handhelds' own screens and speakers, as the simulated chip is wired to them."""

from typing import NamedTuple

from rp2040py.peripherals import pwm

from monocade_emulator.virtual.lcd import LCD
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
    (channel,) = [channel for channel in mcu.dma.channels if channel.active and channel.treq < 16]
    block, machine = divmod(channel.treq, 8)
    divider = mcu.pio[block].machines[machine].div_fp / 256
    rate = 125e6 / divider / (32 * 6)  # The program takes 6 cycles over each bit of two channels.
    start, length = channel.read_uint32(0), channel.read_uint32(8)
    negative = [mcu.read_uint16(start + 2 * at) >> 15 for at in range(length)]
    periods = sum(negative[at - 1] > negative[at] for at in range(length))
    return (rate * periods / length, rate) if periods else None
