"""Roughly how much of a board's heap a running game takes: its code, its data and the kit."""

import ast
import sys
from array import array
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType

from monocade.game import Game
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.machine import Machine
from monocade_firmware.library import RESERVE
from monocade_tools.build import art, compiler
from monocade_tools.check.importing import PACKAGE
from monocade_tools.estimate.prices import calibrated
from monocade_tools.estimate.tally import BLOCK, SMALL_INT, Tally, table_size
from monocade_tools.source.bundle import Bundle
from monocade_tools.source.names import PUBLIC_MODULES

# What is free when code.py starts: on a Pico, and on the smallest board that the console supports.
PICO = 162_000
SMALLEST = 140_000
# These start with 151 kB, but their screen, inputs and sound take the difference.
SMALL_PROFILES = {"pybadge", "pygamer"}
MOST = 400_000  # Counting a game's data stops at so many bytes, to save time.
# The modules that can come with a game, each with a pattern in the source of one that needs it.
KIT = {"monocade.screen": "", "monocade.display.art": "FLIP|flip|frames|pose|set_tile"}
KIT |= {name: name.removeprefix("monocade.") for name in PUBLIC_MODULES if name not in KIT}
_UNUSABLE = 5_000  # Holes in the heap, and the ends of its areas.
OUTSIDE = 8_000  # Free RAM that CircuitPython adds to the heap only when the heap is full.
_INTERNED = 10  # The compiler keeps text up to this length among the names.


@dataclass(frozen=True)
class Heap:
    """In bytes."""

    code: int
    data: int
    kit: int
    largest: str  # The name that holds most of the data.
    place: tuple[Path, int]  # Where that is first set, unless the code takes more.

    @property
    def total(self) -> int:
        return self.code + self.data + self.kit


def room(board: int) -> int:
    """Return what the console leaves for a game on a board that starts with so many bytes."""
    return board - calibrated("bytes")["console"] - RESERVE - _UNUSABLE


def bytecode_size(bundle: Bundle) -> int:
    """Leave out long texts and art, which count as data if they are kept."""
    size = 0
    for module in bundle.modules.values():
        source = art.packed_module(bundle, module)
        size += len(compiler.bytecode("game.py", source))
        nodes = list(ast.walk(ast.parse(source)))
        unused = {node.value for node in nodes if isinstance(node, ast.Expr)}
        values = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in unused)
        size -= sum(
            len(v) for v in set(values) if isinstance(v, str | bytes) and len(v) > _INTERNED
        )
    return size


class Scales:
    """Keeps the most that a user's game has been seen to hold, and tells the meter what is free."""

    def __init__(self, bundle: Bundle | None, machine: Machine, tally: Tally) -> None:
        self.heap: Heap | None = None
        self._machine = machine
        self._tally = tally
        self._bundle = bundle
        self._code = self._kit = 0
        if bundle and machine.game:
            sizes = calibrated("bytes")
            used = (name for name, sign in KIT.items() if bundle.mentions(sign))
            self._kit = sum(sizes[name] for name in used)
            with suppress(CommandError, SyntaxError):  # That is a finding of its own.
                self._code = bytecode_size(bundle) * sizes["100 bytes of bytecode"] // 100

    def weigh(self) -> None:
        game, sizes = self._machine.game, calibrated("bytes")
        if not (self._bundle and game):
            return
        data = data_of(game)
        total = sum(data.values())
        if not self.heap or total > self.heap.data:
            largest = max(data, key=data.__getitem__)
            place = _place_of(largest if total > self._code else "", self._bundle)
            self.heap = Heap(self._code, total, self._kit, largest, place)
        # Speed is estimated for the chip of the calibration, and as if the game fitted it.
        free = sizes["chip"] - sizes["console"] - self._code - self._kit - total
        usable = [max(size - OUTSIDE, RESERVE // 2) for size in (sizes["free for garbage"], free)]
        self._tally.garbage = self._tally.prices["garbage"] * usable[0] // usable[1]


def _place_of(name: str, bundle: Bundle) -> tuple[Path, int]:
    places = (
        (module.path, node.lineno)
        for module in bundle.modules.values()
        for node in module.nodes
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node) == name
    )
    return min(places, default=(bundle.main.path, 1))


def data_of(game: Game) -> dict[str, int]:
    """Return the bytes that each of a game's globals and attributes holds on a board."""
    package = ".".join(type(game).__module__.split(".")[:2]) + "."
    modules = [m for name, m in list(sys.modules.items()) if f"{name}.".startswith(package)]
    named = [pair for m in modules for pair in vars(m).items() if not pair[0].startswith("__")]
    named += [(f"self.{name}", value) for name, value in vars(game).items()]
    seen = {id(game)}
    sizes: dict[str, int] = {}
    total = 0
    for name, value in named:
        waiting = [value]
        while waiting and total < MOST:
            value = waiting.pop()
            if id(value) not in seen:
                seen.add(id(value))
                total += (size := _size(value))
                sizes[name] = sizes.get(name, 0) + size
                waiting += _held(value)
    return sizes


def _blocks(size: int) -> int:
    return -(-size // BLOCK) * BLOCK


def _size(value: object) -> int:
    """See the structs in CircuitPython's py/obj*.h."""
    match value:
        case int():
            is_small = -SMALL_INT <= value < SMALL_INT
            return 0 if is_small else BLOCK + _blocks(value.bit_length() // 8)
        case str() if len(value) <= 1:
            return 0
        case str() | bytes() | bytearray():
            return BLOCK + _blocks(len(value) + 1)
        case array():
            return BLOCK + _blocks(len(value) * min(value.itemsize, 4))
        case tuple():
            return _blocks(8 + 4 * len(value)) if value else 0
        case list():  # One that grew by `append` has doubled each time, and is not exact here.
            is_exact = value.__sizeof__() == [None].__sizeof__() + 8 * (len(value) - 1)
            slots = len(value) if is_exact else 1 << (len(value) - 1).bit_length()
            return BLOCK + _blocks(4 * max(4, slots))
        case deque():
            return 2 * BLOCK + _blocks(4 * (value.maxlen or len(value)))
        case set() | frozenset():
            return BLOCK + _blocks(4 * table_size(len(value)))
        case dict():
            return BLOCK + _blocks(8 * table_size(len(value)))
        case None | float() | type() | ModuleType() | FunctionType() | CodeType():
            return 0
    return BLOCK + _blocks(8 * table_size(len(getattr(value, "__dict__", ()))))


def _held(value: object) -> Iterator[object]:
    match value:
        case dict():
            yield from (*value, *value.values())
        case tuple() | list() | deque() | set() | frozenset():
            yield from (item for item in value if type(item) is not int or item >= SMALL_INT)
        case memoryview():
            yield value.obj
        case FunctionType() | type() if not value.__module__.startswith(PACKAGE):
            return
        case FunctionType():
            yield value.__code__
        case CodeType():  # Its names and short texts are part of the bytecode.
            texts = (c for c in value.co_consts[1:] if isinstance(c, str | bytes))
            yield from (text for text in texts if len(text) > _INTERNED)
        case type():
            yield from (member for name, member in vars(value).items() if name != "__doc__")
        case MethodType() | ModuleType():
            return
        case _ if type(value).__module__.startswith(("monocade.", PACKAGE)):
            yield from getattr(value, "__dict__", {}).values()
