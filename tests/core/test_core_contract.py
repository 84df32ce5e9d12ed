"""The core is integer-only, self-contained, and the same on every Python."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from monocade_tools.check.portability import check_game
from tests.core import small_ints

ROOT = Path(__file__).parents[2]
CORE_FILES = sorted((ROOT / "core").rglob("*.py"))
FORBIDDEN_NAMES = {"float", "complex", "open", "print", "input", "__import__", "eval", "exec", "id"}
HARDWARE = {"board", "busio", "displayio", "keypad", "microcontroller", "pwmio", "supervisor"}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node, alias.name.split(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node, (node.module or "").split(".")[0]


def offences(source):
    tree = ast.parse(source)
    guards = [n for n in ast.walk(tree) if isinstance(n, ast.If)]
    guards = [n for n in guards if ast.unparse(n.test) == "TYPE_CHECKING"]
    guarded = {line for guard in guards for line in guard.body}
    for node, module in imports(tree):
        allowed = {"monocade", "array", "binascii", "struct", "__future__"}
        if module not in allowed | ({"typing", "collections"} if node in guarded else set()):
            yield f"import {module}"
    for node in ast.walk(tree):
        if isinstance(node, ast.Div | ast.Yield | ast.YieldFrom | ast.Global):
            yield type(node).__name__
        elif isinstance(node, ast.Constant) and isinstance(node.value, float | complex):
            yield "float"
        elif isinstance(node, ast.Constant) and isinstance(node.value, int) and node.value >= 2**30:
            yield "long int"
        elif isinstance(node, ast.Name) and node.id in FORBIDDEN_NAMES:
            yield node.id


def test_the_core_has_no_floats_division_or_outside_imports():
    found = {p: list(offences(p.read_text(encoding="utf-8"))) for p in CORE_FILES}
    assert len(found) > 30
    assert {path.name: faults for path, faults in found.items() if faults} == {
        "modules.py": ["import sys"]
    }


@pytest.mark.parametrize(
    "line", ["x = 1 / 2", "x /= 2", "x = 0.5", "import time", "import typing", "x = float(1)"]
)
def test_the_static_check_notices(line):
    assert list(offences(line))


def test_device_code_has_nothing_that_a_board_rejects():
    files = [p for part in ("core", "firmware", "boards") for p in (ROOT / part).rglob("*.py")]
    problems = [str(p) for file in files for p in check_game(file) if p.fails_on_board]
    # The check is made for a lone game, which can import none of what `flash` adds or links,
    # nor `audioio`, which only some chips have.
    ours = "no module (monocade_|adafruit_|audioio)|inner modules|a game's files|names nothing"
    assert [p for p in problems if not re.search(ours, p)] == []


def test_only_the_lowest_layer_imports_the_hardware():
    users = [
        path.name
        for path in (ROOT / "firmware").rglob("*.py")
        for _, module in imports(ast.parse(path.read_text(encoding="utf-8")))
        if module in HARDWARE or module.startswith("adafruit")
    ]
    assert {name[:13] for name in users} == {"circuitpython"}


@pytest.mark.parametrize("line", ["(1 << 30) >> 5", "x = 1 << 29\nx += x", "pow(2, -1)"])
def test_the_run_time_check_notices(line):
    with pytest.raises(OverflowError):
        exec(small_ints.checked(line, "line"), {"_small": small_ints.small})


def run(*command, **env):
    done = subprocess.run(command, cwd=ROOT, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


@pytest.fixture(scope="module")
def frames():
    lines = run(sys.executable, "-m", "tests.core.sessions")
    assert all(int(line.split()[-1]) > 20 for line in lines)
    return lines


def test_values_stay_within_small_ints(frames):
    assert run(sys.executable, "-m", "tests.core.small_ints") == frames


def test_micropython_draws_the_same_frames(frames, tmp_path):
    micropython = shutil.which("micropython")
    if not micropython:
        message = "no micropython on PATH: conda-forge has it"
        (pytest.fail if os.environ.get("MONOCADE_NEEDS_MICROPYTHON") else pytest.skip)(message)
    (tmp_path / "__future__.py").write_text("annotations = None\n")  # CircuitPython has this.
    path = os.pathsep.join(str(p) for p in (tmp_path, ROOT, ROOT / "core", ROOT / "firmware"))
    assert run(micropython, "tests/core/sessions.py", MICROPYPATH=path) == frames
