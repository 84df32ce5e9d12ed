"""Calls of built-in functions and methods that a board refuses, or answers differently.

A rule takes the call's positional arguments, a method's object first.
"""

import json
import re
import string
from array import array
from collections import namedtuple
from collections.abc import Callable
from itertools import pairwise
from types import BuiltinFunctionType, MethodDescriptorType, ModuleType
from typing import Any

from monocade_tools.check.findings import Difference, differs, fails, fails_on_9
from monocade_tools.check.members import MEMBERS, VIEWS
from monocade_tools.check.probes import operators

Rule = Callable[..., Difference | None]

RULES: dict[str, Rule] = {}  # By the name of the function or method.
_IN_PYTHON = (json.dumps, json.dump, namedtuple, re.compile, re.match, re.search, re.sub)
_TYPES = (*MEMBERS, enumerate, zip, reversed)
_OTHERS = frozenset(map(id, (*_TYPES, *_IN_PYTHON)))  # Not every callable has a hash.
_MODULES = ("builtins", "_struct")
# The keywords that a board takes. None stands for any.
_KEYWORDS: dict[str, str | None] = {
    **dict.fromkeys(("dict", "OrderedDict", "update", "format", "unpack_from")),
    **dict.fromkeys(("sorted", "sort"), "key reverse"),
    **dict.fromkeys(("min", "max"), "key default"),
    **dict.fromkeys(("dump", "dumps"), "separators"),
    "enumerate": "iterable start",
    "from_bytes": "bytes byteorder signed",
    "move_to_end": "key last",
    "print": "sep end file",
    "splitlines": "keepends",
    "to_bytes": "length byteorder signed",
}
_BYTES = (bytes, bytearray)


def is_built_in(function: object) -> bool:
    if isinstance(function, BuiltinFunctionType):
        owner = function.__self__
        if isinstance(owner, ModuleType):
            return owner.__name__ in _MODULES
        return (owner if isinstance(owner, type) else type(owner)) in MEMBERS
    if isinstance(function, MethodDescriptorType):
        return function.__objclass__ in MEMBERS
    return id(function) in _OTHERS


