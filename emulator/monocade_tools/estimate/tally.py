"""The running total that metered code adds to, and the costs that depend on types and lengths."""

from array import array
from collections import Counter, OrderedDict, deque
from functools import cache
from types import ModuleType
from typing import Any

from monocade_tools.estimate.prices import Prices

Line = tuple[str, int] | None  # A game's file and line, or None within the console's own work.

TICK, DRAW, BUS, DESKTOP = "tick", "draw", "bus", "desktop"
BLOCK = 16  # The heap's unit, in bytes.
SMALL_INT = 1 << 30
_TEXTS = (str, bytes, bytearray)
_BUFFERS = (bytes, bytearray, memoryview, array)
_ROWS = (list, tuple, deque)
_TABLES = (dict, set, frozenset, OrderedDict)
_BUILT_IN = frozenset((*_TEXTS, *_BUFFERS, *_ROWS, *_TABLES, int, range))
_PAIRS: tuple[type, ...] = (enumerate, zip, type({}.items()))
# What a built-in type's method does for each of its owner's items.
_SCANS = {"index": "find", "remove": "find", "count": "find", "sort": "sort"}
_KEYED = ("get", "add", "discard", "remove", "pop", "setdefault")
_TABLE_SIZES = (0, 2, 4, 6, 8, 10, 12, 17, 23, 29, 37, 47, 59, 73, 97, 127, 167, 223, 293, 389, 521)


