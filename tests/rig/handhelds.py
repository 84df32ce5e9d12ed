"""Boards with a screen of their own, and a Pico that stands in for any of them."""

from itertools import count

from monocade_boards.screens import BuiltIn
from monocade_tools.boards import wiring
from monocade_tools.boards.files import load_board, profiles_for
from tests.rig.build import Build
from tests.rig.device import with_heap
from tests.rig.own_parts import OWN_SCREENS

HANDHELDS = {
    "picopad": "pajenicko_picopad",
    "sprig": "hack_club_sprig",
    "pybadge": "pybadge",
    "pygamer": "pygamer",
}
SAMD51_BOARDS = ("pybadge", "pygamer")
# The Sprig starts with 193,400 bytes free. The PyBadge's build leaves 43,300 less for the heap, of
# which the collector's tables would take a fortieth.
SAMD51_HEAP = 151_000
# A chip can use 96.8% of what it starts with, so 146 kB. Ballast behind a stand-in wastes more, and
# with this allowance leaves the same.
_BALLAST_ALLOWANCE = 3_000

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
    implementation = sys.implementation
sys.modules.update(audioio=Audio, sys=System)
"""


class StandIn(Build):
    """A Pico's build that runs another board's drive, once it has set up that board's screen.

    The pins keep their names. A SAMD51's DAC becomes I2S, and its saves always erase.
    """

    def __init__(self, pico, board_id):
        vars(self).update(vars(pico))
        self.board_id = board_id
        self.boot_out = pico.boot_out.replace(pico.board_id.encode(), board_id.encode())
        self.profiles = profiles_for(board_id)
        uses = [use for name in self.profiles for use in wiring.connections(load_board(name))]
        digital, analog = count(0), count(26)
        self.pins = {pin: f"GPIO{next(analog if 'stick' in use else digital)}" for use, pin in uses}

    def image(self, files):
        set_up = _SET_UP.format(OWN_SCREENS[self.board_id], self.pins)
        set_up += _AS_SAMD51 if self.board_id in SAMD51_BOARDS else ""
        code = b"import stand_in\n" + files["code.py"]
        return super().image(files | {"stand_in.py": set_up.encode(), "code.py": code})


def build_for(build, board_id):
    """Return the build if it is that board's, a stand-in if it is the Pico's, or else None."""
    if build.board_id == "raspberry_pi_pico":
        return StandIn(build, board_id)
    return build if build.board_id == board_id else None


def handheld_drive(build, through_displayio=False, flip=False):
    """Return a handheld's board and its drive's files, with the heap that it would have."""
    board = load_board(build.profiles[0])
    board.flip = flip
    files = build.flashed(*["--flip"] * flip)
    if through_displayio:
        board.bus = BuiltIn()
        change = b"\nfrom monocade_boards.screens import BuiltIn\nBOARD.bus = BuiltIn()\nrun("
        files["code.py"] = files["code.py"].replace(b"\nrun(", change)
    if build.board_id in SAMD51_BOARDS:
        files = with_heap(files, SAMD51_HEAP + _BALLAST_ALLOWANCE)
    return board, files
