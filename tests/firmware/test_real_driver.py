import subprocess
import sys
from pathlib import Path

import pytest

from monocade_boards.pico import BOARD as PICO
from monocade_emulator.virtual.bus import Bus, Display
from monocade_emulator.virtual.controller import Controller
from monocade_firmware.panels.by_name import panel_class


class Listener(Controller):
    heard = b""

    def commands(self, stream):
        self.heard += stream
        super().commands(stream)


@pytest.mark.parametrize("panel", ["ssd1306", "sh1106", "sh1107"])
def test_the_emulator_sends_what_the_real_driver_does(panel):
    script = Path(__file__).with_name("real_driver.py")
    output = subprocess.check_output([sys.executable, script, panel], text=True, timeout=60)
    real = Listener(panel)
    for line in output.splitlines():
        if line.startswith("write"):
            real.i2c_write(bytes.fromhex(line[6:]))
    assumed = Listener(panel)
    Display(Bus(PICO.bus, assumed), panel_class(panel).driver)
    assert real.heard == assumed.heard
    assert real.lit
    assert real.segments_remapped == real.rows_remapped == (panel != "sh1107")


def test_the_emulator_never_imports_blinka():
    code = (
        "import sys; from monocade_tools.cli import main;"
        "main('play snake --headless --ticks 5'.split());"
        "print([m for m in sys.modules if m.startswith(('adafruit', 'displayio', 'busio'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("[]\n")
