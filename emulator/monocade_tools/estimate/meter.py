"""Meters the console and a game as they run, by giving their functions code that counts."""

import ast
import gc
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from weakref import WeakKeyDictionary

from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_source
from monocade_emulator.machine.machine import Machine
from monocade_tools.check.importing import PACKAGE
from monocade_tools.check.probes import probed, stack
from monocade_tools.check.probes.rewrite import rewrite
from monocade_tools.estimate.operations import charges_for
from monocade_tools.estimate.prices import Prices, calibrated
from monocade_tools.estimate.rewrite import TALLY, add_charges
from monocade_tools.estimate.tally import BUS, DRAW, TICK, Line, Tally

_METERED = ("monocade.", "monocade_firmware.", PACKAGE)
_GAMES = ("monocade.games.", PACKAGE)
_NS_IN_MS = 1_000_000

Twins = dict[CodeType, CodeType]  # The metered code for each function's own.

_latest: dict[str, tuple[tuple[str, Prices], Twins]] = {}  # For each file, as compiling is slow.


@dataclass(frozen=True)
class Load:
    """What one turn of the loop takes on a board, in ms."""

    tick_ms: float  # The game's tick and the console's.
    draw_ms: float
    bus_ms: float  # Finding what has changed, and sending it.
    lines: Counter[Line]  # In ns, with the calls of the console that each makes.
    is_steady: bool = True  # A board owes no ticks for a change of scene.

    @property
    def ms(self) -> float:
        return self.tick_ms + self.draw_ms + self.bus_ms


class Meter:
    """Call `before_tick` and `after_tick` around each tick, and `stop` to restore the code."""

    def __init__(self, machine: Machine, prices: Prices | None = None) -> None:
        self.tally = Tally(calibrated("nanoseconds") if prices is None else prices)
        self._console = machine.shell
        self._scene: object = None  # On show before the tick, unless it was yet to be drawn.
        self._bus = machine.hardware.bus
        self._sent = self._transfers = 0
        self._twins: dict[str, Twins] = {}  # By file, as code in two files can be equal.
        self._modules: WeakKeyDictionary[ModuleType, None] = WeakKeyDictionary()
        self._newest: tuple[int, object] | None = None

    def before_tick(self) -> None:
        for _ in self.preparing():
            pass
        self.tally.take()  # Drop what the desktop ran between ticks.
        self._scene = None if self._console.new_scene else self._console.scene
        self._sent, self._transfers = self._bus.bytes_sent, self._bus.transfers

    def after_tick(self) -> Load:
        spent = self.tally.take()
        tick, draw, bus = (spent[part].total() / _NS_IN_MS for part in (TICK, DRAW, BUS))
        transfers = (self._bus.transfers - self._transfers) * self.tally.prices["transfer"]
        bus += self._bus.wire_ms(self._bus.bytes_sent - self._sent) + transfers / _NS_IN_MS
        lines = spent[TICK] + spent[DRAW]
        del lines[None]
        return Load(tick, draw, bus, lines, self._scene is self._console.scene)

    def preparing(self) -> Iterator[ModuleType]:
        """Meter what has been imported since the last call, yielding after each module."""
        newest = len(sys.modules), next(reversed(sys.modules.values()))
        if newest == self._newest:
            return
        for name, module in list(sys.modules.items()):
            if name.startswith(_METERED) and module not in self._modules:
                self._modules[module] = None
                vars(module)[TALLY] = self.tally
                self._compile(module)
                yield module
        self._newest = newest
        _exchange(self._twins)

    def stop(self) -> None:
        twins = self._twins.items()
        _exchange({file: {new: old for old, new in pairs.items()} for file, pairs in twins})
        self._newest = None

    def _compile(self, module: ModuleType) -> None:
        """Compile a module's metered code. A function edited since its import stays unmetered."""
        file, prices = getattr(module, "__file__", None) or "", self.tally.prices
        with suppress(CommandError, SyntaxError, ValueError, RecursionError):
            made_of = read_source(Path(file)), prices
            old_source, old_prices = _latest[file][0] if file in _latest else ("", None)
            if old_prices is not prices or old_source != made_of[0]:
                _latest[file] = made_of, _twins_of(module, file, *made_of)
            self._twins.setdefault(file, {}).update(_latest[file][1])


def _twins_of(module: ModuleType, file: str, source: str, prices: Prices) -> Twins:
    tree = ast.parse(source)
    is_users = module.__name__.startswith(PACKAGE)
    game_file = file if module.__name__.startswith(_GAMES) else None
    charges = charges_for(tree, vars(module), not is_users, game_file)
    if is_users:  # Its probes stay, and the charges were planned without them.
        plain = probed(source, Path(file), print)[0]
        rewrite(tree)
    else:
        plain = compile(source, file, "exec", dont_inherit=True)
    add_charges(tree, charges, prices)
    metered = compile(tree, file, "exec", dont_inherit=True)
    if is_users:
        stack.measure(metered, source)
    return dict(_pairs(plain, metered))


def _pairs(plain: CodeType, metered: CodeType) -> Iterator[tuple[CodeType, CodeType]]:
    inner = ([c for c in code.co_consts if isinstance(c, CodeType)] for code in (plain, metered))
    for old, new in zip(*inner, strict=False):
        if (old.co_qualname, old.co_freevars) == (new.co_qualname, new.co_freevars):
            yield old, new
            yield from _pairs(old, new)


def _exchange(twins: dict[str, Twins]) -> None:
    for function in gc.get_objects():
        if type(function) is FunctionType and TALLY in function.__globals__:
            code = function.__code__
            function.__code__ = twins.get(code.co_filename, {}).get(code, code)
