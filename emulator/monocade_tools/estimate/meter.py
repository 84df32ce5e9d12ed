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
from monocade_tools.build.constants import written_out
from monocade_tools.check.importing import PACKAGE
from monocade_tools.check.probes import probed, stack
from monocade_tools.check.probes.rewrite import rewrite
from monocade_tools.estimate import flash_cache
from monocade_tools.estimate.ledger import BUS, DRAW, TICK, TURN, Line
from monocade_tools.estimate.operations import Source, charges_for
from monocade_tools.estimate.prices import NS, WEIGHTS
from monocade_tools.estimate.rewrite import TALLY, add_charges
from monocade_tools.estimate.sending import Wire
from monocade_tools.estimate.tally import Tally
from monocade_tools.source.bundle import Bundle

_METERED = ("monocade.", "monocade_firmware.", PACKAGE)
_GAMES = ("monocade.games.", PACKAGE)
_NS_IN_MS = 1_000_000

Twins = dict[CodeType, CodeType]  # The metered code for each function's own.

_latest: dict[str, tuple[str, Twins]] = {}  # For each file's source, as compiling is slow.


@dataclass(frozen=True)
class Load:
    """What a turn of the loop with one tick takes on a board, in ms."""

    tick_ms: float  # The game's tick and the console's.
    draw_ms: float
    bus_ms: float  # Finding what has changed, and sending it or setting it going.
    lines: Counter[Line]  # In ns, with the calls of the console that each makes.
    is_steady: bool = True  # A board owes no ticks for a change of scene.
    turn_ms: float = 0.0  # The loop's own work.
    background_ms: float = 0.0  # For which the frame is on the wire, while the board goes on.

    @property
    def ms(self) -> float:
        return self.turn_ms + self.tick_ms + self.draw_ms + self.bus_ms


class Meter:
    """Call `before_tick` and `after_tick` around each tick, and `stop` to restore the code."""

    def __init__(self, machine: Machine) -> None:
        self.tally = Tally()
        self.scarcity = 1.0  # How much more often than in the calibration the heap is collected.
        self.counts: dict[str, dict[str, int]] = {}  # The last tick's operations, in each part.
        self._console = machine.shell
        self._scene: object = None  # On show before the tick, unless it was yet to be drawn.
        self._wire = Wire(machine)
        self._twins: dict[str, Twins] = {}  # By file, as code in two files can be equal.
        self._modules: WeakKeyDictionary[ModuleType, None] = WeakKeyDictionary()
        self._bundles: WeakKeyDictionary[ModuleType, Bundle] = WeakKeyDictionary()
        self._newest: tuple[int, object] | None = None

    def before_tick(self) -> None:
        for _ in self.preparing():
            pass
        self.tally.take()  # Drop what the desktop ran between ticks.
        self.tally.next_tick()
        self._scene = None if self._console.new_scene else self._console.scene
        self._wire.before_tick()

    def after_tick(self) -> Load:
        spent = self.tally.take()
        weights = {part: booked.total() for part, booked in spent.items()}
        sending = self._wire.after_tick(weights)
        weights[BUS] = sending.weight
        ns = {part: self._priced(part, weights[part]) for part in (TURN, TICK, DRAW, BUS)}
        lines: Counter[Line] = Counter()
        for part in (TICK, DRAW):
            scale = ns[part] / (weights[part] & NS or 1)
            lines.update({line: round((w & NS) * scale) for line, w in spent[part].items() if line})
        turn, tick, draw, bus = (ns[part] / _NS_IN_MS for part in (TURN, TICK, DRAW, BUS))
        is_steady = self._scene is self._console.scene
        return Load(tick, draw, bus, lines, is_steady, turn, sending.background_ms)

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

    def _priced(self, part: str, weight: int) -> int:
        """Return the ns, with the collections and the cache misses that the work brings."""
        counts = self.counts[part] = WEIGHTS.counts(weight)
        blocks = counts.get("garbage", 0)
        ns = (weight & NS) + round(blocks * (self.scarcity - 1) * (WEIGHTS["garbage"] & NS))
        return ns + flash_cache.misses(counts, ns) * flash_cache.MISS_NS

    def _compile(self, module: ModuleType) -> None:
        """Compile a module's metered code. A function edited since its import stays unmetered."""
        file = getattr(module, "__file__", None) or ""
        with suppress(CommandError, SyntaxError, ValueError, RecursionError):
            source = read_source(Path(file))
            if file not in _latest or _latest[file][0] != source:
                numbers = self._numbers(module, Path(file))
                _latest[file] = source, _twins_of(module, file, source, numbers)
            self._twins.setdefault(file, {}).update(_latest[file][1])

    def _numbers(self, module: ModuleType, file: Path) -> set[tuple[int, int]]:
        """Return the place of each name in a user's module that `flash` replaces by its number."""
        game = sys.modules.get(".".join(module.__name__.split(".")[:2]))
        if not (game and module.__name__.startswith(PACKAGE)):
            return set()
        if game not in self._bundles:
            self._bundles[game] = Bundle(
                Path(game.__path__[0]) if hasattr(game, "__path__") else file
            )
        bundle = self._bundles[game]
        names = written_out(bundle, bundle.modules[file]) if file in bundle.modules else ()
        return {(name.lineno, name.col_offset) for name in names}


def _twins_of(module: ModuleType, file: str, source: str, numbers: set[tuple[int, int]]) -> Twins:
    tree = ast.parse(source)
    is_users = module.__name__.startswith(PACKAGE)
    game_file = file if module.__name__.startswith(_GAMES) else None
    charges = charges_for(tree, Source(vars(module), not is_users, game_file, numbers))
    if is_users:  # Its probes stay, and the charges were planned without them.
        plain = probed(source, Path(file), print)[0]
        rewrite(tree)
    else:
        plain = compile(source, file, "exec", dont_inherit=True)
    add_charges(tree, charges)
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
