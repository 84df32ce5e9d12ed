"""The order in which one run of a game goes through its dicts and sets.

The first run ranks each key as it meets it. Dicts go as on the desktop, and sets by rank, as their
own order changes with Python's hash seed. A later run goes by those ranks, at some lines backwards.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, Self

from monocade_tools.check.members import VIEWS
from monocade_tools.check.probes.digests import Digests

Line = tuple[Path, int]

_KEYS, _VALUES, _ITEMS = VIEWS
_ITERATORS = (dict.__iter__, set.__iter__, frozenset.__iter__)


def is_unordered(items: Any) -> bool:
    """Tell whether a board may go through these items in another order."""
    kind = type(items)
    if not (kind in VIEWS or getattr(kind, "__iter__", None) in _ITERATORS) or len(items) < 2:
        return False
    keys = items.mapping if kind in VIEWS else items
    # The numbers from 0 up are their own hashes, and so stay in order.
    return not all(type(key) is int and key == at for at, key in enumerate(keys))


class Order:
    def __init__(self) -> None:
        self.met: dict[Line, str] = {}  # Whether each line first went through a "dict" or a "set".
        self.is_by_rank = True  # Whether every dict so far has gone in the order of its ranks.
        self._backwards: frozenset[Line] | None = None
        self._ranks: dict[bytes, int] = {}  # By the key's digest, which holds from run to run.
        self._ranks_of: dict[tuple[type, object], int] = {}
        self._births: dict[int, tuple[type, int]] = {}
        self._numbers = count()

    def again(self, backwards: Iterable[Line]) -> Self:
        """Return the order for a later run."""
        order = type(self)()
        order._backwards, order._ranks = frozenset(backwards), dict(self._ranks)
        return order

    def born(self, value: object) -> None:
        """Number an object, which may have nothing but its address to tell it from others."""
        self._births[id(value)] = type(value), next(self._numbers)

    def arranged(self, items: Any, line: Line) -> Any:
        """Return what to go through in place of some items that are unordered."""
        kind, is_set = type(items), isinstance(items, set | frozenset)
        table = items.mapping if kind in VIEWS else items
        keys = self._ranked(table, is_set)
        self.met.setdefault(line, "set" if is_set else "dict")
        if self._backwards is None and not is_set:
            self.is_by_rank = self.is_by_rank and list(map(id, keys)) == list(map(id, table))
            return items
        if line in (self._backwards or ()):
            keys.reverse()
        if is_set:
            return _Set(items, keys)
        if kind is _VALUES:
            return (table[key] for key in keys)
        if kind is _ITEMS:
            return ((key, table[key]) for key in keys)
        return keys if kind is _KEYS else {key: table[key] for key in keys}

    def _ranked(self, keys: Collection[Any], is_set: bool) -> list[Any]:
        typed = list(
            zip(map(type, keys), keys, strict=True)
        )  # So a game's __eq__ gets no stranger.
        if new := [pair for pair in typed if pair not in self._ranks_of]:
            digests = Digests(self._births)
            named = [(digests.of(pair[1]), pair) for pair in new]
            for digest, pair in sorted(named, key=lambda one: one[0]) if is_set else named:
                self._ranks_of[pair] = self._ranks.setdefault(digest, len(self._ranks))
        return [key for _, key in sorted(typed, key=self._ranks_of.__getitem__)]


class _Set(set[Any]):
    """A copy that gives its items in a chosen order."""

    def __init__(self, items: Collection[Any], order: list[Any]) -> None:
        super().__init__(items)
        self._items = items
        self._order = order

    def __iter__(self) -> Iterator[Any]:
        for item in self._order:
            yield item
            if len(self._items) != len(self._order):
                raise RuntimeError("Set changed size during iteration")
