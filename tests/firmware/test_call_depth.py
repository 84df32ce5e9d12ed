"""The console's deepest calls fit the Python stack of CircuitPython 9, which is the smaller."""

import sys
from functools import cache
from pathlib import Path
from types import CodeType

import pytest

import monocade
import monocade_firmware
from monocade.display import art
from monocade.input import DOWN, LEFT, MENU, RIGHT, UP, A, B
from monocade.rng import Random
from monocade_emulator.machine.machine import Machine
from monocade_tools.check.probes import stack
from tests.modes import MODES, game_for
from tests.monkey import Monkey

_ON_A_BOARD = tuple(str(Path(p.__file__).parent) for p in (monocade, monocade_firmware))
# For code.py, `run` and `Loop.run`, and the arguments that a board copies for some calls. On a
# simulated board those come to between 200 and 280 bytes, and the rest is a margin.
_UNSEEN = 360
_PRESSES = (DOWN,) * 5 + (RIGHT,) * 4 + (A,) * 3 + (UP, LEFT, B, MENU)


@cache
def _frame_sizes(path):
    """Return the bytes that each function in a file takes on a board, by its line and name."""
    if not path.startswith(_ON_A_BOARD) or path == art.__file__:  # `flash` parses the art.
        return {}
    source = Path(path).read_text()
    codes = [compile(source, path, "exec")]
    stack.measure(codes[0], source)
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    return {(code.co_firstlineno, code.co_name): stack._sizes[id(code)] for code in codes}


class Depth:
    """Follows the calls made within it, and keeps the deepest."""

    def __init__(self):
        self.most = 0
        self.calls = []
        self._open = [(_UNSEEN, "")]

    def __enter__(self):
        sys.setprofile(self._follow)
        return self

    def __exit__(self, *error):
        sys.setprofile(None)

    def _follow(self, frame, event, _):
        if event == "call":
            code = frame.f_code
            size = _frame_sizes(code.co_filename).get((code.co_firstlineno, code.co_name), 0)
            used = self._open[-1][0] + size
            self._open.append((used, size and f"{code.co_qualname} {size}"))
            if used > self.most:
                self.most = used
                self.calls = [name for _, name in self._open if name]
        elif event == "return" and len(self._open) > 1:
            self._open.pop()


def _browse(machine, seed, presses):
    """Press quickly, so as to go through many menus and choices."""
    random = Random(seed)
    for _ in range(presses):
        button = _PRESSES[random.below(len(_PRESSES))]
        for down in (True, False):
            machine.set_button(button, down)
            machine.tick()
        assert not machine.hardware.crash


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
def test_each_mode_and_the_menus_after_it_fit(seed, mode):
    machine = Machine(storage=bytearray(b"\xff" * 4096), seed=seed)
    monkey = Monkey(seed, mouse=False)
    shell = machine.shell
    name, choices = game_for(mode, monkey)
    with Depth() as depth:
        shell.try_start(name, choices)
        for _ in range(400):
            monkey.act(shell.keys, machine.set_button)
            machine.tick()
        for visit in range(6):
            shell.open(name)
            _browse(machine, 10 * seed + visit, 60)
    assert 1000 < depth.most <= stack.STACK_ON_9, depth.calls


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(MODES)))
def test_each_mode_fits_when_it_is_redrawn_after_an_erase_or_a_loose_wire(seed, mode):
    machine = Machine(storage=bytearray(b"\xff" * 4096), seed=seed)
    shell = machine.shell
    shell.saves.always_erases = True
    shell.try_start(*game_for(mode, Monkey(seed, mouse=False)))
    machine.tick()
    with Depth() as depth:
        for plugged in (True, False):
            _browse(machine, seed, 3)
            shell.saves.write("console/test", bytes([plugged]))
            if not plugged:
                machine.hardware.bus.unplug()
            for tick in range(120):
                machine.hardware.bus.plugged |= tick == 60
                machine.tick()
    assert 1000 < depth.most <= stack.STACK_ON_9, depth.calls
