"""What a board does differently with `super()`, and with a class whose base is a built-in type.

There the built-in part of an object is made by `super().__init__(...)`. Failing that, it is made
after `__init__`, from the same arguments. Until then, using it can stop the chip: see py/objtype.c.
"""

import ast
from collections import deque
from collections.abc import Iterator
from types import FrameType
from typing import Any

from monocade_tools.check.findings import Difference, differs, fails
from monocade_tools.check.homes import home_of
from monocade_tools.source.names import is_read, last_word
from monocade_tools.source.trees import Parents

_FILLED_BY_INIT = (list, dict, set, bytearray, deque)
_AS_ITEMS = "[]"  # Stands for a use of `self` itself, among the names of its members.
_TAKE_ITEMS = {"all", "any", "bytes", "enumerate", "len", "list", "max", "min", "sorted", "sum"}
_KEEP_ONE = "keep a {} in an attribute, and drop the base"


def native_base(kind: type) -> type | None:
    return next((base for base in kind.__mro__[:-1] if _is_native(base)), None)


def depth_first(kind: type) -> Iterator[type]:
    """Yield the classes in the order in which a board looks through them."""
    yield kind
    for base in kind.__bases__:
        yield from depth_first(base)


def first_with(name: str, kinds: Iterator[type]) -> type | None:
    return next((kind for kind in kinds if kind is not object and name in vars(kind)), None)


def reached(proxy: Any, name: str, has_arguments: bool) -> Difference | None:
    """Judge `super().name`. A board looks only among the bases of the class that says it."""
    if getattr(proxy, "__self_class__", None) is None:  # The game has a `super` of its own.
        return None
    kind, order = proxy.__thisclass__, proxy.__self_class__.__mro__
    meant = first_with(name, iter(order[order.index(kind) + 1 :]))
    found = first_with(name, (base for base in depth_first(kind) if base is not kind))
    if found is not meant:
        message = (
            f"super() looks only at {kind.__name__}'s own bases on the board, and misses "
            f"{getattr(meant, '__name__', 'object')}.{name}; "
            f"in its place call each base by name, as in Base.{name}(self)"
        )
        raises = found is None and (has_arguments or not hasattr(object, name))
        return fails(message) if raises else differs(message)
    native = native_base(kind)
    if native and name == "__new__" and has_arguments and found and _is_native(found):
        cure = _KEEP_ONE.format(native.__name__)
        return fails(f"CircuitPython cannot make a {native.__name__} in __new__; {cure}")
    if native and name == "__init__" and found is None:
        return differs(f"this makes the {native.__name__} afresh on the board; leave the call out")
    return None


def read_init(function: ast.FunctionDef, parents: Parents) -> tuple[tuple[str, ...], bool]:
    """Return what an `__init__` uses of `self` before it calls a base's, and whether it does."""
    nodes = list(ast.walk(function))
    calls = [n for n in nodes if isinstance(n, ast.Call) and last_word(n.func) == "__init__"]
    end = min(((call.end_lineno or 0, call.end_col_offset or 0) for call in calls), default=None)
    uses = {
        _use(node, parents[node])
        for node in nodes
        if isinstance(node, ast.Name) and node.id == function.args.args[0].arg
        if end is None or (node.lineno, node.col_offset) < end
    }
    return tuple(sorted(uses - {""})), bool(calls)


def initialised(
    value: object, frame: FrameType, early: tuple[str, ...], calls_base: bool
) -> Difference | None:
    """Judge the call of an `__init__`, given what `read_init` says of it."""
    kind, code = type(value), frame.f_code
    native = native_base(kind)
    if native is None or getattr(kind.__init__, "__code__", None) is not code:
        return None
    name, is_filled = native.__name__, issubclass(native, _FILLED_BY_INIT)
    cure = "call super().__init__(...) first"
    # One of its own methods is likely to fill it.
    owner = kind if is_filled else native
    if any(
        use == _AS_ITEMS or hasattr(native, use) or callable(getattr(owner, use, 0))
        for use in early
    ):
        can_call = is_filled or issubclass(native, BaseException)
        return fails(
            f"the {name} is not yet made on the board, and using it here can stop the chip; "
            + (cure if can_call else _KEEP_ONE.format(name))
        )
    has_arguments = code.co_argcount + code.co_kwonlyargcount > 1
    if is_filled and not calls_base and (has_arguments or native is deque):
        return fails(f"the board hands these arguments on to {name}(); {cure}")
    return None


def _use(node: ast.Name, parent: ast.AST) -> str:
    match parent:
        case ast.Attribute(_, name) if is_read(parent):
            return "" if hasattr(object, name) else name
        case ast.Call(ast.Name(name)) if name in _TAKE_ITEMS:
            return _AS_ITEMS
        case ast.Subscript(items) | ast.AugAssign(items) | ast.Starred(items):
            return _AS_ITEMS if items is node else ""
        case (
            ast.For()
            | ast.comprehension()
            | ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Name()])
        ):
            return _AS_ITEMS if node is not getattr(parent, "left", None) else ""
    return ""


def _is_native(kind: type) -> bool:
    return home_of(kind) in ("builtins", "collections", "array") or (
        kind.__base__ is tuple and "_fields" in vars(kind)
    )
