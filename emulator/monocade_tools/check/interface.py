"""Catches a wrong use of the Game interface where it is made, and not later inside the console.

A board cannot afford to watch every assignment, so only the desktop does.
"""

import ast
import inspect
import math
import re
from array import array
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, cast

from monocade.game import LOST, PLAYING, READY, WON, Cartridge, Console, Game, cartridge_of
from monocade.options import Option
from monocade.storage.lasting import MOST_DATA
from monocade.storage.log import CAPACITY
from monocade_emulator.machine.misuse import Rule
from monocade_tools.check.cartridges import checked_cartridge
from monocade_tools.check.findings import Harm, Problem, Report
from monocade_tools.check.values import is_control, is_text, is_whole, many
from monocade_tools.source.bundle import LOADED_BY_NAME, NOT_PLAIN, Bundle
from monocade_tools.source.game_class import lineage_of, subclasses_of
from monocade_tools.source.names import is_read, members_of, own_attribute

MOST_STORED = CAPACITY - 196  # The rest is for the names, options and label that go with them.
_CONSOLE_IS_TAKEN = "self.console is the console's own; choose another name"


class InterfaceError(SyntaxError):
    """A mistake in a game's class. Like a SyntaxError it has a line, though none is running."""

    def __str__(self) -> str:
        return self.msg


def _notes(value: Any) -> bool:
    numbers = many(lambda number: isinstance(number, int | float) and math.isfinite(number))
    return value is None or (numbers(value) and len(value) % 2 == 0)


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
        many(lambda option: isinstance(option, Option)),
        "a tuple of Option; a single one needs a comma after it",
    ),
    "controls": (
        many(is_control),
        "a tuple of (button, meaning); a single one needs a comma after it",
    ),
    "frame_ticks": (is_whole, "a whole number of ticks"),
}
_ON_GAME: dict[str, Rule] = {
    "state": (
        lambda value: is_text(value) and value in (READY, PLAYING, WON, LOST),
        "READY, PLAYING, WON or LOST from monocade.game, with no quotes",
    ),
    "score": (is_whole, "a whole number of 32 bits"),
    "outro": (is_whole, "a whole number of ticks"),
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
    "best": (lambda value: value is None or is_whole(value), "a score, or None"),
    "restart_area": (
        lambda value: value is None or (many(is_whole)(value) and len(value) == 4),
        "(x, y, width, height), or None",
    ),
    "wheel_at": (lambda value: value is None or callable(value), "a function of x and y, or None"),
    **dict.fromkeys(("note", "progress", "unranked_because"), (is_text, "text")),
    **dict.fromkeys(("actions", "unranking_actions"), (many(is_text), "a tuple of text")),
}
_RETURNED: dict[str, Rule] = {
    "summary": (
        lambda value: many(is_text)(value) and value,
        "a tuple of text; a heading alone needs a comma after it",
    ),
    "save": (
        lambda value: isinstance(value, bytes | bytearray | memoryview | array | None),
        "bytes, or None",
    ),
    "report": (lambda value: isinstance(value, Mapping), "a dict"),
    "format_score": (is_text, "text"),
}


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


def watched(kind: type[Game], report: Report | None = None) -> type[Game]:
    """Check a game's class, and return a subclass that checks what it assigns and returns.

    `report` is told of a save that only the desktop has room for.
    """
    check_class(kind)
    assign = kind.__setattr__

    def watch(game: Any, name: str, value: object) -> None:
        if name in _ON_GAME:
            _obey(_ON_GAME, "self.", name, value)
        elif name == "console":
            if type(value) is not Console or "console" in vars(game):
                raise ValueError(_CONSOLE_IS_TAKEN)
            value.__class__ = _WatchedConsole
        assign(game, name, value)

    def checked(member: str, name: str, rule: Rule, value: Any) -> Any:
        if not rule[0](value):
            raise _mistake(kind, member, f"{name} must return {rule[1]}, not {value!r:.40}")
        return value

    def passing_on(name: str, rule: Rule) -> object:
        def method(owner: Any, *arguments: Any, **named: Any) -> Any:
            value = getattr(super(subclass, owner), name)(*arguments, **named)
            checked(name, name, rule, value)
            if name == "save" and report and value and (excess := _excess(owner, bytes(value))):
                place = _mistake(kind, name, excess)
                report(Problem(Path(place.filename or ""), place.lineno or 1, excess, Harm.DIFFERS))
            return value

        return classmethod(method) if name == "format_score" else method

    members: dict[str, object] = {
        "__setattr__": watch,
        "__module__": kind.__module__,
    }
    for name, rule in _RETURNED.items():
        if inspect.getattr_static(kind, name) is not vars(Game)[name]:
            members[name] = passing_on(name, rule)
    if isinstance(getattr(kind, "cartridge", None), Cartridge):
        cartridge = checked_cartridge(kind, partial(_mistake, kind, "cartridge"))
        if plays := cartridge.plays:
            cartridge.plays = lambda choices: (other := plays(choices)) and watched(other, report)
        members["cartridge"] = cartridge
    subclass: Any = type(kind.__name__, (kind,), members)
    return cast(type[Game], subclass)


