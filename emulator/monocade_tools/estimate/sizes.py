"""The bytes that values take on a board's heap."""

import sys
from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType, MethodType, ModuleType

from monocade_tools.check.homes import home_of
from monocade_tools.check.importing import PACKAGE
from monocade_tools.estimate.tables import table_size
from monocade_tools.estimate.tally import BLOCK, SMALL_INT

MOST = 400_000  # Weighing stops at so many bytes, to save time.

Text = str | bytes


class Weigher:
    """Counts each object once. `texts` are constants in the code, which a board keeps for good."""

    def __init__(self, texts: Iterable[Text], *left_out: object) -> None:
        self.total = 0
        self._texts = frozenset(texts)
        self._met: set[Text] = set()
        self._seen = set(map(id, left_out))

    def weigh(self, *values: object) -> int:
        before, waiting = self.total, list(values)
        while waiting and self.total < MOST:
            value = waiting.pop()
            if id(value) in self._seen:
                continue
            self._seen.add(id(value))
            if isinstance(value, Text) and value in self._texts:
                if value in self._met:
                    continue
                self._met.add(value)
            self.total += _size(value)
            waiting += _held(value)
        return self.total - before

    def weigh_other_texts(self) -> int:
        return self.weigh(*self._texts - self._met)


def modules_of(package: str) -> list[ModuleType]:
    """Return those of a game's modules that are loaded."""
    return [m for name, m in list(sys.modules.items()) if f"{name}.".startswith(f"{package}.")]


def globals_of(package: str) -> list[tuple[str, object]]:
    named = (pair for module in modules_of(package) for pair in vars(module).items())
    return [(name, value) for name, value in named if not name.startswith("__")]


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
        case type() if home_of(value).startswith(PACKAGE):
            yield from (member for name, member in vars(value).items() if not name.startswith("__"))
        case type() | FunctionType() | MethodType() | ModuleType():
            return
        case _ if home_of(type(value)).startswith(("monocade.", PACKAGE)):
            yield from getattr(value, "__dict__", {}).values()
