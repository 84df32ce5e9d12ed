"""The methods and attributes that the built-in types lack on a board."""

import re
from array import array
from collections import OrderedDict, deque
from types import FunctionType

from monocade_tools.check.findings import Difference, fails

_TEXT = (
    "center count endswith find format index isalpha isdigit islower isspace isupper join lower "
    "lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith "
    "strip upper"
)
_DICT = (
    "__delitem__ __getitem__ __setitem__ clear copy fromkeys get items keys move_to_end pop "
    "popitem setdefault update values"
)
_FROZEN = (
    "__contains__ copy difference intersection isdisjoint issubset issuperset "
    "symmetric_difference union"
)
_SET = "add clear difference_update discard intersection_update pop remove update"
VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))

# What CircuitPython 9.2 and 10.2 both have.
MEMBERS: dict[type, frozenset[str]] = {
    kind: frozenset(names.split())
    for kind, names in {
        str: f"{_TEXT} encode",
        bytes: f"{_TEXT} decode fromhex hex",
        bytearray: f"{_TEXT} decode fromhex hex append extend",
        array: "append extend",
        memoryview: "cast hex",
        list: "append clear copy count extend index insert pop remove reverse sort",
        tuple: "count index",
        dict: _DICT,
        OrderedDict: _DICT,
        frozenset: _FROZEN,
        set: f"{_FROZEN} {_SET} symmetric_difference_update",
        int: "bit_length from_bytes to_bytes",
        bool: "",
        range: "start step stop",
        deque: "append appendleft extend pop popleft",
        re.Pattern: "match search split sub",
        re.Match: "end group groups span start",
        **dict.fromkeys(VIEWS, ""),
    }.items()
}
_SPECIAL = {"__contains__", "__getitem__", "__iter__", "__len__", "__setitem__"}
_OF_NAMED_TUPLES = {"_asdict", "_fields", "_make", "_replace", "count", "index"}
LACKED = {
    kind: {name for name in dir(kind) if name[0] != "_" or name in _SPECIAL} - names
    for kind, names in MEMBERS.items()
}
_ABOUT_CLASSES = {"__doc__", "__mro__", "__subclasses__"}
_MAKERS = {"__init__": "write super().__init__(...)", "__new__": "leave __new__ out"}
NAMES = _OF_NAMED_TUPLES.union(_ABOUT_CLASSES, _MAKERS, *LACKED.values())

_CURES = {
    "zfill": 'write f"{number:03}"',
    "ljust": 'write f"{text:<8}"',
    "rjust": 'write f"{text:>8}"',
    "capitalize title": "write text[:1].upper() + text[1:]",
    "casefold": "use lower()",
    "isalnum": "use isalpha() and isdigit()",
    "isdecimal isnumeric": "use isdigit()",
    "removeprefix removesuffix": "test with startswith() or endswith(), then slice",
    "format_map": "write format(**values)",
    "bit_count": 'write bin(number).count("1")',
    "bit_length to_bytes": "take int() of it first",
    "tobytes": "write bytes(items)",
    "tolist": "write list(items)",
    "isdisjoint": "take set() of it first",
    "_replace _make": "call the class with every field",
    "_asdict _fields itemsize maxlen nbytes typecode": "keep that in a constant of your own",
    "clear copy count index insert pop remove reverse rotate extendleft": "use a list",
    " ".join(_SPECIAL): "use the operator, in a lambda if need be",
}
_BYTEARRAY_CURES = {
    "clear": 'write items[:] = b""',
    "copy": "write bytearray(items)",
    "insert": "write items[at:at] = bytes([value])",
    "pop": 'read items[at], then write items[at : at + 1] = b""',
    "reverse": "write items[:] = bytes(reversed(items))",
}


def cure(name: str) -> str:
    found = (cure for names, cure in _CURES.items() if name in names.split())
    return next(found, "write it out with a loop")


def lacked(owner: object, name: str) -> Difference | None:
    kind = owner if isinstance(owner, type) else type(owner)
    if name in LACKED.get(kind, ()):
        advice = (kind is bytearray and _BYTEARRAY_CURES.get(name)) or cure(name)
        return fails(f"CircuitPython has no {kind.__name__}.{name}; {advice}")
    if name in _ABOUT_CLASSES:
        return fails(f"CircuitPython has no {name}; keep that in a constant of your own")
    is_a_class = owner is kind and kind is not object
    if is_a_class and name in _MAKERS and not isinstance(getattr(kind, name), FunctionType):
        return fails(f"CircuitPython has no {kind.__name__}.{name}; {_MAKERS[name]}")
    is_named = kind.__base__ is tuple and "_fields" in vars(kind)
    if is_named and name in _OF_NAMED_TUPLES and name not in vars(kind)["_fields"]:
        return fails(f"CircuitPython's named tuples have no {name}; {cure(name)}")
    return None
