"""Finds the PNG files that a game names, and what is wrong with them."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from monocade.display.art import parse
from monocade_emulator import png
from monocade_tools.source.bundle import Bundle, GameModule
from monocade_tools.source.program import Finding, Module
from monocade_tools.source.sprites import Art, arts_in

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


def faults(bundle: Bundle, module: GameModule) -> Iterator[Finding]:
    used = _used(module)
    for literal in used:
        try:
            parse(png.art_of(str(literal.value), module.pictures))
        except ValueError as error:
            yield literal.lineno, str(error)
    if bundle.mentions("Sprite"):
        docstrings = {node.value for node in module.evaluated if isinstance(node, ast.Expr)}
        for literal in _pictures_among(module.evaluated):
            if literal not in used and literal not in docstrings:
                yield literal.lineno, _COMPUTED


def named_in(art: Art, module: Module) -> list[ast.Constant]:
    """Return the names of pictures among some art. Any class called Sprite may take them."""
    return list(_pictures_among(art.texts)) if module.names.called(art.call) == "Sprite" else []


def icons(module: Module) -> list[ast.expr]:
    calls = module.calls_of("Cartridge")
    return [keyword.value for call in calls for keyword in call.keywords if keyword.arg == "icon"]


def _used(module: Module) -> list[ast.Constant]:
    in_sprites = [name for art in arts_in(module) for name in named_in(art, module)]
    return [*_pictures_among(map(module.names.value, icons(module))), *in_sprites]


def _pictures_among(nodes: Iterable[ast.AST]) -> Iterator[ast.Constant]:
    for node in nodes:
        match node:
            case ast.Constant(str(text)) if png.is_name(text):
                yield node
