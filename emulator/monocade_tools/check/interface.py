"""Catches a wrong use of the Game interface where it is made, and not later inside the console.

A board cannot afford to watch every assignment, so only the desktop does.
"""

import copy
import inspect
import math
import re
from array import array
from collections.abc import Callable, Mapping
from typing import Any, cast

from monocade.game import LOST, PLAYING, READY, WON, Cartridge, Console, Game, cartridge_of
from monocade.options import Option
from monocade.storage.lasting import MOST_DATA

Rule = tuple[Callable[[Any], object], str]  # A test of a value, and what it must be.


class InterfaceError(SyntaxError):
    """A mistake in a game's class. Like a SyntaxError it has a line, though none is running."""

    def __str__(self) -> str:
        return self.msg


class MovedHookError(InterfaceError):
    """A board runs such a game, but without that hook."""


def _whole(value: object) -> bool:
    return isinstance(value, int) and -(2**31) <= value < 2**31


def _text(value: object) -> bool:
    return isinstance(value, str)


def _many(test: Callable[[Any], object]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, tuple | list) and all(map(test, value))


def _notes(value: Any) -> bool:
    numbers = _many(lambda number: isinstance(number, int | float) and math.isfinite(number))
    return value is None or (numbers(value) and len(value) % 2 == 0)


def _is_table(value: object) -> bool:
    return isinstance(value, tuple | list) and list(map(type, value)) == [str, int]


# How the console calls each method.
_CALLS = {
    "start": ("self",),
    "tick": ("self", "keys"),
    "draw": ("self", "screen"),
    "draw_changes": ("self", "screen"),
    "summary": ("self",),
    "resume": ("self", "action"),
    "save": ("self",),
    "report": ("self",),
}
_DECLARED: dict[str, Rule] = {
    "options": (
        _many(lambda option: isinstance(option, Option)),
        "a tuple of Option; a single one needs a comma after it",
    ),
    "controls": (
        _many(lambda row: _many(_text)(row) and len(row) == 2),
        "a tuple of (button, meaning); a single one needs a comma after it",
    ),
    "frame_ticks": (_whole, "a whole number of ticks"),
}
_ON_GAME: dict[str, Rule] = {
    "state": (
        lambda value: _text(value) and value in (READY, PLAYING, WON, LOST),
        "READY, PLAYING, WON or LOST from monocade.game, with no quotes",
    ),
    "score": (_whole, "a whole number of 32 bits"),
    "outro": (_whole, "a whole number of ticks"),
    "sound": (_notes, "(hertz, ticks, hertz, ticks, ...)"),
    "choices": (lambda value: isinstance(value, dict), "the options' values; choose another name"),
    **_DECLARED,
    **dict.fromkeys(
        [*list(_CALLS)[1:], "format_score"], (callable, "a method; choose another name")
    ),
}
_ON_CONSOLE: dict[str, Rule] = {
    "data": (
        lambda value: isinstance(value, bytes) and len(value) <= MOST_DATA,
        f"bytes, at most {MOST_DATA} of them",
    ),
    "music": (_notes, "None, or a tune(...) from monocade.music"),
    "best": (lambda value: value is None or _whole(value), "a score, or None"),
    "restart_area": (
        lambda value: value is None or (_many(_whole)(value) and len(value) == 4),
        "(x, y, width, height), or None",
    ),
    **dict.fromkeys(("note", "progress", "unranked_because"), (_text, "text")),
    **dict.fromkeys(("actions", "unranking_actions"), (_many(_text), "a tuple of text")),
}
_RETURNED: dict[str, Rule] = {
    "summary": (
        lambda value: _many(_text)(value) and value,
        "a tuple of text; a heading alone needs a comma after it",
    ),
    "save": (
        lambda value: isinstance(value, bytes | bytearray | memoryview | array | None),
        "bytes, or None",
    ),
    "report": (lambda value: isinstance(value, Mapping), "a dict"),
    "format_score": (_text, "text"),
}
_TABLE: Rule = (
    lambda value: value is None or _is_table(value),
    'a name and a length, such as ("best", 5), or None',
)
MOVED_HOOKS = {
    "check": "make it a plain function, and declare cartridge = Cartridge(check=check)",
    "table": "make it a plain function, and declare cartridge = Cartridge(table=table)",
    "actions": "set self.console.actions to the entries whenever they change",
}
MOVED_TO_CONSOLE = ("answer", "ask", "best", "note", "replaying")


def _obey(rules: dict[str, Rule], owner: str, name: str, value: object) -> None:
    if name in rules and not rules[name][0](value):
        raise ValueError(f"{owner}{name} must be {rules[name][1]}, not {value!r:.40}")


class _WatchedConsole(Console):
    def __setattr__(self, name: str, value: object) -> None:
        if name not in _ON_CONSOLE and not hasattr(Console, name):
            raise AttributeError(f"self.console has no {name!r}; keep your own values on self")
        if value is not getattr(self, name, self):  # A long tune may be set in every tick.
            _obey(_ON_CONSOLE, "self.console.", name, value)
        super().__setattr__(name, value)


