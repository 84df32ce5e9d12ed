"""The console's deepest calls, under random presses, fit the Python stack of CircuitPython 9."""

import functools
import sys
from pathlib import Path

import pytest

from monocade.display import art
from monocade.input import MENU
from monocade_emulator.machine.library import DesktopLibrary
from monocade_emulator.machine.machine import Machine
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.check.probes import stack
from tests.core.crowded import Adventure, crowded_image
from tests.core.flash import PicoFlash
from tests.monkey import Monkey

ROOT = Path(__file__).parents[2]
CORE = str(ROOT / "core")
TICKS = 10_000


@functools.cache
def frame_sizes(path):
    """Return the bytes of each function's frame on a board, by its first line and name."""
    if path == art.__file__:  # `flash` parses the art.
        return {}
    source = Path(path).read_text()
    waiting = [compile(source, path, "exec")]
    stack.measure(waiting[0], source)
    for code in waiting:
        waiting += [inner for inner in code.co_consts if hasattr(inner, "co_code")]
    return {(code.co_firstlineno, code.co_name): stack._sizes[id(code)] for code in waiting}


class Depth:
    """A profiler of the core's calls."""

    BELOW = 480  # What the firmware and the rig's probe take on the simulated chip, to a frame.

    def __init__(self):
        self.calls = [(self.BELOW, "")]
        self.deepest = []

    def __call__(self, frame, event, _):
        if event == "call":
            code = frame.f_code
            sizes = frame_sizes(code.co_filename) if code.co_filename.startswith(CORE) else {}
            size = sizes.get((code.co_firstlineno, code.co_name), 0)
            self.calls.append((self.calls[-1][0] + size, code.co_name if size else ""))
            if self.calls[-1:] > self.deepest[-1:]:
                self.deepest = list(self.calls)
        elif event == "return":
            self.calls.pop()


@pytest.mark.parametrize("game", ["snake", "mines", Adventure, ROOT / "tests/device/games/rally"])
def test_no_call_is_too_deep(game):
    library = DesktopLibrary()
    name = game if isinstance(game, str) else library.add(CheckedGame(game))
    machine = Machine(library=library, storage=PicoFlash(crowded_image()), seed=1)
    shell, monkey, depth = machine.shell, Monkey(1, mouse=False), Depth()
    for tick in range(TICKS):
        machine.set_button(MENU, tick % 500 == 300)
        if tick % 500 == 0:
            shell.leave()
            shell.open(name)
        monkey.act(shell.keys, machine.set_button)
        sys.setprofile(depth)
        try:
            machine.tick()
        finally:
            sys.setprofile(None)
    assert 1000 < depth.deepest[-1][0] <= stack.STACK_ON_9, [c for c in depth.deepest if c[1]]
