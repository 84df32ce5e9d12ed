"""Machine code, bytecode and CPython draw the same frames."""

import re
from pathlib import Path

import pytest

from monocade_tools.build.linker.kernels import MACHINE
from tests.core import scribbles
from tests.rig.device import Device, as_bytecode

_FRAMES = 150
_CODE = f"""
import sys, scribbles
scribbles.main({_FRAMES})
print("loaded", sorted(name for name in sys.modules if "kernels" in name))
"""


@pytest.mark.parametrize("kept", [True, False], ids=["as flashed", "without machine code"])
def test_random_frames_are_those_of_the_desktop(build, board, kept, capsys):
    if not (kept or build.loads_machine_code):
        pytest.skip("this build runs bytecode as flashed")
    scribbles.main(_FRAMES)
    expected = capsys.readouterr().out.splitlines()
    assert len({line.split()[-1] for line in expected}) > _FRAMES * 3 // 4
    files = build.flashed() if kept else as_bytecode(build.flashed())
    files |= {"scribbles.py": Path(scribbles.__file__).read_bytes(), "code.py": _CODE.encode()}
    serial = Device(build, board, files).serial
    serial.wait_for("Code done running", 60_000)
    assert re.findall(r"frame \d+ \d+", serial.text) == expected, serial.text
    ending = f"_{MACHINE}" * (kept and build.loads_machine_code)
    names = [f"monocade.display.{kind}kernels{ending}" for kind in ("", "line_", "shape_", "tile_")]
    assert f"loaded {names}" in serial.text