def _excess(game: Game, saved: bytes) -> str:
    """Say by how much a save is too large for a board, or return ""."""
    data, stores = len(game.console.data), cartridge_of(type(game)).stores
    size = f"save() returned {len(saved):,} bytes"
    if len(saved) + data > MOST_STORED:
        return (
            f"{size}, which can never be stored on a board: "
            f"with the lasting data, it has room for {MOST_STORED:,}"
        )
    if len(saved) + data > stores > 0:
        return f"{size}, which with the lasting data is more than the cartridge's stores={stores}"
    return ""


def check_text(bundle: Bundle) -> None:
    """Raise InterfaceError if a game takes `console` for itself, even in code that seldom runs."""
    lineage = lineage_of(bundle)
    for module, kind in lineage + subclasses_of(bundle, lineage):
        taken: list[ast.AST] = [s for s in kind.body if "console" in members_of([s])]
        methods = (member for member in kind.body if isinstance(member, ast.FunctionDef))
        for node in (node for method in methods for node in _outside_classes(method)):
            if own_attribute(node) == "console" and not is_read(node):
                taken.append(node)
        if taken:
            line = min(vars(node)["lineno"] for node in taken)
            raise InterfaceError(_CONSOLE_IS_TAKEN, (str(module.path), line, None, None))


def check_names(kind: type[Game], bundle: Bundle) -> None:
    """Raise InterfaceError if the cartridge names a module that would not go on a board."""
    for keyword in LOADED_BY_NAME:
        dotted = getattr(cartridge_of(kind), keyword)
        if isinstance(dotted, str) and not bundle.has(dotted):
            raise _mistake(kind, "cartridge", f"{dotted!r} would not go on a board; {NOT_PLAIN}")


def _outside_classes(method: ast.FunctionDef) -> set[ast.AST]:
    """Return a method's nodes, without those of any class in it, which has another `self`."""
    nodes = set(ast.walk(method))
    return nodes.difference(*(ast.walk(node) for node in nodes if isinstance(node, ast.ClassDef)))


def check_class(kind: type[Game]) -> None:
    """Raise InterfaceError for the first member that the console would trip over or ignore."""
    if hasattr(kind, "console"):
        raise _mistake(kind, "console", _CONSOLE_IS_TAKEN)
    for name, (test, wanted) in {"title": (is_text, "text"), **_DECLARED}.items():
        value = getattr(kind, name)
        if not (test(value) or (isinstance(value, property) and name not in ("title", "options"))):
            raise _mistake(kind, name, f"{name} must be {wanted}")
    match getattr(kind, "cartridge", None):
        case (Cartridge(),):
            raise _mistake(kind, "cartridge", "cartridge must have no comma after it")
        case type() as declared if issubclass(declared, Cartridge):
            cure = "as in Cartridge(holds_b=True)"
            raise _mistake(kind, "cartridge", f"Cartridge needs brackets after it, {cure}")
    if not _takes(kind.__init__, ("self", "choices", "seed")):
        raise _mistake(kind, "__init__", "set a game up in start(self), not in __init__")
    restores = {"restore": ("self", "saved")} if kind.save is not Game.save else {}
    for name, parameters in (_CALLS | restores).items():
        bound = isinstance(inspect.getattr_static(kind, name), classmethod | staticmethod)
        if not _takes(getattr(kind, name), parameters[bound:]):
            call = f"{name}({', '.join(parameters)})"
            raise _mistake(kind, name, f"the console calls {call}: take that, or use another name")
    if not _takes(kind.format_score, ("score",)):
        raise _mistake(kind, "format_score", "write @classmethod above format_score(cls, score)")
    if kind.tick is Game.tick and callable(getattr(kind, "update", None)):
        raise _mistake(kind, "update", "the console calls tick(self, keys), never update")


def _takes(method: Any, arguments: tuple[str, ...]) -> bool:
    try:
        inspect.signature(method).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def _mistake(kind: type[Game], name: str, message: str) -> InterfaceError:
    owner = next(base for base in kind.__mro__ if name in vars(base))
    try:
        lines, first = inspect.getsourcelines(owner)
    except (OSError, TypeError):  # It was not made from a file.
        return InterfaceError(message)
    written = re.compile(rf"\s+(def\s+{name}\b|{name}\s*[:=])")
    line = first + next((at for at, text in enumerate(lines) if written.match(text)), 0)
    return InterfaceError(message, (inspect.getfile(owner), line, None, None))
