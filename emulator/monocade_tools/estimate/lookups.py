"""What it takes a board to find a name: a third of an object-oriented game's time.

A table that lacks the name is searched up to an empty slot, and many tables have none. In the table
that has it, the board first tries the slot at which it last found a name of the same hint. All
names share HINTS of them, so code that uses many names must search again and again.
"""

import builtins
from collections.abc import Iterable, Mapping
from types import FunctionType, ModuleType
from typing import Any, NamedTuple
from zlib import crc32

from monocade_tools.check.homes import home_of
from monocade_tools.estimate.prices import WEIGHTS
from monocade_tools.estimate.tables import Slots, laid_out, probe, table_size

HINTS = 32
_BUILTINS = tuple(sorted(vars(builtins)))
_JOINED = 251  # About the size of the one table that has the linked console's globals.


class Lookup(NamedTuple):
    weight: int  # What it always takes.
    search: int = 0  # What it takes besides, unless the hint is right.
    code: int = 0  # Some of its bits choose the hint.
    slot: int = 0
    size: int = 1


def of_global(name: str, names: Mapping[str, object], is_linked: bool) -> Lookup:
    if name in names and is_linked:
        search = WEIGHTS["lookup"] + 2 * WEIGHTS["probe"]
        return Lookup(WEIGHTS["global"], search, _code(name), _code(name) % _JOINED, _JOINED)
    table = _module_table(names)
    if name in names:
        return _found(WEIGHTS["global"], table, name)
    weight = WEIGHTS["builtin"] + (WEIGHTS["linked_builtin"] if is_linked else _missed(table, name))
    slot = _code(name) % len(_BUILTINS)
    return Lookup(weight, WEIGHTS["builtin_search"], _code(name), slot, len(_BUILTINS))


def of_key(table: Mapping[Any, object], key: str) -> Lookup:
    """A dict is taken to be as full as a display makes it."""
    slots = laid_out(tuple(map(_text, table)), len(table))
    if key in slots:
        return _found(WEIGHTS["key"], slots, key)
    return Lookup(WEIGHTS["key"] + _missed(slots, key))


def of_member(owner: Any, name: str, is_called: bool) -> Lookup:
    if isinstance(owner, ModuleType):
        return _found(WEIGHTS["shared_member"], _module_table(vars(owner)), name)
    if isinstance(owner, type):
        return _inherited(WEIGHTS["shared_member"], owner.__mro__, name)
    table = _instance_table(owner)
    name = _mangled(name, table)
    if name in table:
        return _found(WEIGHTS["own_method" if is_called else "attribute"], table, name)
    classes = type(owner).__mro__
    weight = WEIGHTS["class_member"] + _has_properties(classes) * WEIGHTS["accessor"]
    weight += _missed(table, name)
    if not is_called:  # A quick way is tried first, and searches the instance too.
        weight += _missed(table, name) + WEIGHTS["class_value"]
        member = next((vars(kind)[name] for kind in classes if name in vars(kind)), None)
        if isinstance(member, property):
            weight += WEIGHTS["property"]
        elif isinstance(member, FunctionType):
            weight += WEIGHTS["allocate"] + WEIGHTS["garbage"]
    return _inherited(weight, classes, name)


def of_super(kind: type, name: str) -> Lookup:
    return _inherited(WEIGHTS["super"], kind.__mro__[1:], name)


def of_store(owner: Any, name: str) -> Lookup:
    weight, classes = WEIGHTS["store_attribute"], type(owner).__mro__
    table = _instance_table(owner)
    if _has_properties(classes):
        weight += WEIGHTS["guarded_store"] + _missed(table, "__setattr__")
        weight += of_lack(type(owner), name, "__setattr__")
    name = _mangled(name, table)
    if name in table:
        return _found(weight, table, name)
    if any(isinstance(vars(kind).get(name), property) for kind in classes):
        return Lookup(weight + WEIGHTS["property"])
    weight += _missed(table, name)
    if None not in table:
        weight += WEIGHTS["grow"] + len(table) * WEIGHTS["rehash"]
        weight += (table_size(len(table) + 1) - len(table) + 1) // 2 * WEIGHTS["garbage"]
        weight += bool(table) * WEIGHTS["room"]
    return Lookup(weight)


def of_special(kind: type, owner: str, name: str) -> Lookup:
    """Return what a board does on its way to a method such as `__add__`, of the class `owner`."""
    classes = kind.__mro__
    if next((base.__name__ for base in classes if name in vars(base)), owner) != owner:
        return Lookup(0)  # It was called through `super`.
    if name != "__init__":
        return _inherited(WEIGHTS["special"], classes, name)
    making = WEIGHTS["instance"] + WEIGHTS["garbage"] + WEIGHTS["room"]
    return _inherited(making + of_lack(kind, "__new__"), classes, name)


def of_lack(kind: type, *names: str) -> int:
    """Return the weight of asking a class for special methods that it need not have."""
    return sum(_inherited(WEIGHTS["lack"], kind.__mro__, name).weight for name in names)


def _inherited(weight: int, classes: Iterable[type], name: str) -> Lookup:
    for table in map(_class_table, filter(_is_on_board, classes)):
        weight += WEIGHTS["base"]
        if _mangled(name, table) in table:
            return _found(weight, table, _mangled(name, table))
        weight += _missed(table, name)
    return Lookup(weight)


def _found(weight: int, table: Slots, name: str) -> Lookup:
    return Lookup(weight, _missed(table, name), _code(name), probe(table, name)[1], len(table) or 1)


def _missed(table: Slots, name: str) -> int:
    return WEIGHTS["lookup"] + probe(table, name)[0] * WEIGHTS["probe"] if table else 0


def _instance_table(owner: Any) -> Slots:
    return laid_out(tuple(map(_text, vars(owner) if type(owner).__dictoffset__ else ())))


def _class_table(kind: type) -> Slots:
    written = (name for name, member in vars(kind).items() if _is_written(name, member))
    return laid_out(("__module__", "__qualname__", *written))


def _module_table(names: Mapping[str, object]) -> Slots:
    written = (name for name, member in names.items() if _is_written(name, member))
    return laid_out(("__name__", "__file__", *written))


def _is_written(name: str, member: object) -> bool:
    """Tell the source's own members from those that CPython or the probes add."""
    is_method = isinstance(member, FunctionType) and not name.startswith("__annotate")
    return is_method or not name.startswith("__")


def _is_on_board(kind: type) -> bool:
    """The checker watches a game through subclasses of its own."""
    watcher = home_of(vars(kind).get("__setattr__"))
    return kind is not object and not watcher.startswith("monocade_tools.")


def _has_properties(classes: Iterable[type]) -> bool:
    return any(isinstance(member, property) for kind in classes for member in vars(kind).values())


def _mangled(name: str, table: Slots) -> str:
    is_private = name.startswith("__") and not name.endswith("__")
    return next((n for n in table if is_private and n and n.endswith(name)), name)


def _text(key: object) -> str:
    return (key or "''") if type(key) is str else str(key) if type(key) is int else "?"


def _code(name: str) -> int:
    return crc32(name.encode(errors="replace")) >> 2
