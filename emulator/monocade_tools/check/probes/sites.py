"""The probe at one place in a game's code. Its public methods are what the rewritten code calls."""

import operator
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from monocade_tools.check import members
from monocade_tools.check.findings import Difference, Harm, Problem, Report, differs
from monocade_tools.check.probes import calls, classes, inks, operators, stack
from monocade_tools.check.probes.rewrite import Place

_ORDERED = frozenset((list, tuple, range, str, bytes, bytearray, int, enumerate, zip))
_SORTS = ("sorted", "sort")


class Probe:
    def __init__(self, path: Path, report: Report, place: Place) -> None:
        self._path = path
        self._report = report
        self._place = place
        self._said = -1  # The worst harm so far.
        self._order: Difference | None = None  # Set by `looped`, for `added` to report.
        self._left: object = None

    def entered(self, reserve: int) -> None:
        if self._said < Harm.FAILS and (found := stack.overflow(sys._getframe(1), reserve)):
            self._say(found)

    def iterated(self, items: Any) -> Any:
        if type(items) not in _ORDERED and self._said < 0:
            self._say(operators.unordered(items))
        return items

    def looped(self, items: Any) -> Any:
        """Note the items of a loop whose order matters only if it adds up more than numbers."""
        self._order = None if type(items) in _ORDERED else operators.unordered(items)
        return items

    def added(self, value: Any) -> Any:
        if self._order and not isinstance(value, int):
            self._say(self._order)
        return value

    def owner(self, value: Any, name: str) -> Any:
        if name not in members.MEMBERS.get(type(value), ()):
            self._say(members.lacked(value, name))
        return value

    def operand(self, value: Any, rule: str, *details: str) -> Any:
        if type(value) is not int or details:
            self._say(getattr(operators, rule)(value, *details))
        return value

    def inked(self, ink: Any) -> Any:
        if self._said < 0:
            self._say(inks.judge(ink))
        return ink

    def defined(self, kind: type) -> type:
        self._say(classes.defined(kind))
        return kind

    def ordered(self, value: Any, method: str) -> Any:
        if type(value) is not int:
            self._say(classes.ordered(value, method))
        return value

    def left(self, value: Any) -> Any:
        self._left = value if type(value) in operators.UNEQUAL else None
        return value

    def right(self, value: Any) -> Any:
        if self._left is not None:
            self._say(operators.compared(self._left, value))
            self._left = None
        return value

    def container(self, items: Any) -> Any:
        return _Items(items, self._say) if type(items) in operators.BUFFERS else items

    def subscripted(self, items: Any) -> Any:
        return _Items(items, self._say) if type(items) in operators.SEQUENCES else items

    def callee(self, function: Any) -> Any:
        if self._said == Harm.FAILS or not calls.is_built_in(function):
            return function
        return partial(_unseen, self._call, function)

    def _call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        with suppress(Exception):  # If the arguments are wrong, the real call raises below.
            self._say(calls.judge(function, arguments, keywords))
        name = function.__name__
        if keywords.get("key") and name in (*_SORTS, "min", "max") and self._said < 0:
            return self._rank(function, arguments, keywords)
        result = function(*arguments, **keywords)
        if name in _SORTS and self._said < 0:
            items = result if name == "sorted" else getattr(function, "__self__", None)
            if items and not isinstance(items[0], int | str | tuple | list):  # It has `__lt__`.
                self._say(calls.tie(items, items))
        return result

    def _rank(self, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        """Sort or pick, noting each key on the way, as a game's `key` must run only once."""
        items, keys = [], []
        key = keywords["key"]

        def noted(item: Any) -> Any:
            items.append(item)
            keys.append(key(item))
            return keys[-1]

        result = function(*arguments, **keywords | {"key": noted})
        if function.__name__ in _SORTS:
            self._say(calls.tie(items, keys))
        elif items and len(arguments) == 1 and operators.unordered(arguments[0]):
            best = function(keys)
            tied = (item for item, its in zip(items, keys, strict=True) if its == best)
            if not all(operators.alike(item, result) for item in tied):
                cure = "write sorted(...) around them"
                self._say(differs(f"items tie here, and the board meets another first; {cure}"))
        return result

    def _say(self, found: Difference | None) -> None:
        if found and found[0] > self._said:
            self._said, message = found
            harm = Harm.DIFFERS if self._place.is_guarded else found[0]
            self._report(Problem(self._path, self._place.line, message, harm))


class _Items:
    """Stands in for a sequence for the length of one operation."""

    def __init__(self, items: Any, say: Callable[[Difference | None], None]) -> None:
        self._items = items
        self._say = say

    def _apply(self, rule: calls.Rule, operation: Callable[..., Any], *operands: object) -> Any:
        difference = rule(self._items, *operands)
        result = operation(self._items, *operands)
        self._say(difference)
        return result

    def _method(rule: Any, operation: Any) -> Any:  # noqa: N805
        return property(lambda self: partial(_unseen, self._apply, rule, operation))

    __contains__ = _method(operators.searched, operator.contains)
    __getitem__ = _method(operators.read, operator.getitem)
    __setitem__ = _method(operators.stored, operator.setitem)
    __delitem__ = _method(operators.deleted, operator.delitem)


def _unseen(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
    """Call a probe's method, and leave this module out of the traceback if it raises."""
    try:
        return function(*arguments, **keywords)
    except BaseException as error:
        kept = None
        for entry in reversed(list(_entries(error.__traceback__))):
            if entry.tb_frame.f_globals is not globals():
                entry.tb_next, kept = kept, entry
        error.__traceback__ = kept
        raise


def _entries(traceback: Any) -> Iterator[Any]:
    while traceback:
        yield traceback
        traceback = traceback.tb_next


for _function in (_unseen, Probe._call, Probe._rank):
    stack.pass_over(_function.__code__)
