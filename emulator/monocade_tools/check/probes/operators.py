"""Operators, slices and formats that a board refuses, or that give something else there."""

import re
from array import array
from collections import deque
from types import UnionType
from typing import Any

from monocade_tools.check.findings import Difference, differs, fails, fails_on_9
from monocade_tools.check.members import VIEWS
from monocade_tools.check.probes.order import is_unordered

BUFFERS = (bytearray, array, memoryview)
SEQUENCES = frozenset((*BUFFERS, bytes, str, tuple, list, deque))
UNEQUAL = frozenset((*VIEWS, range, deque, array))


def _named(value: object) -> str:
    name = type(value).__name__
    return name if name == "bytes" else f"an {name}" if name == "array" else f"a {name}"


def another_order(kind: str) -> str:
    cure = "keep a list" if kind == "set" else "make it an OrderedDict from a list of pairs"
    return (
        f"the board goes through a {kind} in another order; write sorted(...) around it, or {cure}"
    )


def alike(one: object, other: object) -> bool:
    """Compare without running a game's own `__eq__`."""
    if isinstance(one, tuple | list) and isinstance(other, tuple | list):
        return len(one) == len(other) and all(map(alike, one, other))
    return one is other or (isinstance(one, int | str | bytes | bytearray) and one == other)


def searched(items: object, item: object) -> Difference | None:
    if type(items) in BUFFERS and isinstance(item, int):
        cure = "bytes([value]) in items" if type(items) is bytearray else "value in list(items)"
        return fails(f"CircuitPython cannot look for a number in {_named(items)}; write {cure}")
    return None


def read(items: object, index: object) -> Difference | None:
    if _has_step(index) and type(items) is not list:
        return fails(
            f"CircuitPython cannot slice {_named(items)} with a step; "
            "slice list(items), or use reversed() or a range"
        )
    return None


def stored(items: Any, index: object, value: Any) -> Difference | None:
    if not isinstance(index, slice):
        return None
    if _has_step(index):
        return fails("CircuitPython cannot assign to a slice with a step; use a loop")
    if type(items) is list:
        fits, cure = isinstance(value, list | tuple), "list(...)"
    else:
        fits = isinstance(value, (bytes, *BUFFERS)) and _width(value) == _width(items)
        cure = "bytes(...)"
    if fits:
        return None
    into = f"{_named(value)} to a slice of {_named(items)}"
    return fails(f"CircuitPython cannot assign {into}; write {cure} around it")


def deleted(items: object, index: object) -> Difference | None:
    if type(items) is list:
        step = "CircuitPython cannot delete a slice with a step; build a new list"
        return fails(step) if _has_step(index) else None
    cure = "use a list" if type(items) is deque else "write items[start:end] = items[:0]"
    return fails(f"CircuitPython cannot delete from {_named(items)}; {cure}")


def compared(one: Any, other: Any) -> Difference | None:
    if type(one) is array:
        if type(other) is array and one.typecode != other.typecode:
            return fails("CircuitPython cannot compare arrays of two types; compare list() of each")
    elif one is not other and type(other) in (type(one), set, frozenset) and one == other:
        cure = "set" if type(one) in VIEWS else "list"
        return differs(f"{_named(one)} equals only itself on the board; compare {cure}() of each")
    return None


def multiplier(value: object) -> Difference | None:
    if type(value) in BUFFERS:
        return fails(f"CircuitPython cannot multiply by {_named(value)}; write items * count")
    return None


def set_operand(value: object) -> Difference | None:
    if type(value) in VIEWS:
        return fails("keys() and items() are not sets on the board; write set(...) around them")
    return None


def joined(value: object) -> Difference | None:
    """Judge the result of `|`."""
    if isinstance(value, UnionType):
        cure = "write a tuple of them, or keep it to annotations"
        return fails(f"CircuitPython cannot join types with |; {cure}")
    return None


def tested(value: Any) -> Difference | None:
    if type(value) in VIEWS and not value:
        return differs("an empty dict's view is true on CircuitPython 9; test the dict itself")
    return None


def shown(value: object, spec: str = "") -> Difference | None:
    """Judge a value that is turned into text."""
    if re.search(r"_[a-zA-Z]?$", spec):
        return fails_on_9("CircuitPython 9 has no _ in a format; group digits with a comma")
    if re.search(r"(?<!\d)0\d+,", spec):
        return differs("CircuitPython 9 puts no commas among leading zeros; pad with spaces")
    if isinstance(value, str) and not value.isascii() and re.search(r"\d", spec):
        return differs("the board pads and cuts text by its bytes; use only ASCII here")
    if is_unordered(value):
        return differs(another_order("set" if isinstance(value, set | frozenset) else "dict"))
    return None


def _has_step(index: object) -> bool:
    return isinstance(index, slice) and index.step not in (None, 1)


def _width(items: object) -> int:
    return getattr(items, "itemsize", 1)
