"""What a board does differently with a game's own classes."""

import re
from collections.abc import Iterator

from monocade_tools.check.findings import Difference, differs, fails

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


def defined(kind: type) -> Difference | None:
    for name in vars(kind):
        if name in _NEVER_CALLED:
            return differs(f"a board may never call this class's {name}; {_NEVER_CALLED[name]}")
        if private := re.fullmatch(rf"_{kind.__name__.lstrip('_')}(__.+)", name):
            twins = (f"_{base.__name__.lstrip('_')}{private[1]}" for base in kind.__mro__[1:])
            if any(hasattr(kind, twin) for twin in twins if twin != name):
                return differs(f"{private[1]} replaces its base's on the board; rename one")
    for name in dir(kind) if len(kind.__bases__) > 1 else ():
        if _first_with(name, iter(kind.__mro__)) is not _first_with(name, _depth_first(kind)):
            return differs(
                f"the board looks through each base's bases first, and finds another {name}; "
                "define it in this class"
            )
    return None


def ordered(value: object, method: str) -> Difference | None:
    """Judge the left side of `<` and its like."""
    kind = type(value)
    own = {name for name in ORDERINGS.values() if getattr(kind, name) is not getattr(object, name)}
    if own and method not in own:
        return fails(f"CircuitPython does not swap sides to compare; give the class {method}")
    return None


def _depth_first(kind: type) -> Iterator[type]:
    yield kind
    for base in kind.__bases__:
        yield from _depth_first(base)


def _first_with(name: str, kinds: Iterator[type]) -> type | None:
    return next((kind for kind in kinds if kind is not object and name in vars(kind)), None)
