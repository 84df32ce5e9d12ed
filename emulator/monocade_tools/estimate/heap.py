"""Roughly how much of a board's heap a running game takes: its code, its data and the kit."""

import ast
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from monocade.game import Game, cartridge_of
from monocade_emulator.errors import CommandError
from monocade_emulator.machine.machine import Machine
from monocade_firmware.library import RESERVE
from monocade_tools.build import art, compiler
from monocade_tools.estimate.loading import Peak, peak_of
from monocade_tools.estimate.meter import Meter
from monocade_tools.estimate.prices import calibrated
from monocade_tools.estimate.sizes import Text, Weigher, globals_of, modules_of
from monocade_tools.source.bundle import Bundle, GameModule
from monocade_tools.source.names import PUBLIC_MODULES

# What is free when code.py starts: on a Pico, and on the smallest board that the console supports.
PICO = 162_000
SMALLEST = 140_000
# These start with 151 kB, but their screen, inputs and sound take the difference.
SMALL_PROFILES = {"pybadge", "pygamer"}
# The modules that can come with a game, each with a pattern in the source of one that needs it.
KIT = {"monocade.screen": "", "monocade.display.art": "FLIP|flip|frames|pose|set_tile"}
KIT["monocade.display.lines"] = r"\.line\(|triangle"
KIT |= {name: name.removeprefix("monocade.") for name in PUBLIC_MODULES if name not in KIT}
_UNUSABLE = 5_000  # Holes in the heap, and the ends of its areas.
OUTSIDE = 8_000  # Free RAM that CircuitPython adds to the heap only when the heap is full.
_INTERNED = 10  # The compiler keeps text up to this length among the names.
TEXTS = "its long texts"  # In place of a name, for those that only the code holds.


@dataclass(frozen=True)
class Heap:
    """In bytes."""

    code: int
    data: int
    kit: int
    largest: str  # The name that holds most of the data.
    place: tuple[Path, int]  # Where that is first set, unless the code takes more.
    loading: int = 0  # What it needs beyond its data, for a moment, as it is imported.
    loading_place: tuple[Path, int] | None = None

    @property
    def total(self) -> int:
        return self.code + self.data + self.kit + self.loading


def room(board: int) -> int:
    """Return what the console leaves for a game on a board that starts with so many bytes."""
    return board - calibrated("bytes")["console"] - RESERVE - _UNUSABLE


class Code(NamedTuple):
    bytecode: int  # Its size in a file, without the texts.
    texts: frozenset[Text]  # The long ones, and art. They stay for as long as the module does.

    @property
    def size(self) -> int:
        return self.bytecode + sum(map(len, self.texts))


def code_of(bundle: Bundle, module: GameModule) -> Code:
    source = art.packed_module(bundle, module)
    nodes = list(ast.walk(ast.parse(source)))
    unused = {node.value for node in nodes if isinstance(node, ast.Expr)}
    values = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in unused)
    texts = frozenset(v for v in values if isinstance(v, Text) and len(v) > _INTERNED)
    return Code(len(compiler.bytecode("game.py", source)) - sum(map(len, texts)), texts)


class Scales:
    """Keeps the most that a user's game has been seen to hold, and tells the meter what is free."""

    def __init__(self, bundle: Bundle | None, machine: Machine, meter: Meter) -> None:
        self._most: Heap | None = None
        self._machine = machine
        self._meter = meter
        self._bundle = bundle
        self._codes: dict[Path, Code] = {}
        self._kit = 0
        self._peak = Peak(0, (Path(), 1))
        if bundle and machine.game:
            used = (name for name, sign in KIT.items() if bundle.mentions(sign))
            self._kit = sum(calibrated("bytes")[name] for name in used)
            with suppress(CommandError, SyntaxError):  # That is a finding of its own.
                self._codes = {p: code_of(bundle, m) for p, m in bundle.modules.items()}
            texts = self._code(bundle, machine.game).texts
            self._peak = peak_of(bundle.path, _package_of(machine.game), texts)

    @property
    def heap(self) -> Heap | None:
        if not self._most:
            return None
        # Large blocks that come and go leave holes, which take about half as much again.
        loading = max(0, self._peak.size - self._most.data) * 3 // 2
        return replace(self._most, loading=loading, loading_place=self._peak.place)

    def weigh(self) -> None:
        game, sizes = self._machine.game, calibrated("bytes")
        if not (self._bundle and game):
            return
        bytecode, texts = self._code(self._bundle, game)
        data = data_of(game, texts)
        code, total = bytecode * sizes["100 bytes of bytecode"] // 100, sum(data.values())
        if not self._most or code + total > self._most.code + self._most.data:
            largest = max(data, key=data.__getitem__)
            place = _place_of(largest if total > code else "", self._bundle)
            self._most = Heap(code, total, self._kit, largest, place)
        # Speed is estimated for a Pico, and as if the game fitted it.
        free = PICO - sizes["console"] - code - self._kit - total
        usable = [max(size - OUTSIDE, RESERVE // 2) for size in (sizes["free for garbage"], free)]
        self._meter.scarcity = usable[0] / usable[1]

    def _code(self, bundle: Bundle, game: Game) -> Code:
        """Return all that stays, with the parts that are loaded, or else with the largest part."""
        cartridge = cartridge_of(type(game))
        declared = cartridge.setup, cartridge.controls
        menus = (name.partition(".")[0] for name in declared if isinstance(name, str))
        homes = [bundle.root.joinpath(*name.split(".")) for name in (*cartridge.parts, *menus)]
        parts = [{p for p in self._codes if p.with_suffix("").is_relative_to(h)} for h in homes]
        staying = set(self._codes).difference(*parts)
        loaded = {Path(module.__file__ or "") for module in modules_of(_package_of(game))}
        in_use = set().union(*(part for part in parts if part & loaded))
        codes = (self._joined(staying | part) for part in (in_use, *parts))
        return max(codes, key=lambda code: code.size)

    def _joined(self, paths: set[Path]) -> Code:
        codes = [self._codes[path] for path in paths]
        texts = frozenset(text for code in codes for text in code.texts)
        return Code(sum(code.bytecode for code in codes), texts)


def _place_of(name: str, bundle: Bundle) -> tuple[Path, int]:
    places = (
        (module.path, node.lineno)
        for module in bundle.modules.values()
        for node in module.nodes
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node) == name
    )
    return min(places, default=(bundle.main.path, 1))


def data_of(game: Game, texts: Iterable[Text] = ()) -> dict[str, int]:
    """Return the bytes that each of a game's globals and attributes holds on a board."""
    named = globals_of(_package_of(game))
    named += [(f"self.{name}", value) for name, value in vars(game).items()]
    weigher, sizes = Weigher(texts, game), Counter[str]()
    for name, value in named:
        sizes[name] += weigher.weigh(value)
    return {**sizes, TEXTS: weigher.weigh_other_texts()}


def _package_of(game: Game) -> str:
    return ".".join(type(game).__module__.split(".")[:2])
