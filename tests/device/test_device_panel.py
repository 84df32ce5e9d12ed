"""Errors that are not about the panel come out as themselves while it is looked for."""

import pytest

from monocade_boards.board import I2C
from tests.rig.device import Device

_TRY_WIRINGS = """
import time
from monocade.display.framebuffer import Framebuffer
from monocade_boards.board import I2C
from monocade_boards.{profile} import BOARD
from monocade_firmware.circuitpython import CircuitPython
from monocade_firmware.panel import Panel
time.sleep(0.2)
hardware = CircuitPython(BOARD)
sda, scl, button = BOARD.bus.sda, BOARD.bus.scl, BOARD.buttons["a"]
for BOARD.bus in (
    I2C(sda=scl, scl=sda),
    I2C(sda=button, scl=scl),
    I2C(sda=sda, scl=scl, reset=button),
    I2C(sda=sda, scl=scl),
):
    try:
        Panel(hardware, Framebuffer())
    except Exception as error:
        print("raised", type(error).__name__, error)
print("all tried")
"""


def test_wrong_pins_and_a_bad_driver_are_not_taken_for_a_missing_panel(build, board):
    if not isinstance(board.bus, I2C):
        pytest.skip("an SPI panel is not looked for")
    files = {path: data for path, data in build.flashed().items() if "adafruit" not in path}
    files[f"lib/adafruit_displayio_{board.panel}.mpy"] = b"C\x05\x00\x1f"  # The version is 6.
    files["code.py"] = _TRY_WIRINGS.format(profile=build.profiles[0]).encode()
    device = Device(build, board, files)
    device.serial.wait_for("all tried")
    lines = device.serial.text.splitlines()
    swapped, taken, reset_taken, driver = [line for line in lines if "raised ValueError" in line]
    assert "Invalid pins" in swapped
    assert "in use" in taken
    assert "in use" in reset_taken
    assert "incompatible .mpy" in driver