class Tally:
    """The methods that take a value return it, so that they can stand within an expression."""

    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.garbage = prices["garbage"]  # It is more when less of the heap is free.
        self.ns = 0  # Not yet booked.
        self._booked: dict[str, Counter[Line]] = {p: Counter() for p in (TICK, DRAW, BUS, DESKTOP)}
        self._part = self._booked[TICK]
        self._line: Line = None
        self._outer: list[tuple[Counter[Line], Line]] = []
        self._lookups: dict[tuple[type, str, int], int] = {}
        self._needle: object = None

    def take(self) -> dict[str, Counter[Line]]:
        """Return what each part has spent on each line, and start again."""
        self.at(None, 0)
        booked, self._booked = self._booked, {part: Counter() for part in self._booked}
        self._part = self._booked[TICK]
        self._outer.clear()
        return booked

    def add(self, ns: int) -> None:
        self.ns += ns

    def at(self, line: Line, ns: int) -> None:
        self._part[self._line] += self.ns
        self._line = line
        self.ns = ns

    def back(self, value: Any, line: Line) -> Any:
        """Return to a line after a call, which may have gone through others."""
        if line is not self._line:
            self.at(line, 0)
        return value

    def enter(self, part: str) -> None:
        self._outer.append((self._part, self._line))
        self.at(None, 0)
        self._part = self._booked[part]

    def leave(self) -> None:
        self.at(None, 0)
        if self._outer:
            self._part, self._line = self._outer.pop()

    def member(self, owner: Any, name: str, is_called: bool) -> Any:
        """Charge for an attribute. A miss in the instance goes on through its classes."""
        kind = type(owner)
        prices = self.prices
        if kind in _BUILT_IN:
            self.ns += prices["native_method"]
            if name in _SCANS and kind in _ROWS:
                self.ns += prices[_SCANS[name]] * _work(_SCANS[name], len(owner))
            elif name in _KEYED and kind in _TABLES:
                self._keyed(owner)
        elif kind is ModuleType or isinstance(owner, type):
            self.ns += prices["shared_member"]
        else:
            members = owner.__dict__ if kind.__dictoffset__ else ()
            if name in members:
                self.ns += prices["own_method" if is_called else "attribute"]
                return owner
            key = kind, name, len(members)
            if key not in self._lookups:
                self._lookups[key] = self._lookup(*key)
            self.ns += self._lookups[key]
        return owner

    def indexed(self, items: Any) -> Any:
        kind = type(items)
        if kind is list or kind is tuple:
            self.ns += self.prices["item"]
        elif kind in _TABLES:
            self._keyed(items)
        else:
            self.ns += self.prices["char" if kind is str else "byte"]
        return items

    def looped(self, items: Any) -> Any:
        return self._paired(items) if type(items) in _PAIRS else items

    def made(self, value: Any) -> Any:
        """Charge for allocating and filling the result of an operation."""
        kind = type(value)
        if kind is int:
            if not -SMALL_INT <= value < SMALL_INT:
                self.ns += self.prices["long_int"] + 4 * self.garbage
        elif kind is memoryview:
            self.ns += self.prices["allocate"] + self.garbage
        elif kind in _BUILT_IN and kind is not range:
            size = len(value) * (1 if kind in _TEXTS else 4)
            blocks = 2 + size // BLOCK
            prices = self.prices
            self.ns += prices["text" if kind is str else "sequence"] + size * prices["copy"]
            self.ns += blocks * self.garbage + (size >= BLOCK and prices["room"])
        return value

    def stored(self, value: Any) -> Any:
        if type(value) in _BUFFERS:
            self.ns += self.prices["slice_store"] + len(value) * self.prices["copy"]
        return value

    def compared(self, value: Any) -> Any:
        kind = type(value)
        if kind in _BUFFERS:
            self.ns += self.prices["compare_buffers"] + len(value) * self.prices["compare_byte"]
        elif kind in _ROWS:
            self.ns += self.prices["compare_rows"]
        return value

    def sought(self, value: Any) -> Any:
        self._needle = value
        return value

    def searched(self, items: Any) -> Any:
        kind, needle, prices = type(items), self._needle, self.prices
        if kind in _ROWS:
            # Only a plain value is looked for twice, as a game's `__eq__` may do anything.
            found = type(needle) in (int, str, tuple) and needle in items
            each = prices["search"] + (type(needle) in _ROWS and prices["search_rows"])
            self.ns += prices["loop"] + each * (items.index(needle) + 1 if found else len(items))
        elif kind in _TABLES:
            self._keyed(items)
        elif kind in _TEXTS:
            self.ns += prices["compare_buffers"] + len(items) * prices["compare_byte"]
        return items

    def through(self, items: Any, operation: str) -> Any:
        """Charge for a built-in function that goes through its argument."""
        if type(items) in _BUILT_IN and type(items) is not int:
            is_copied = operation == "collect" and type(items) in _BUFFERS
            self.ns += 0 if is_copied else self.prices[operation] * _work(operation, len(items))
        return items

    def _keyed(self, table: Any) -> None:
        """A board hashes a tuple by adding up its items, so a grid's cells nearly all collide."""
        self.ns += self.prices["key"]
        if type(next(iter(table), None)) is tuple:
            self.ns += self.prices["hash"] + len(table) * self.prices["collision"]

    def _paired(self, pairs: Any) -> Any:
        for pair in pairs:
            self.ns += self.prices["pair"] + self.garbage
            yield pair

    def _lookup(self, kind: type, name: str, members: int) -> int:
        classes = kind.__mro__[:-1]
        depth = next((n for n, base in enumerate(classes) if name in vars(base)), len(classes))
        prices = self.prices
        return prices["class_member"] + depth * prices["base"] + _misses(members) * prices["miss"]


def _work(operation: str, length: int) -> int:
    return length * (length.bit_length() if operation == "sort" else 1)


@cache
def _misses(members: int) -> int:
    """Return the slots looked at, on average, for a name that an instance does not have.

    A table grows only when it is full, and is probed linearly: see py/map.c.
    """
    size = table_size(members)
    total = term = 1.0
    for k in range(1, members + 1):
        term *= (members - k + 1) / size
        total += (k + 1) * term
    return min(members, round((1 + total) / 2))


def table_size(members: int) -> int:
    return next((size for size in _TABLE_SIZES if size >= members), members * 5 // 4)
