"""Sums a value up in a few bytes, whatever its address, its hash and the order of its dicts."""

import marshal
from array import array
from collections import OrderedDict, deque
from hashlib import blake2b
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from monocade.display.drawing import Screen
from monocade_tools.check.homes import home_of

_PLAIN = frozenset((int, bool, str, bytes, bytearray, array, float, type(None)))
_NAMED = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)
_FORMAT = 2  # From 3 on, marshal tells equal objects from the same one.


class Digests:
    """The values must not change while it is in use. `known` has stand-ins for objects, by id."""

    def __init__(self, known: dict[int, tuple[type, int]] | None = None) -> None:
        self._known = known or {}
        self._made: dict[tuple[int, int], tuple[bytes, object]] = {}  # Each keeps its value alive.

    def __len__(self) -> int:
        return len(self._made)

    def of(self, value: Any, depth: int = 12) -> bytes:
        """A cycle ends at `depth`, which unlike a mark does not depend on what is met first."""
        if type(value) in _PLAIN:
            return marshal.dumps(value, _FORMAT)
        if (key := (id(value), depth)) not in self._made:
            parts = type(value).__name__, self._parts(value, depth - 1) if depth else None
            self._made[key] = blake2b(marshal.dumps(parts, _FORMAT), digest_size=8).digest(), value
        return self._made[key][0]

    def _parts(self, value: Any, depth: int) -> Any:
        kind, number = self._known.get(id(value), (None, 0))
        if kind is type(value):
            return number
        if isinstance(value, _NAMED):
            return value.__name__
        if isinstance(value, memoryview):
            return value.tobytes()
        if isinstance(value, Screen):  # It notes the order of drawing. The picture is compared.
            return None
        if type(value) in (list, tuple) and _PLAIN.issuperset(map(type, value)):
            return value
        # The kit leaves its caches out of its state. A game's own methods are never run.
        owner: Any = type(value) if home_of(type(value)).startswith("monocade.") else object
        return self._items(value, depth), self.of(owner.__getstate__(value), depth)

    def _items(self, value: Any, depth: int) -> list[bytes]:
        if isinstance(value, dict):
            is_ordered = isinstance(value, OrderedDict)
            pairs = OrderedDict.items(value) if is_ordered else dict.items(value)  # type: ignore[arg-type]
            found = [self.of(key, depth) + self.of(item, depth) for key, item in pairs]
            return found if is_ordered else sorted(found)
        for kind in (list, tuple, deque, bytearray, set, frozenset):
            if isinstance(value, kind):
                found = [self.of(item, depth) for item in kind.__iter__(value)]  # type: ignore[arg-type]
                return sorted(found) if kind in (set, frozenset) else found
        return []
