"""Wick on an SPI panel, asked to draw after every tick, on the board's own clock."""

import shutil
import tempfile
from itertools import pairwise
from pathlib import Path

from examples.test_wick import STEP, WICK, at_level, find_route
from monocade import TICK_MS
from monocade.input import BUTTONS
from monocade_tools.boards.files import load_board
from tests.bench.board_sections.bench import print_heading, print_row
from tests.rig.device import PROBE_BYTES, Device, with_heap, with_probe

_BOARD = "pico_spi"
_FREE = 162_000
_LEVELS = (1, 3, 5)
# It is added to a copy of Wick. It presses its own buttons, so that a run is the same at any speed.
_RUNNER = """
from monocade.options import Option

ROUTES = {routes}


class Runner(Wick):
    options = (Option("level", tuple(sorted(ROUTES))),)
    frame_ticks = 1

    def start(self):
        super().start()
        self.number = self.choices["level"] - 1
        self.found = [0] * self.number
        self.route = ROUTES[self.choices["level"]]
        self.frames = self.mark = self.held = 0
        self.state = PLAYING
        self.enter_level()

    def tick(self, keys):
        keys.held = self.route[self.clock // {step} % len(self.route)]
        keys.pressed = keys.held & ~self.held
        self.held = keys.held
        Wick.tick(self, keys)
        if self.ending:
            self.pause_wanted = True
            print("ended at a", self.ending)

    def draw_changes(self, screen):
        Wick.draw_changes(self, screen)
        self.frames += 1
        if self.clock > self.mark:
            self.mark += 100
            print("mark", self.clock, self.frames)
"""


def table(bench):
    if _BOARD not in bench.build.profiles:
        return
    print_heading(
        "Wick on SPI, drawn after every tick, from the start of a level to its door",
        *("Level", "Frames a second", "Speed", "Bus bytes a frame"),
        *("Least frames in a second", "Least speed"),
    )
    device = _device(bench.build)
    for level in _LEVELS:
        marks = _play(device, level)
        fps, speed, sent = _rates(marks[0], marks[-1])
        seconds = [_rates(*pair) for pair in pairwise(marks)]
        least_fps, least_speed, _ = map(min, zip(*seconds, strict=True))
        usual = f"{fps:.1f}", f"{speed:.0%}", f"{sent:.0f}"
        print_row(level, *usual, f"{least_fps:.1f}", f"{least_speed:.0%}")


def _device(build):
    routes = {level: _route(level) for level in _LEVELS}
    with tempfile.TemporaryDirectory() as folder:
        game = shutil.copytree(WICK, Path(folder, "wick"))
        with (game / "game.py").open("a") as source:
            source.write(_RUNNER.format(routes=routes, step=STEP))
        files = build.flashed("--board", _BOARD, "--game", game)
    return Device(build, load_board(_BOARD), with_heap(with_probe(files), _FREE + PROBE_BYTES))


def _route(level):
    game = at_level(level).game
    game.enter_level()  # Afresh, as a tick has passed.
    moves = find_route(game.level)
    return bytes(sum(BUTTONS[name] for name in move.split()) for move in moves)


def _play(device, level):
    """Return the chip's ms, the ticks, the frames and the bus bytes, about once a second."""
    device.ask(f"shell.try_start('wick', {{'level': {level}}}, 1)")
    marks = []
    while not (ending := device.serial.take(r"ended at a (\w+)\s|(Traceback)")):
        device.chip.run(1)
        if mark := device.serial.take(r"mark (\d+) (\d+)\s"):
            marks.append((device.chip.ms, int(mark[1]), int(mark[2]), device.panel.bytes_sent))
    assert ending[1] == "door", ending[0] + device.serial.text
    return marks


def _rates(before, after):
    ms, ticks, frames, sent = (b - a for a, b in zip(before, after, strict=True))
    return 1000 * frames / ms, ticks * TICK_MS / ms, sent / frames
