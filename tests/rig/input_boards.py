"""A Pico wired to each kind of input."""

from monocade_tools.boards.files import load_board
from tests.rig.twin import Twin

LEVELS = {"right": 0, "up": 9000, "down": 21000, "left": 32000, "a": 40000, "b": 47000}
_MATRIX = 'rows=["GP6", "GP7"], columns=["GP8", "GP9", "GP10"], keys=["b up a", "left down right"]'
_REGISTER = 'clock="GP6", data="GP7", latch="GP8", keys="a b . menu up down left right"'
PARTS = {
    "ladder": f'Ladder(pin="GP28", levels={LEVELS})',
    "matrix": f"Matrix({_MATRIX})",
    "matrix, diodes reversed": f"Matrix({_MATRIX}, columns_to_anodes=False)",
    "74HC165": f"ShiftRegister({_REGISTER}, pressed_high=True)",
    "CD4021": f"ShiftRegister({_REGISTER}, value_to_latch=False)",
    "stick, ladder and the rest": (
        'Stick(x="GP26", y="GP27"), Ladder(pin="GP28", levels={"a": 65535}, idle=0),'
        'ShiftRegister(clock="GP6", data="GP7", latch="GP8", keys="menu . b"),'
        'Matrix(rows=["GP0", "GP1"], columns=["GP2", "GP3"], keys=["up2 down2", "left2 right2"])'
    ),
}
_BOARD_FILE = """from monocade_boards.board import I2C, Board
from monocade_boards.inputs import Ladder, Matrix, ShiftRegister, Stick
BOARD = Board(bus=I2C(sda="GP4", scl="GP5"), inputs=[%s])
"""


def boot(build, name, folder):
    """Return the twin of one of `PARTS`, whose board file goes in `folder`, or of a profile."""
    if name in PARTS:
        path = folder / "mine.py"
        path.write_text(_BOARD_FILE % PARTS[name])
        name = str(path)
    return Twin(build, load_board(name), build.flashed("--board", name))
