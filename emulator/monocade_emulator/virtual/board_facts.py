"""What follows from a board file: which buttons it has, and its screen in words."""

from monocade_boards.board import Board
from monocade_boards.inputs import Ladder, Matrix, ShiftRegister, Stick
from monocade_boards.screens import BuiltIn, ST77xx
from monocade_firmware.inputs.mixer import key_names

Part = Stick | Ladder | Matrix | ShiftRegister

FIRST_PAD = ("up", "down", "left", "right")
SECOND_PAD = ("up2", "down2", "left2", "right2")


def buttons_on(part: Part) -> list[str]:
    if isinstance(part, Stick):
        return list(SECOND_PAD if part.second_pad else FIRST_PAD)
    if isinstance(part, Ladder):
        return list(part.levels)
    return [name for name in key_names(part) if name != "."]


def buttons_of(board: Board) -> list[str]:
    """Return the names of all the buttons that a board has, on pins or otherwise."""
    names = [*board.buttons, *(name for part in board.inputs for name in buttons_on(part))]
    return list(dict.fromkeys(names))


def describe_screen(board: Board) -> str:
    bus = board.bus
    if isinstance(bus, ST77xx):
        return f"Its own {bus.width}x{bus.height} screen"
    if isinstance(bus, BuiltIn):
        return "Its own screen"
    hertz = bus.frequency
    speed = f"{hertz / 1e6:g} MHz" if hertz >= 1e6 else f"{hertz / 1e3:g} kHz"
    return f"{board.panel.upper()} on {type(bus).__name__} at {speed}"
