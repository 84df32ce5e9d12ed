"""Small games and runs for the emulator's tests and benchmark."""

import random
from pathlib import Path

from monocade_emulator.runs.live import Live, Plan
from monocade_emulator.runs.run import Outputs
from monocade_emulator.runs.script import Script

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


def live(game, keys="", seed=1, record=None, storage=None, **options):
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
