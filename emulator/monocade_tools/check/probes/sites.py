"""The probe at one place in a game's code. Its public methods are what the rewritten code calls."""

import operator
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from monocade_tools.check import members
from monocade_tools.check.findings import Difference, Harm, Problem, Report
from monocade_tools.check.probes import bases, calls, classes, inks, operators, stack, work
from monocade_tools.check.probes.order import Order, is_unordered
from monocade_tools.check.probes.rewrite import Place
from monocade_tools.check.probes.work import Work

_ORDERED = frozenset((list, tuple, range, str, bytes, bytearray, int, enumerate, zip))
_SORTS = ("sorted", "sort")
_PICKS = ("min", "max")
_TAKE_ITEMS = ("extend", "fromkeys", "join")  # Methods, which a game's own classes may have too.
_POPS = {"pop": set, "popitem": dict}
_ITEMS_A_STEP = 4  # Of those that are sorted.


@dataclass
class Shared:
    """What all the probes in one run of a game have in common."""

    work: Work = field(default_factory=Work)
    order: Order | None = None  # Without one, dicts and sets go as Python has them.
    compares: bool = False  # Whether any class of the game has `__lt__` or the like.


class Probe:
    def __init__(self, path: Path, report: Report, shared: Shared, place: Place) -> None:
        self._path = path
        self._report = report
        self._shared = shared
        self._work = shared.work
        self._place = place
        self._said = -1  # The worst harm so far.
        self._left: object = None

    def entered(self, reserve: int) -> None:
        self._work.step()
        if self._said < Harm.FAILS and (found := stack.overflow(sys._getframe(1), reserve)):
            self._say(found)

    def made(self, value: object, early: tuple[str, ...], calls_base: bool) -> None:
        if self._shared.order:
            self._shared.order.born(value)
        if early or not calls_base:
            self._say(bases.initialised(value, sys._getframe(1), early, calls_base))

    def iterated(self, items: Any) -> Any:
        if type(items) in _ORDERED or not (self._shared.order and is_unordered(items)):
            return items
        self._work.step(len(items) // _ITEMS_A_STEP)
        return self._shared.order.arranged(items, (self._path, self._place.line))

    def reached(self, proxy: Any, name: str, has_arguments: bool) -> Any:
        self._say(bases.reached(proxy, name, has_arguments))
        return proxy

    def counted(self, function: Any, name: str) -> Any:
        if not work.is_the_consoles(function):
            return function
        if name in work.SIZED:
            return partial(_unseen, self._count, work.SIZED[name], function)
        self._work.step(work.FIXED[name])
        return function

    def _count(self, size: Any, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        try:
            steps = int(size(*arguments))
        except Exception:  # They are given by name, or the real call raises.
            steps = 1
        self._work.step(steps)
        return function(*arguments, **keywords)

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
        self._shared.compares |= not vars(kind).keys().isdisjoint(classes.ORDERINGS.values())
        self._say(classes.defined(kind))
        return kind

    def lesser(self, value: Any) -> Any:
        """Note the left side of `<` or its like."""
        self._left = value
        return value

    def ordered(self, value: Any, method: str) -> Any:
        if self._shared.compares and type(value) is not int:
            with suppress(Exception):  # The real comparison raises too.
                self._say(classes.ordered(self._left, value, method))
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
        return partial(_unseen, self._call, function) if calls.is_built_in(function) else function

    def picker(self, function: Any) -> Any:
        """Like `callee`, for a `min` or `max` without a key, which can differ only on objects."""
        return self.callee(function) if self._shared.compares else function

    def _call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        if self._said < Harm.FAILS:
            with suppress(Exception):  # If the arguments are wrong, the real call raises below.
                self._say(calls.judge(function, arguments, keywords))
        name, owner = function.__name__, getattr(function, "__self__", None)
        if name in (*_SORTS, *_PICKS):
            return self._rank(function, arguments, keywords)
        if name in _TAKE_ITEMS and arguments:
            arguments = (self.iterated(arguments[0]), *arguments[1:])
        elif type(owner) is _POPS.get(name) and owner and not arguments and self._shared.order:
            return self._pop(owner)
        return function(*arguments, **keywords)

    def _pop(self, items: Any) -> Any:
        *_, last = self.iterated(items)
        if isinstance(items, dict):
            return last, items.pop(last)
        items.remove(last)
        return last

    def _rank(self, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        """Sort or pick, noting each key on the way, as a game's `key` must run only once."""
        name, key = function.__name__, keywords.get("key")
        if not (key or self._shared.compares):
            result = function(*arguments, **keywords)
            self._work.step(len(result) // _ITEMS_A_STEP if name == "sorted" else 1)
            return result
        items, keys = [], []

        def noted(item: Any) -> Any:
            items.append(item)
            keys.append(key(item) if key else item)
            return keys[-1]

        if len(arguments) == 1:
            arguments = (self.iterated(arguments[0]),)
        result = function(*arguments, **keywords | {"key": noted})
        self._work.step(len(items) // _ITEMS_A_STEP)
        if self._shared.compares and self._said < Harm.FAILS:
            self._say(classes.ranked(name, keys))
        if name in _SORTS and self._said < 0:
            self._say(calls.tie(items, keys))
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


for _function in (_unseen, Probe._call, Probe._rank, Probe._count):
    stack.pass_over(_function.__code__)
