"""A controller that is added as one file and one name works in every command."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import monocade_boards
import monocade_firmware
from monocade_boards.board import PANELS

MADE_UP = """
from monocade_boards.board import SPI
from monocade_firmware.panels.ssd1306 import SETUP, SSD1306


class XY1000(SSD1306):
    driver = "adafruit_displayio_sh1106"
    model = "sh1106"
    buses = (SPI,)

    _first_column = 2
    _has_horizontal_mode = False
    _setup = SETUP
"""


@pytest.fixture(scope="module")
def monocade(tmp_path_factory):
    """Return a function that runs a command of a checkout to which the XY1000 has been added."""
    root = tmp_path_factory.mktemp("checkout")
    for package in (monocade_boards, monocade_firmware):
        shutil.copytree(Path(package.__file__).parent, root / package.__name__)
    (root / "monocade_firmware/panels/xy1000.py").write_text(MADE_UP)
    names = root / "monocade_boards/board.py"
    names.write_text(names.read_text().replace("PANELS = (", 'PANELS = ("xy1000", '))
    path = os.pathsep.join([str(root), *sys.path])

    def run(*arguments):
        command = [sys.executable, "-m", "monocade_tools", *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": path}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    return run


def board_file(folder, profile):
    path = folder / "mine.py"
    path.write_text(f'from monocade_boards.{profile} import BOARD\nBOARD.panel = "xy1000"\n')
    return path


def test_it_is_flashed_with_its_driver(monocade, tmp_path):
    banner = "Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040"
    (tmp_path / "boot_out.txt").write_text(f"{banner}\nBoard ID:raspberry_pi_pico\n")
    done = monocade("flash", tmp_path, "--board", "pico_spi", "--panel", "xy1000")
    assert done.returncode == 0, done.stderr
    assert [path.stem for path in tmp_path.glob("lib/*.mpy")] == ["adafruit_displayio_sh1106"]
    # A board imports its panel by name, so the linker must leave each a file of its own.
    files = {path.stem for path in tmp_path.glob("lib/monocade_firmware/panels/*.mpy")}
    assert {"xy1000", *PANELS} <= files


def test_it_is_refused_on_a_bus_that_it_lacks(monocade, tmp_path):
    done = monocade("boards", board_file(tmp_path, "pico"))
    assert (done.returncode, "goes only on SPI, not on I2C" in done.stderr) == (1, True)


def test_it_shows_the_same_picture_in_the_emulator(monocade, tmp_path):
    pictures = []
    for board in ("pico", board_file(tmp_path, "pico_spi")):
        shot = tmp_path / f"{len(pictures)}.png"
        play = ("play", "snake", "--headless", "--seed", 1, "--ticks", 5, "--board", board)
        done = monocade(*play, "--screenshot", shot)
        assert done.returncode == 0, done.stderr
        pictures.append(shot.read_bytes())
    assert pictures[0] == pictures[1]
