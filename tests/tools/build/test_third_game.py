"""A game becomes a built-in one by its folder and one line, on the desktop and when linked."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import monocade
from monocade_emulator import png
from monocade_emulator.testing import Player

ROOT = Path(__file__).parents[3]
# It prints the launcher's rows, opens and starts the third, runs right, and prints the picture.
SESSION = """
from monocade.input import A, DOWN, RIGHT
from monocade_firmware import main
from monocade.display.drawing import Screen
from monocade.shell.shell import Shell
from monocade.storage.log import Saves
from monocade_firmware.library import Library

shell, screen = Shell(Library((), main.BUILT_IN_LABELS), Saves(None), 0), Screen()
print([row.label for row in shell.scene.rows])
for button, ticks in ((DOWN, 1), (DOWN, 1), (A, 2), (A, 1), (A, 1), (RIGHT, 90)):
    for change in (shell.keys.press, shell.keys.release):
        change(button)
        for _ in range(ticks):
            shell.tick()
            shell.draw(screen)
print(shell.play.session.name, bytes(screen.back).hex())
"""
BOTH_WAYS = f"""
import pathlib, subprocess, sys
from tests.tools.build.linked import PRELUDE, run_in, unpacked
plain = PRELUDE + {SESSION!r}
print(subprocess.check_output([sys.executable, "-c", plain], text=True), end="")
print(run_in(unpacked(pathlib.Path(sys.argv[1])), {SESSION!r}), end="")
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Return a function that runs Python on a checkout in which Wick is a built-in game."""
    root = tmp_path_factory.mktemp("checkout")
    shutil.copytree(Path(monocade.__file__).parent, root / "monocade")
    shutil.copytree(ROOT / "examples/wick", root / "monocade/games/wick")
    art = root / "monocade/games/wick/art.py"  # The core reads no files, so its art is text.
    text = re.sub(r'"(\w+.png)"', lambda m: repr(png.art_of(m[1], art.parent)), art.read_text())
    art.write_text(text)
    names = root / "monocade/games/__init__.py"
    names.write_text(names.read_text().replace('"mines")', '"mines", "wick")'))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [root, ROOT, *sys.path]))}
    return lambda *arguments: subprocess.check_output(
        [sys.executable, *arguments], env=environment, cwd=root, text=True
    )


def test_it_plays_by_its_name(python):
    said = python("-m", "monocade_tools", "play", "wick", "--headless", "--ticks", "5", "--json")
    assert json.loads(said).keys() >= Player(ROOT / "examples/wick").report().keys()


def test_it_is_in_the_launcher_and_plays_the_same_when_linked(python, tmp_path):
    rows, picture, *linked = python("-c", BOTH_WAYS, str(tmp_path)).splitlines()
    assert rows == "['Snake', 'Minesweeper', 'Wick', 'Settings']"
    assert picture.startswith("wick ")
    assert len(set(picture)) > 12
    assert linked == [rows, picture]
