"""Other wirings, each booted from the drive exactly as `monocade flash` wrote it."""

import ast
from pathlib import Path

import pytest

from monocade_emulator.machine.machine import text_art
from monocade_emulator.testing import Player
from monocade_tools.boards.files import load_board
from monocade_tools.build.compiler import bytecode
from tests.rig.device import Device
from tests.tools.check import portability_cases


@pytest.mark.parametrize(
    ("profile", "panel", "flip"),
    [
        ("pico", "sh1106", True),
        ("pico_spi", None, False),
        ("youmaketech", None, True),
        ("macropad", None, False),
        ("feather", None, False),
        ("qtpy", None, False),
    ],
)
def test_the_first_flash_shows_the_launcher_and_answers(build, profile, panel, flip):
    if profile not in build.profiles:
        pytest.skip(f"{profile} is not for {build.board_id}")
    board = load_board(profile)
    board.panel = panel or board.panel
    board.flip = flip
    options = ["--flip"] * flip + ["--panel", panel] * bool(panel)
    device = Device(build, board, build.flashed("--board", profile, *options))
    emulator = Player()
    device.turn()
    for button in ("", "down", "up"):
        device.tap(button)
        emulator.press(button)
        assert text_art(device.picture) == emulator.rows()
    assert "Traceback" not in device.serial.text


_TRY_SNIPPETS = b"""
import time
import cases
time.sleep(0.2)
for snippet in cases.FAIL + cases.FAIL_ON_9_ONLY + cases.WORK:
    try:
        exec(snippet, {"__name__": "game"})
    except Exception:
        print("fails:", repr(snippet))
print("all tried")
"""


def test_the_portability_check_knows_what_fails_on_the_board(build, board):
    cases = Path(portability_cases.__file__).read_bytes()
    device = Device(build, board, {"code.py": _TRY_SNIPPETS, "cases.py": cases})
    device.serial.wait_for("all tried")
    lines = device.serial.text.splitlines()
    failed = [ast.literal_eval(line.split("fails: ")[1]) for line in lines if "fails: " in line]
    on_9 = portability_cases.FAIL_ON_9_ONLY if build.version.startswith("9.") else []
    assert failed == portability_cases.FAIL + on_9


def test_what_the_check_lets_through_runs_as_bytecode(build, board):
    snippets = {f"case{n}": source for n, source in enumerate(portability_cases.WORK)}
    files = {f"{name}.mpy": bytecode(name, source) for name, source in snippets.items()}
    code = f"import time\ntime.sleep(0.2)\nimport {', '.join(snippets)}\nprint('all ran')\n"
    device = Device(build, board, files | {"code.py": code.encode()})
    device.serial.wait_for("Code done running")
    assert "all ran" in device.serial.text


def test_bytecode_that_cannot_be_read_names_a_version_that_can(build, board):
    files = {
        name: data[:1] + b"\x05" + data[2:] if name.endswith(".mpy") else data
        for name, data in build.flashed().items()
    }
    files["code.py"] = b"import time\ntime.sleep(0.2)\n" + files["code.py"]
    device = Device(build, board, files)
    device.serial.wait_for("Code done running")
    assert "Install 10.3.1, which can" in device.serial.text
