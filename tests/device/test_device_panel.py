"""Panels besides the SSD1306 and SH1106, and errors that are not about the panel at all."""

import pytest

from monocade.shell.shell import SLEEP_TICKS
from monocade_boards.board import I2C
from monocade_emulator.machine.machine import Machine
from monocade_tools.boards.files import load_board
from tests.rig import moves
from tests.rig.device import Device, as_linked
from tests.rig.twin import Twin

_TRY_WIRINGS = """
import time
from monocade.display.framebuffer import Framebuffer
from monocade_boards.board import I2C
from monocade_boards.{profile} import BOARD
from monocade_firmware.hosts.circuitpython import CircuitPython
time.sleep(0.2)
host = CircuitPython(BOARD)
host.open_keys(None)
sda, scl, button = BOARD.bus.sda, BOARD.bus.scl, BOARD.buttons["a"]
for BOARD.bus in (
    I2C(sda=scl, scl=sda),
    I2C(sda=button, scl=scl),
    I2C(sda=sda, scl=scl, reset=button),
    I2C(sda=sda, scl=scl),
):
    try:
        host.open_panel(Framebuffer(), None)
    except Exception as error:
        print("raised", type(error).__name__, error)
print("all tried")
"""


def test_wrong_pins_and_a_bad_driver_are_not_taken_for_a_missing_panel(build, board):
    if not isinstance(board.bus, I2C):
        pytest.skip("an SPI panel is not looked for")
    files = {path: data for path, data in build.flashed().items() if "adafruit" not in path}
    files[f"lib/adafruit_displayio_{board.panel}.mpy"] = b"C\x05\x00\x1f"  # The version is 6.
    files["code.py"] = as_linked(_TRY_WIRINGS.format(profile=build.profiles[0])).encode()
    device = Device(build, board, files)
    device.serial.wait_for("all tried")
    lines = device.serial.text.splitlines()
    swapped, taken, reset_taken, driver = [line for line in lines if "raised ValueError" in line]
    assert "Invalid pins" in swapped
    assert "in use" in taken
    assert "in use" in reset_taken
    assert "incompatible .mpy" in driver


_DRAW_THROUGH_THE_DRIVER = b"""
import time, board, busio, displayio
from adafruit_displayio_sh1107 import SH1107
from i2cdisplaybus import I2CDisplayBus
time.sleep(0.2)
bus = I2CDisplayBus(busio.I2C(board.GP5, board.GP4, frequency=400_000), device_address=0x3C)
display = SH1107(bus, width=128, height=64, auto_refresh=False)
bitmap, palette = displayio.Bitmap(128, 64, 2), displayio.Palette(2)
palette[1] = 0xFFFFFF
bitmap[0, 0] = bitmap[3, 9] = bitmap[126, 63] = 1
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.refresh()
print("drawn")
time.sleep(10)
"""


def test_the_sh1107s_model_is_upright_for_adafruits_driver(build):
    """The firmware turns the picture itself, and is checked against this model."""
    if "pico" not in build.profiles:
        pytest.skip("it is wired for a Pico")
    files = build.flashed("--panel", "sh1107") | {"code.py": _DRAW_THROUGH_THE_DRIVER}
    device = Device(build, load_board("pico", panel="sh1107"), files)
    device.serial.wait_for("drawn")
    lit = {at: byte for at, byte in enumerate(device.picture) if byte}
    assert lit == {0: 0x01, 128 + 3: 0x02, 7 * 128 + 126: 0x80}


_NO_CS = 'SPI(sck="GP2", mosi="GP3", dc="GP4", reset="GP6")'


@pytest.mark.parametrize(
    ("panel", "bus", "flip"),
    [
        ("sh1107", "BOARD.bus", False),
        ("sh1107", _NO_CS, True),
        ("ssd1309", _NO_CS, False),
        ("ssd1315", "BOARD.bus", True),
    ],
    ids=["sh1107", "sh1107 on SPI", "ssd1309 on SPI", "ssd1315"],
)
def test_the_other_panels_show_what_the_emulator_does(build, tmp_path, panel, bus, flip):
    if "pico" not in build.profiles:
        pytest.skip("they are wired for a Pico")
    path = tmp_path / "mine.py"
    path.write_text(
        "from monocade_boards.board import SPI\nfrom monocade_boards.pico import BOARD\n"
        f"BOARD.panel, BOARD.bus, BOARD.flip = {panel!r}, {bus}, {flip}\n"
    )
    board = load_board(str(path))
    twin = Twin(build, board, build.flashed("--board", path))
    assert twin.device.picture == Machine().picture()
    twin.start("snake", speed=9)
    moves.snake_step(twin, "up")
    twin.device.ask("start_counting()")
    for button in ("left", "", "down", "", "right", "", "up", ""):
        moves.snake_step(twin, button)
    assert twin.device.ask("counted") == 0
    twin.run(f"shell.idle = {SLEEP_TICKS}")
    twin.wait(2)
    assert twin.device.picture is None
    twin.press("a")
    if isinstance(board.bus, I2C):
        twin.device.panel.unplug(keep_pull_ups=True)
        twin.machine.hardware.bus.unplug()
        twin.wait(60)
        twin.device.panel.plug_in()
        twin.machine.hardware.bus.plugged = True
        twin.until(lambda: twin.device.picture, limit=50)
    assert twin.device.picture
    assert "Traceback" not in twin.device.serial.text
