"""What a board does differently with a game's own classes."""

from itertools import accumulate
from types import CodeType, FunctionType
from typing import Any

from monocade_tools.check.findings import Difference, differs, fails
from monocade_tools.check.homes import home_of
from monocade_tools.check.probes.bases import depth_first, first_with

_NEVER_CALLED = {
    "__class_getitem__": "use a class method",
    "__del__": "call a method of your own",
    "__delattr__": "call a method of your own",
    "__format__": "write __str__",
    "__getattribute__": "use __getattr__ or a property",
    "__index__": "write __int__, and call int()",
    "__init_subclass__": "list the subclasses yourself",
    "__missing__": "use get() or setdefault()",
    "__round__": "call a method of your own",
    "__set_name__": "pass the name in",
    "__setattr__": "use a property",
}
ORDERINGS = {"Lt": "__lt__", "Gt": "__gt__", "LtE": "__le__", "GtE": "__ge__"}
_SWAPPED = {"__lt__": "__gt__", "__le__": "__ge__"}
_MIRRORED = _SWAPPED | {other: method for method, other in _SWAPPED.items()}


def defined(kind: type) -> Difference | None:
    for name in vars(kind):
        if name in _NEVER_CALLED:
            return differs(f"a board may never call this class's {name}; {_NEVER_CALLED[name]}")
    owners: dict[str, str] = {}
    for base in kind.__mro__:
        for name in _private_names(base):
            if (owner := owners.setdefault(name, base.__name__)) != base.__name__:
                both = f"{owner} and {base.__name__}"
                return differs(f"{both} have one {name} between them on the board; rename one")
    for name in dir(kind) if len(kind.__bases__) > 1 else ():
        if first_with(name, iter(kind.__mro__)) is not first_with(name, depth_first(kind)):
            return differs(
                f"the board looks through each base's bases first, and finds another {name}; "
                "define it in this class"
            )
    return None


def ordered(left: Any, right: Any, method: str) -> Difference | None:
    """Judge `<` and its like. A board compares tuples and lists with only `>` and `>=`."""
    how = "does not swap sides to compare"
    while _is_sequence(left) and _is_sequence(right):
        if method in _SWAPPED:
            left, right, method = right, left, _SWAPPED[method]
        pairs = (pair for pair in zip(left, right, strict=False) if pair[:1] != pair[1:])
        left, right = next(pairs, (0, 0))
        how = "compares the items of tuples and lists with > and >="
    if not _has(left, method) and _has(right, _MIRRORED[method]):
        if home_of(type(left)) == "builtins":
            return fails(f"CircuitPython {how}; put the {type(right).__name__} on the other side")
        return fails(f"CircuitPython {how}; give {type(left).__name__} a {method}")
    return None


def ranked(name: str, keys: list[Any]) -> Difference | None:
    """Judge the comparisons that `min`, `max` or a sort cannot do without."""
    if name in ("min", "max"):
        pick: Any = min if name == "min" else max
        pairs = zip(keys[1:], accumulate(keys, pick), strict=False)
    else:
        pairs = zip((keys := sorted(keys)), keys[1:], strict=False)
    method = "__gt__" if name == "max" else "__lt__"
    return next(filter(None, (ordered(*pair, method) for pair in pairs)), None)


def _has(value: object, method: str) -> bool:
    return isinstance(getattr(type(value), method), FunctionType)


def _is_sequence(value: object) -> bool:
    return isinstance(value, tuple | list) and not any(_has(value, name) for name in _MIRRORED)


def _private_names(kind: type) -> list[str]:
    """Return each `__name` of a class and its methods. A board puts no class's name before it."""
    names, waiting = set(vars(kind)), list(vars(kind).values())
    while waiting:
        match member := waiting.pop():
            case CodeType():
                names.update(member.co_names)
                waiting += member.co_consts
            case FunctionType():
                waiting.append(member.__code__)
            case classmethod() | staticmethod():
                waiting.append(member.__func__)
            case property():
                waiting += member.fget, member.fset
    start = f"_{kind.__name__.lstrip('_')}"
    return sorted(name.removeprefix(start) for name in names if name.startswith(f"{start}__"))
