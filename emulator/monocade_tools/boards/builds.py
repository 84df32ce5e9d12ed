"""What CircuitPython's build for a board has, from `circuitpython-stubs`, and what we need."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from monocade_boards.board import Board
from monocade_tools.boards import inputs, screens, speakers

# What the core, the firmware and every driver import. Every build has `gc`, so none lists it.
_ALWAYS = (
    *("array", "board", "busdisplay", "busio", "digitalio", "displayio", "keypad"),
    *("microcontroller", "random", "struct", "supervisor", "sys", "time", "traceback"),
    *("binascii", "zlib"),  # Only a build with `zlib` has `binascii.crc32`.
)
# The stubs list a pin that a board gives by a macro only in a comment. The macro stands for it.
_UNMAPPED_PIN = re.compile(r"MP_QSTR_(\w+)\), MP_ROM_PTR\(([A-Z]\w+)\)")
_SCREEN_PIN = re.compile(r"(TFT|LCD|OLED|DISP|DISPLAY|INKY|EPD)_\w+")
_SCREEN_CLOCK = re.compile(r"\w+_(SCK|SCLK?|CLK)")
_SPI_PIN = re.compile(r"SCK|MOSI|SPI_\w+")
_BUTTON_PIN = re.compile(r"(BUTTON|BTN|SW|SWITCH|KEY|ENC|ENCODER)(\d+|_\w+)?")


@dataclass(frozen=True)
class Build:
    id: str
    port: str
    pins: dict[str, str]  # Name in `board` to the chip's name. One pin often has several names.
    modules: frozenset[str]
    has_screen: bool
    has_e_paper: bool

    def lack(self, board: Board | None = None, panel: str | None = None) -> str | None:
        """Say which module this build lacks, for as much as is known of the wiring."""
        absent = [name for name in needed_modules(board, panel) if name not in self.modules]
        if not absent:
            return None
        return f"CircuitPython for {self.id} lacks the {absent[0]} module, which Monocade needs"

    def own_parts(self) -> dict[str, str]:
        """Return what the board's own screen and buttons take, by the chip's name for the pin."""
        screen = [name for name in self.pins if _SCREEN_PIN.fullmatch(name)]
        if self.has_screen and not any(map(_SCREEN_CLOCK.fullmatch, screen)):
            screen += filter(_SPI_PIN.fullmatch, self.pins)  # It is on the board's common bus.
        buttons = filter(_BUTTON_PIN.fullmatch, self.pins)
        parts = {self.pins[name]: f"button ({name})" for name in buttons}
        return parts | {self.pins[name]: f"screen ({name})" for name in screen}


@cache
def build_of(board_id: str | None) -> Build | None:
    """Return the build for a CircuitPython board ID, or None for an unknown one."""
    from importlib.metadata import distribution  # Slow to import, and built-in games do without.

    if board_id is None or not re.fullmatch(r"\w[\w.-]{0,99}", board_id):
        return None
    folder = distribution("circuitpython-stubs").locate_file("board_definitions")
    stub = Path(str(folder), board_id, "__init__.pyi")
    if not stub.is_file():
        return None
    text = stub.read_text(encoding="utf-8")
    facts = dict(re.findall(r"^ - ([\w ]+): (.*)$", text, re.MULTILINE))
    pins = dict(re.findall(r"^(\w+): microcontroller\.Pin  # (\S+)", text, re.MULTILINE))
    pins |= dict(_UNMAPPED_PIN.findall(text))
    modules = frozenset(facts["Included modules"].split(", "))
    has_screen = bool(re.search(r"\nDISPLAY:|MP_QSTR_DISPLAY\)", text))
    has_e_paper = "\nDISPLAY: displayio.EPaper" in text
    return Build(board_id, facts["port"], pins, modules, has_screen, has_e_paper)


def needed_modules(board: Board | None, panel: str | None = None) -> list[str]:
    needed = [*_ALWAYS, *screens.modules(board, panel)]
    if board:
        needed += speakers.modules(board) + inputs.modules(board)
    return needed
