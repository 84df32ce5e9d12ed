"""The costs that depend on types, lengths and names, which are known only as the code runs."""

from array import array
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator, Sized
from types import ModuleType
from typing import Any, cast

from monocade_tools.check.homes import home_of
from monocade_tools.estimate import lookups, sorting
from monocade_tools.estimate.ledger import DESKTOP, Ledger
from monocade_tools.estimate.lookups import HINTS, Lookup
from monocade_tools.estimate.prices import WEIGHTS
from monocade_tools.estimate.tables import mean_probes

BLOCK = 16  # The heap's unit, in bytes.
SMALL_INT = 1 << 30
_TEXTS = (str, bytes, bytearray)
_BUFFERS = (bytes, bytearray, memoryview, array)
_ROWS = (list, tuple, deque)
_TABLES = (dict, set, frozenset, OrderedDict)
_BUILT_IN = frozenset((*_TEXTS, *_BUFFERS, *_ROWS, *_TABLES, int, range))
_PLAIN = _BUILT_IN | {bool, float, type(None)}
_PAIRS: tuple[type, ...] = (enumerate, zip, type({}.items()))
_LARGEST_RECORD = 24  # A dict with more keys is not laid out exactly.
_SHIFTS = 25  # The ways of choosing hints that a lookup's code has room for.
_LAST_HINT = HINTS - 1


