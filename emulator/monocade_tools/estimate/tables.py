"""How a board lays out a hash table: it grows only when it is full, and is probed linearly.

See py/map.c and py/qstr.c in CircuitPython.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

_SIZES = (0, 2, 4, 6, 8, 10, 12, 17, 23, 29, 37, 47, 59, 73, 97, 127, 167, 223, 293, 389, 521)

Slots = tuple[str | None, ...]


def table_size(members: int) -> int:
    return next((size for size in _SIZES if size >= members), members * 5 // 4)


@lru_cache(maxsize=1024)
def laid_out(names: tuple[str, ...], size: int = 0) -> Slots:
    """Return the table that these names make, if they are added in order to one of this size."""
    slots: list[str | None] = [None] * size
    for count, name in enumerate(names):
        if count == len(slots):
            slots = _filled([None] * table_size(count + 1), filter(None, slots))
        _filled(slots, [name])
    return tuple(slots)


def probe(slots: Slots | list[str | None], name: str) -> tuple[int, int]:
    """Return how many slots a search for the name looks at, and the one at which it ends."""
    size, first = len(slots), _hash(name)
    for step in range(size):
        if slots[(first + step) % size] in (name, None):
            return step + 1, (first + step) % size
    return size, 0


@cache
def mean_probes(members: int) -> int:
    """Return the slots looked at, on average, for a key that a table does not have."""
    size = table_size(members)
    total = term = 1.0
    for k in range(1, members + 1):
        term *= (members - k + 1) / size
        total += (k + 1) * term
    return min(members, round((1 + total) / 2))


def _filled(slots: list[str | None], names: Iterable[str]) -> list[str | None]:
    for name in names:
        slots[probe(slots, name)[1]] = name
    return slots


def _hash(name: str) -> int:
    value = 5381
    for byte in name.encode(errors="replace"):
        value = (value * 33 ^ byte) & 0xFF
    return value or 1