def watched(kind: type[Game]) -> type[Game]:
    """Check a game's class, and return a subclass that checks what it assigns and returns."""
    check_class(kind)
    assign = kind.__setattr__

    def watch(game: Any, name: str, value: object) -> None:
        if name in _ON_GAME:
            _obey(_ON_GAME, "self.", name, value)
        elif name == "console":
            if type(value) is not Console or "console" in vars(game):
                raise ValueError("self.console is the console's own; choose another name")
            value.__class__ = _WatchedConsole
        assign(game, name, value)

    def checked(member: str, name: str, rule: Rule, value: Any) -> Any:
        if not rule[0](value):
            raise _mistake(kind, member, f"{name} must return {rule[1]}, not {value!r:.40}")
        return value

    def passing_on(name: str, rule: Rule) -> object:
        def method(owner: Any, *arguments: Any, **named: Any) -> Any:
            value = getattr(super(subclass, owner), name)(*arguments, **named)
            return checked(name, name, rule, value)

        return classmethod(method) if name == "format_score" else method

    members: dict[str, object] = {
        "__setattr__": watch,
        "__module__": kind.__module__,
    }
    for name, rule in _RETURNED.items():
        if inspect.getattr_static(kind, name) is not vars(Game)[name]:
            members[name] = passing_on(name, rule)
    if table := cartridge_of(kind).table:
        cartridge = members["cartridge"] = copy.copy(cartridge_of(kind))
        cartridge.table = lambda choices: checked("cartridge", "table", _TABLE, table(choices))
    subclass: Any = type(kind.__name__, (kind,), members)
    return cast(type[Game], subclass)


def check_class(kind: type[Game]) -> None:
    """Raise InterfaceError for the first member that the console would trip over or ignore."""
    for name, (test, wanted) in {"title": (_text, "text"), **_DECLARED}.items():
        value = getattr(kind, name)
        if not (test(value) or (isinstance(value, property) and name not in ("title", "options"))):
            raise _mistake(kind, name, f"{name} must be {wanted}")
    match getattr(kind, "cartridge", None):
        case (Cartridge(),):
            raise _mistake(kind, "cartridge", "cartridge must have no comma after it")
        case type() as declared if issubclass(declared, Cartridge):
            cure = "as in Cartridge(holds_b=True)"
            raise _mistake(kind, "cartridge", f"Cartridge needs brackets after it, {cure}")
    cartridge = cartridge_of(kind)
    if any(hook and not callable(hook) for hook in (cartridge.check, cartridge.table)):
        cure = "name any other argument, as in Cartridge(holds_b=True)"
        raise _mistake(kind, "cartridge", f"check and table must be functions; {cure}")
    if not _takes(kind.__init__, ("self", "choices", "seed")):
        raise _mistake(kind, "__init__", "set a game up in start(self), not in __init__")
    restores = {"restore": ("self", "saved")} if kind.save is not Game.save else {}
    for name, parameters in (_CALLS | restores).items():
        bound = _is_class_level(kind, name)
        if not _takes(getattr(kind, name), parameters[bound:]):
            call = f"{name}({', '.join(parameters)})"
            raise _mistake(kind, name, f"the console calls {call}: take that, or use another name")
    if not _takes(kind.format_score, ("score",)):
        raise _mistake(kind, "format_score", "write @classmethod above format_score(cls, score)")
    if kind.tick is Game.tick and callable(getattr(kind, "update", None)):
        raise _mistake(kind, "update", "the console calls tick(self, keys), never update")
    for name in MOVED_HOOKS:
        if _is_hook(kind, name):
            raise MovedHookError(*_mistake(kind, name, hook_advice(name)).args)


def hook_advice(name: str) -> str:
    return f"the console does not call {name}: {MOVED_HOOKS[name]}"


def _is_hook(kind: type[Game], name: str) -> bool:
    """Tell a method that was written for the console to call from one for the game's own use."""
    method: Any = getattr(kind, name, None)
    if name == "actions":
        fits = inspect.isfunction(method) and _takes(method, ("self",))
    else:
        declared = getattr(cartridge_of(kind), name)
        fits = not declared and _is_class_level(kind, name) and _takes(method, ("choices",))
    if not fits or "choices" in inspect.signature(method).parameters:
        return fits
    source = "".join(_source(inspect.getmodule(method))[0])
    source = source.replace("".join(_source(kind.resume)[0]), "")
    return not re.search(rf"(?<!super\(\))(?<!console)\.{name}\b", source)


def _is_class_level(kind: type[Game], name: str) -> bool:
    return isinstance(inspect.getattr_static(kind, name, None), classmethod | staticmethod)


def _takes(method: Any, arguments: tuple[str, ...]) -> bool:
    try:
        inspect.signature(method).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def _source(thing: Any) -> tuple[list[str], int]:
    try:
        return inspect.getsourcelines(thing)
    except (OSError, TypeError):  # It was not made from a file.
        return [], 0


def _mistake(kind: type[Game], name: str, message: str) -> InterfaceError:
    owner = next(base for base in kind.__mro__ if name in vars(base))
    lines, first = _source(owner)
    if not lines:
        return InterfaceError(message)
    written = re.compile(rf"\s+(def\s+{name}\b|{name}\s*[:=])")
    line = first + next((at for at, text in enumerate(lines) if written.match(text)), 0)
    return InterfaceError(message, (inspect.getfile(owner), line, None, None))