class Tally(Ledger):
    """The methods that take a value return it, so that they can stand within an expression."""

    def __init__(self) -> None:
        super().__init__()
        self.receiver: Any = None  # Whose method of a built-in type is about to be called.
        self._needle: object = None
        self._hints = [0] * HINTS
        self._shift = 0
        self._known: dict[tuple[object, ...], Lookup] = {}

    def next_tick(self) -> None:
        """Which names share a hint depends on the board's history, so each tick has another way."""
        self._shift = (self._shift + 1) % _SHIFTS

    def named(self, value: Any, lookup: tuple[int, ...]) -> Any:
        weight, search, code, slot, size = lookup
        hint = code >> self._shift & _LAST_HINT
        if self._hints[hint] % size != slot:
            self._hints[hint] = slot
            weight += search
        self.weight += weight
        return value

    def member(self, owner: Any, name: str, is_called: bool) -> Any:
        kind = type(owner)
        if kind in _BUILT_IN:
            self.weight += WEIGHTS["native_method"]
            return owner
        key: tuple[object, ...]
        if kind is type or kind is ModuleType:
            key = owner, name
        elif kind is super:
            return self._find(owner, lookups.of_super, owner.__thisclass__, name)
        else:  # Instances of a class that have as many attributes are taken to have the same.
            key = kind, name, is_called, len(owner.__dict__) if kind.__dictoffset__ else 0
        if key not in self._known:
            self._known[key] = lookups.of_member(owner, name, is_called)
        return self.named(owner, self._known[key])

    def assigned(self, owner: Any, name: str) -> Any:
        kind = type(owner)
        members = owner.__dict__ if kind.__dictoffset__ else ()
        key = kind, name, None, len(members), name in members
        if key not in self._known:
            self._known[key] = lookups.of_store(owner, name)
        return self.named(owner, self._known[key])

    def entered(self, instance: Any, owner: str, name: str) -> None:
        """Charge for the way to a special method."""
        self._find(None, lookups.of_special, type(instance), owner, name)

    def tested(self, value: Any) -> Any:
        if type(value) not in _PLAIN:
            self.weight += self._lack(type(value), "__bool__", "__len__")
        elif type(value) in _BUILT_IN and type(value) is not int:
            self.weight += WEIGHTS["truth"]
        return value

    def indexed(self, items: Any, key: object = None) -> Any:
        kind = type(items)
        if kind is list or kind is tuple:
            self.weight += WEIGHTS["item"]
        elif kind in _TABLES:
            self._keyed(items, key)
        else:
            self.weight += WEIGHTS["char" if kind is str else "byte"]
        return items

    def looped(self, items: Any) -> Any:
        if type(items) in _PAIRS:
            return self._each(items, WEIGHTS["pair"] + WEIGHTS["garbage"])
        return self._each(items, WEIGHTS["letter"]) if type(items) is str else items

    def made(self, value: Any) -> Any:
        """Charge for allocating and filling the result of an operation."""
        kind = type(value)
        if kind is int:
            if not -SMALL_INT <= value < SMALL_INT:
                self.weight += WEIGHTS["long_int"] + 4 * WEIGHTS["garbage"]
        elif kind is memoryview:
            self.weight += WEIGHTS["allocate"] + WEIGHTS["garbage"]
        elif kind in _BUILT_IN and kind is not range:
            size = len(value) * (1 if kind in _TEXTS else 4)
            self.weight += WEIGHTS["text" if kind is str else "sequence"] + size * WEIGHTS["copy"]
            self.weight += (2 + size // BLOCK) * WEIGHTS["garbage"]
            self.weight += size >= BLOCK and WEIGHTS["room"]
        return value

    def stored(self, value: Any) -> Any:
        if type(value) in _BUFFERS:
            self.weight += WEIGHTS["slice_store"] + len(value) * WEIGHTS["copy"]
        return value

    def compared(self, value: Any) -> Any:
        if type(value) is not int:
            self.weight += self._comparison(value)
        return value

    def sought(self, value: Any) -> Any:
        self._needle = value
        return value

    def searched(self, items: Any) -> Any:
        kind = type(items)
        if kind in _ROWS:
            self.weight += WEIGHTS["loop"] + self._scan(items, self._needle, "search")
        elif kind in _TABLES:
            self._keyed(items, self._needle)
        elif kind in _TEXTS:
            self.weight += WEIGHTS["compare_buffers"] + len(items) * WEIGHTS["compare_byte"]
        return items

    def receiving(self, owner: Any) -> Any:
        self.receiver = owner
        return owner

    def given(self, owner: Any, needle: Any, method: str) -> Any:
        """Charge for a built-in method that looks for its first argument."""
        if type(owner) in _TABLES:
            self._keyed(owner, needle)
        elif type(owner) in _ROWS and method in ("index", "remove", "count"):
            self.weight += self._scan(owner, needle, "find", to_end=method == "count")
        return needle

    def through(self, items: Any, operation: str) -> Any:
        """Charge for a built-in function that goes through its argument."""
        if type(items) in _BUILT_IN and type(items) is not int:
            is_copied = operation == "collect" and type(items) in _BUFFERS
            self.weight += 0 if is_copied else WEIGHTS[operation] * len(items)
        return items

    def sort(self, function: Callable[..., Any], owner: Any, /, *given: Any, **named: Any) -> Any:
        """Call `sorted`, or else an owner's `sort`, and charge for what a board does instead."""
        if given and isinstance(
            given[0], Iterator | range | str | array
        ):  # Its items are made anew.
            given = (list(given[0]), *given[1:])
        items = given[0] if given else owner
        if home_of(type(items)) not in ("builtins", "collections") or not isinstance(items, Sized):
            return function(*given, **named)
        before, key, keys = list(cast(Any, items)), named.get("key"), []

        def noted(item: Any) -> Any:
            keys.append(key(item))  # type: ignore[misc]
            return keys[-1]

        self.enter(DESKTOP)
        began = self._so_far()
        try:
            result = function(*given, **named | {"key": noted} if key else named)
            spent = WEIGHTS.counts(self._so_far() - began)  # In the game's `key` or `__lt__`.
        finally:
            self.leave()
        keys, after = keys or before, result if given else owner
        if len(before) > 1 and len(keys) == len(before) == len(after or ()):
            is_set = isinstance(items, set | frozenset)
            ranks = sorting.jumbled(len(keys)) if is_set else sorting.ranks_of(before, keys, after)
            self._charge_sort(ranks, keys[0], spent, named)
        return result

    def _charge_sort(
        self, ranks: list[int], a_key: object, spent: dict[str, int], named: dict[str, Any]
    ) -> None:
        work = sorting.on_board(ranks, bool(named.get("reverse")))
        is_row = type(a_key) in _ROWS
        self.weight += work.comparisons * (WEIGHTS["sort"] + is_row * WEIGHTS["order_rows"])
        self.weight += work.partitions * WEIGHTS["partition"]
        if named.get("key"):
            calls, made = work.comparisons + work.partitions, len(ranks)
            self.weight += calls * WEIGHTS["sort_key"]
        else:
            made = spent.get("special", 0)
            calls = made if is_row else work.comparisons
        self.weight += WEIGHTS.of({name: n * calls // (made or 1) for name, n in spent.items()})

    def _find(self, value: Any, find: Callable[..., Lookup], *arguments: object) -> Any:
        key = find, *arguments
        if key not in self._known:
            self._known[key] = find(*arguments)
        return self.named(value, self._known[key])

    def _lack(self, kind: type, *names: str) -> int:
        key = kind, names
        if key not in self._known:
            self._known[key] = Lookup(lookups.of_lack(kind, *names))
        return self._known[key].weight

    def _comparison(self, value: Any) -> int:
        """Return what `==` takes beyond its time for two numbers."""
        kind = type(value)
        if kind in _BUFFERS:
            return WEIGHTS["compare_buffers"] + len(value) * WEIGHTS["compare_byte"]
        if kind in _ROWS or kind in _TABLES:
            return WEIGHTS["compare_rows" if kind in _ROWS else "compare_tables"]
        return 0 if kind in _PLAIN else self._lack(kind, "__eq__", "__eq__")

    def _scan(self, items: Any, needle: Any, operation: str, to_end: bool = False) -> int:
        # Only a plain value is compared twice, as a game's `__eq__` may do anything.
        if sorting.is_plain(needle):
            at = items.index(needle) if needle in items else len(items)
        else:
            at = next((at for at, item in enumerate(items) if item is needle), len(items))
        passed = len(items) if to_end else at
        return WEIGHTS[operation] * min(passed + 1, len(items)) + passed * self._comparison(needle)

    def _keyed(self, table: Any, key: object) -> None:
        first = next(iter(table), None)
        if (
            type(key) is type(first) is str
            and type(table) is dict
            and len(table) <= _LARGEST_RECORD
        ):
            known = key, first, len(table)
            if known not in self._known:
                self._known[known] = lookups.of_key(table, key)
            self.named(None, self._known[known])
        elif type(first) is tuple:
            # A board hashes a tuple by adding up its items, so a grid's cells nearly all collide.
            self.weight += WEIGHTS["hash"] + len(table) * WEIGHTS["collision"]
        else:
            self.weight += WEIGHTS["other_key"]
            if type(key) in (int, str) and key not in table:
                self.weight += mean_probes(min(len(table), 500)) * WEIGHTS["other_probe"]

    def _each(self, items: Any, weight: int) -> Iterator[Any]:
        for item in items:
            self.weight += weight
            yield item