def judge(function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Difference | None:
    name = "match" if function is re.match else function.__name__  # Python 3.15 renamed it.
    owner = getattr(function, "__self__", None)
    if owner is not None and not isinstance(owner, ModuleType):
        arguments = (owner, *arguments)
    taken = _KEYWORDS.get(name, "")
    for keyword in keywords:
        if taken is not None and keyword not in taken.split():
            cure = "give the value without its name, or leave it out"
            return fails(f"CircuitPython's {name}() takes no {keyword}=; {cure}")
    return RULES[name](*arguments, **keywords) if name in RULES else None


def tie(items: list[Any], keys: list[Any]) -> Difference | None:
    """Judge a sort, given what it sorted and each item's key."""
    order = sorted(range(len(items)), key=keys.__getitem__)
    for first, second in pairwise(order):
        if not (keys[first] < keys[second] or operators.alike(items[first], items[second])):
            return differs(
                "items tie in this sort, and the board's sort is not stable; "
                "give a key that never ties, such as (score, index)"
            )
    return None


def _rule(names: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(names.split(), rule))
        return rule

    return register


@_rule("count find index rfind rindex")
def _search(items: object, item: object, *_: object) -> Difference | None:
    if isinstance(items, _BYTES) and isinstance(item, int):
        return fails("CircuitPython searches bytes only for bytes; write bytes([value])")
    return None


@_rule("startswith")
def _affix(text: object, affix: object, *bounds: object) -> Difference | None:
    if type(text) is bytes and type(affix) is bytearray:
        return fails("CircuitPython cannot match bytes with a bytearray; write bytes(...)")
    if isinstance(affix, tuple) or len(bounds) > 1:
        return fails_on_9("CircuitPython 9 matches one text, with no end; use `or`, or a slice")
    return None


@_rule("endswith")
def _suffix(text: object, affix: object, *bounds: object) -> Difference | None:
    return _affix(text, affix, *bounds, *bounds)  # It takes no start either.


@_rule("center")
def _center(text: str, width: int, *fill: object) -> Difference | None:
    if fill:
        return fails('CircuitPython\'s center() takes no fill; write f"{text:*^8}"')
    if width > len(text) and width % 2 and not len(text) % 2:
        return differs('center() puts the odd space on the right on the board; write f"{text:^9}"')
    return None


@_rule("strip lstrip rstrip")
def _strip(text: object, letters: object = "") -> Difference | None:
    return fails("CircuitPython cannot strip None; leave it out") if letters is None else None


@_rule("rsplit")
def _rsplit(text: object, separator: object = None, most: int = -1) -> Difference | None:
    if separator is None and most >= 0:
        return fails('CircuitPython has no rsplit(None, n); give a separator, such as " "')
    return None


@_rule("upper lower isalpha isdigit islower isupper isspace")
def _letters(text: str | bytes) -> Difference | None:
    if isinstance(text, str) and any(c.isalnum() and not c.isascii() for c in text):
        return differs("the board knows only ASCII letters and digits; use only those here")
    return None


@_rule("encode decode")
def _coding(text: str | bytes, coding: str = "utf-8", errors: str = "strict") -> Difference | None:
    is_utf8 = coding.lower().replace("-", "") == "utf8" and errors == "strict"
    is_plain = text.isascii() and not re.search("16|32", coding)
    if is_utf8 or is_plain:
        return None
    return differs("the board ignores the encoding and always uses UTF-8; leave it out")


@_rule("join")
def _join(glue: object, parts: object) -> Difference | None:
    if isinstance(parts, list | tuple) and any(type(p) in (memoryview, array) for p in parts):
        return fails("CircuitPython joins only bytes and bytearrays; write bytes(...) of each")
    return None


@_rule("format")
def _format(text: str, /, *values: object, **named: object) -> Difference | None:
    automatic = iter(values)
    for _, field, spec, _ in string.Formatter().parse(text):
        if field is None:
            continue
        if re.search(r"[.\[]", field):
            return fails("CircuitPython's format() has no {a.b} or {a[0]}; use an f-string")
        value = values[int(field)] if field.isdigit() else named.get(field)
        if found := operators.shown(value if field else next(automatic, None), spec or ""):
            return found
    return None


@_rule("str repr")
def _text(value: object = "", *coding: str) -> Difference | None:
    if coding and isinstance(value, _BYTES):
        return _coding(value, *coding)
    return operators.shown(value)


@_rule("extend")
def _extend(items: object, more: object) -> Difference | None:
    if type(items) is array and items.itemsize > 1 and isinstance(more, _BYTES):
        return differs("the board extends an array by the raw bytes; write list(...) around them")
    return None


@_rule("popitem")
def _popitem(items: dict[object, object], *last: object) -> Difference | None:
    if last:
        return fails("CircuitPython's popitem() takes nothing; write items.pop(next(iter(items)))")
    return None


@_rule("union intersection intersection_update")
def _one_set(items: object, *others: object) -> Difference | None:
    if len(others) != 1:
        return fails("CircuitPython's sets take one other set here; use | or &")
    return None


@_rule("to_bytes")
def _to_bytes(number: int, *length: object, **_: object) -> Difference | None:
    if not length:
        return fails_on_9('CircuitPython 9 needs the length first; write to_bytes(2, "big")')
    return None


@_rule("from_bytes")
def _from_bytes(
    kind: type, data: object = b"", *_: object, signed: bool = False, **named: object
) -> Difference | None:
    if signed:
        return fails("CircuitPython's from_bytes() cannot be signed; use struct.unpack()")
    if not isinstance(data, (bytes, *operators.BUFFERS)):
        return fails("CircuitPython's from_bytes() needs bytes; write bytes(...) around them")
    return None


@_rule("fromhex")
def _fromhex(kind: type, text: str) -> Difference | None:
    if len(text.split()) > 1:
        return fails_on_9("CircuitPython 9 takes no spaces in fromhex(); leave them out")
    return None


@_rule("isinstance")
def _isinstance(value: object, kinds: object) -> Difference | None:
    kinds = kinds if isinstance(kinds, tuple) else (kinds,)
    if type(value) is bool and int in kinds and bool not in kinds:
        return differs("True and False are not ints on the board; test for (int, bool)")
    return None


@_rule("len")
def _len(items: object) -> Difference | None:
    if type(items) in VIEWS:
        return fails_on_9("a dict's view has no len() on CircuitPython 9; take the dict's own")
    return None


@_rule("iter")
def _iter(source: object, *sentinel: object) -> Difference | None:
    return fails("CircuitPython's iter() takes no sentinel; use `while`") if sentinel else None


@_rule("reversed")
def _reversed(items: object) -> Difference | None:
    if isinstance(items, (dict, *VIEWS)):
        return fails("CircuitPython cannot reverse a dict; write sorted(..., reverse=True)")
    return None


@_rule("min max")
def _extreme(*_: object, key: object = min, default: object = None) -> Difference | None:
    return fails("CircuitPython takes no key=None here; leave it out") if key is None else None


@_rule("pow")
def _pow(base: int, exponent: int, modulus: int | None = None) -> Difference | None:
    if modulus is not None and exponent < 0:
        return differs("the board's pow() finds no modular inverse; search for it with a loop")
    return None


@_rule("deque")
def _deque(items: object = (), most: object = None) -> Difference | None:
    if most is None:
        return fails("CircuitPython's deque needs items and a length; write deque((), 64)")
    return None


@_rule("namedtuple")
def _namedtuple(name: str, fields: object) -> Difference | None:
    if isinstance(fields, str) and "," in fields:
        return fails('CircuitPython keeps the commas in these names; write "x y"')
    return None


@_rule("array")
def _array(code: str, *_: object) -> Difference | None:
    if code in "lL":
        return differs(f'"{code}" has 4 bytes on the board, and 8 on most desktops; use "i" or "I"')
    return None


@_rule("calcsize pack pack_into unpack unpack_from")
def _struct(layout: str, *_: object, **named: object) -> Difference | None:
    if code := re.search(r"[?cnNpe ]", layout):
        return fails(f"CircuitPython's struct has no {code[0]!r} in a format; use only bBhHiIqQsx")
    if layout[:1] not in "<>!" and re.search("[lL]", layout):
        return differs('"l" has 4 bytes on the board, and 8 on most desktops; start with "<"')
    return None


@_rule("compile match search sub")
def _pattern(pattern: object, *_: object) -> Difference | None:
    if isinstance(pattern, str) and re.search(r"(?<!\\)(\{\d|\(\?[^:])|\\[bBAZ1-9]", pattern):
        return differs("the board's re has no {n}, (?...), \\b or \\1; spell the pattern out")
    return None
