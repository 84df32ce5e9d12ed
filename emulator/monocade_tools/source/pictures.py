"""Finds the pictures that a module names, and what a board gets in their place."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from monocade.display.art import parse
from monocade_emulator import png
from monocade_tools.build.syntax import Finding
from monocade_tools.check.runtime import evaluated
from monocade_tools.source.bundle import Bundle, Module
from monocade_tools.source.names import Names

_COMPUTED = 'a picture\'s whole name must be written where it is used, as in Sprite("hero.png")'


def files(bundle: Bundle) -> list[Path]:
    """Return the pictures that a game names, whether or not they exist."""
    found = []
    for module in bundle.modules.values():
        for literal in _used(module):
            with suppress(ValueError):
                found.append(png.locate(module.pictures, str(literal.value)))
    return list(dict.fromkeys(found))


def all_dark(bundle: Bundle) -> Iterator[Path]:
    """Yield the pictures that light no pixel, as black lines on a clear ground do."""
    for file in files(bundle):
        with suppress(ValueError):  # `faults` reports it.
            if "#" not in png.text_art(file):
                yield file


def faults(bundle: Bundle, module: Module) -> Iterator[Finding]:
    used = _used(module)
    for literal in used:
        try:
            _packed(module, literal)
        except ValueError as error:
            yield literal.lineno, str(error)
    if any("Sprite" in other.source for other in bundle.modules.values()):
        nodes = list(evaluated(module.tree, skip_guarded_imports=False))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for literal in _pictures_among(nodes):
            if literal not in used and literal not in docstrings:
                yield literal.lineno, _COMPUTED


def replacements(bundle: Bundle, module: Module) -> Iterator[tuple[ast.expr, object]]:
    """Yield what a board gets in place of each picture's name, and of the icon."""
    names = Names(module.tree)
    for place, value in _sprite_arguments(module.tree, names):
        if any(_pictures_among(parts := _parts(value, names))):
            arts = [_packed(module, part) for part in parts if isinstance(part, ast.Constant)]
            yield place, arts[0] if parts == [value] else arts
    if not any(".icon" in other.source for other in bundle.modules.values()):
        yield from ((icon, "") for icon in _icons(module.tree, names))


def _used(module: Module) -> list[ast.Constant]:
    names = Names(module.tree)
    values = [names.value(icon) for icon in _icons(module.tree, names)]
    for _, value in _sprite_arguments(module.tree, names):
        values += _parts(value, names)
    return list(_pictures_among(values))


def _sprite_arguments(tree: ast.Module, names: Names) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yield where each Sprite's art comes from, and the constants that stand there."""
    for node in evaluated(tree, skip_guarded_imports=False):
        match node:
            case ast.Call() if names.calls(node, "Sprite"):
                for argument in node.args[:1] or [k.value for k in node.keywords if k.arg == "art"]:
                    if isinstance(value := names.value(argument), ast.Constant):
                        yield argument, value
            case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]):
                value = names.value(loop.iter)
                uses = [n for n in ast.walk(node) if ast.unparse(n) == ast.unparse(loop.target)]
                if (
                    isinstance(item, ast.Call)
                    and names.calls(item, "Sprite")
                    and [use for use in uses if use is not loop.target] == item.args[:1]
                    and isinstance(value, ast.Tuple | ast.List)
                    and all(isinstance(part, ast.Constant) for part in _parts(value, names))
                ):
                    yield loop.iter, value


def _icons(tree: ast.Module, names: Names) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and names.calls(node, "Cartridge"):
            yield from (keyword.value for keyword in node.keywords if keyword.arg == "icon")


def _parts(value: ast.expr, names: Names) -> list[ast.expr]:
    return (
        list(map(names.value, value.elts)) if isinstance(value, ast.Tuple | ast.List) else [value]
    )


def _pictures_among(nodes: Iterable[ast.AST]) -> Iterator[ast.Constant]:
    for node in nodes:
        match node:
            case ast.Constant(str(text)) if png.is_name(text):
                yield node


def _packed(module: Module, literal: ast.Constant) -> object:
    """Return a picture or text art as Sprite takes it without parsing, or raise ValueError."""
    return parse(png.art_of(str(literal.value), module.pictures))
