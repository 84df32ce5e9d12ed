"""What a board's screen connects to and needs, and what can be wrong with it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from monocade.display.pixels import HEIGHT, WIDTH
from monocade_boards.board import I2C, PANELS, SPI, SSD1306, Board
from monocade_boards.screens import BuiltIn, ST77xx
from monocade_firmware.panels.by_name import panel_class

if TYPE_CHECKING:
    from monocade_tools.boards.builds import Build

OWN_SCREEN = "a board's own screen takes no choice of panel"
# From each board.c in CircuitPython 10.2.1. The stubs give no sizes. A panel that is wired
# to the pin named here is that screen.
_SMALL_SCREENS = {
    "01space_lcd042_esp32c3": (72, 40, "SDA"),
    "lolin_s2_pico": (128, 32, "SDA"),
    "m5stack_stick_c": (80, 160, "LCD_DC"),
    "tinycircuits_thumby": (72, 40, "OLED_DC"),
}
_LONGEST_SIDE = 480


def connections(board: Board) -> list[tuple[str, str]]:
    """Return each use of a pin, as (what it is for, the pin's name)."""
    bus = board.bus
    if isinstance(bus, BuiltIn):
        return []
    needed = ("sda", "scl") if isinstance(bus, I2C) else ("sck", "mosi", "dc")
    uses = [(f"panel {line.upper()}", getattr(bus, line)) for line in needed]
    optional = [("panel CS", bus.cs if isinstance(bus, SPI) else None), ("panel reset", bus.reset)]
    return uses + [(use, pin) for use, pin in optional if pin is not None]


def modules(board: Board | None, panel: str | None) -> list[str]:
    """Return what CircuitPython must have been built with, for as much as is known."""
    panel = board.panel if board else panel
    needed = list(panel_class(panel).driver_needs) if panel else []
    if board is None or isinstance(board.bus, BuiltIn):
        return needed
    return [*needed, "i2cdisplaybus" if isinstance(board.bus, I2C) else "fourwire"]


def too_small(board_id: str | None) -> str | None:
    """Return the refusal for a board whose own screen is too small, or None."""
    screen = _SMALL_SCREENS.get(board_id or "")
    return screen and _too_small(*screen[:2])


def faults(board: Board) -> Iterator[str]:
    """Yield what is wrong with the settings. Take only the first, as with `wiring.faults`."""
    bus = board.bus
    if board.panel not in PANELS:
        yield f"panel must be one of {', '.join(map(repr, PANELS))}, not {board.panel!r}"
    if isinstance(bus, ST77xx):
        yield from _lcd_faults(bus)
    if isinstance(bus, BuiltIn):
        if board.panel != SSD1306:
            yield OWN_SCREEN
        return
    if not isinstance(bus, buses := panel_class(board.panel).buses):
        kinds = " or ".join(kind.__name__ for kind in buses)
        yield f"panel {board.panel!r} goes only on {kinds}, not on {type(bus).__name__}"
    fastest = 1_000_000 if isinstance(bus, I2C) else 62_500_000
    hertz = bus.frequency
    if not (isinstance(hertz, int) and 10_000 <= hertz <= fastest):
        yield f"frequency must be a whole number of hertz, 10000 to {fastest}, not {hertz!r}"
    if isinstance(bus, I2C) and bus.background not in (True, False):
        yield "background must be True or False"


def build_faults(board: Board, chip: Build) -> Iterator[str]:
    """Yield why the wiring cannot use the screen of the board that it is going on."""
    own = isinstance(board.bus, BuiltIn)
    if own and not chip.has_screen:
        yield f"CircuitPython for {chip.id} has no board.DISPLAY"
    if own and chip.has_e_paper:
        yield f"the screen of {chip.id} is e-paper, which is too slow for games"
    if chip.id in _SMALL_SCREENS:
        width, height, its_pin = _SMALL_SCREENS[chip.id]
        if own or chip.pins[its_pin] in [chip.pins.get(pin) for _, pin in connections(board)]:
            yield _too_small(width, height)


def _lcd_faults(lcd: ST77xx) -> Iterator[str]:
    for name, value in vars(lcd).items():
        most = 255 if name.endswith("madctl") else _LONGEST_SIDE
        if not (isinstance(value, int) and 0 <= value <= most):
            yield f"{name} must be a whole number from 0 to {most}, not {value!r}"
    if lcd.width < WIDTH or lcd.height < HEIGHT:
        yield _too_small(lcd.width, lcd.height)


def _too_small(width: int, height: int) -> str:
    return f"its {width}x{height} screen is too small, as Monocade needs {WIDTH}x{HEIGHT}"
