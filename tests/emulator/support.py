"""Small games and runs for the emulator's tests and benchmark."""

import os
import random
import subprocess
import sys
from pathlib import Path

from monocade_emulator.machine.script import Script
from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_tools.check.checked_game import CheckedGame

# A bar that grows by a pixel at each A, and a division by zero in line 7 at B.
COUNTER = """\
from monocade.game import Game
from monocade.input import A, B
class Counter(Game):
    frame_ticks = 1
    def tick(self, keys):
        self.score += bool(keys.pressed & A)
        self.score //= not keys.pressed & B
    def draw(self, screen):
        screen.fill(0, 0, self.score + 1, 1)
"""


def write_game(text=COUNTER, name="counter.py"):
    Path(name).write_text(text)
    return Path(name)


def spawn(line, **options):
    """Start the command as a process of its own, with pipes unless `options` say otherwise."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **options.pop("env", {})}
    environment.pop("PYTHONUNBUFFERED", None)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "monocade_tools", *line.split()]
    return subprocess.Popen(command, env=environment, text=True, **pipes | options)


def outcome(process, typed=None):
    """Return the exit code, stdout and stderr."""
    try:
        out, err = process.communicate(typed, timeout=60)
    finally:
        process.kill()
    return process.returncode, out, err


def live(game, keys="", seed=1, record=None, storage=None, **options):
    """Start a built-in game by its name, or a file, a folder, a class or a CheckedGame."""
    game = CheckedGame(game) if isinstance(game, Path | type) else game
    return Live(Plan(game, options, seed, Script(keys), record), Outputs(), storage=storage)


def random_keys(seed, ticks, buttons, gap=12):
    """Return a `--keys` text. Mouse buttons get a place on the panel."""
    dice = random.Random(seed)
    words = []
    for tick in range(0, ticks, gap):
        button = dice.choice(buttons.split())
        place = f"@{dice.randrange(128)},{dice.randrange(64)}" if "_" in button else ""
        words.append(f"{tick + dice.randrange(gap)}:{button}+{dice.choice([1, 1, 3, 40])}{place}")
    return " ".join(words)
