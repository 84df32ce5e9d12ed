"""Finds the PNG files that a game names, and what is wrong with them."""

import ast
import glob
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from monocade.display.art import parse
from monocade_emulator import png
from monocade_tools.source.bundle import Bundle, GameModule
from monocade_tools.source.names import last_word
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
    docstrings = {node.value for node in module.evaluated if isinstance(node, ast.Expr)}
    if others := set(_pictures_among(module.evaluated)).difference(used, docstrings):
        given = {part for art in _unknown_art(module) for part in ast.walk(art)}
        makers = [other for other in bundle.modules.values() if any(_unknown_art(other))]
        for literal in others:
            if literal in given or any(_ends_a_name(literal, maker) for maker in makers):
                yield literal.lineno, _COMPUTED


def _unknown_art(module: Module) -> Iterator[ast.AST]:
    """Yield each use of Sprite whose art only running the game would tell."""
    known = {art.call for art in arts_in(module)}
    for node in module.evaluated:
        if isinstance(node, ast.Name | ast.Attribute):
            name = (module.names.imported(node) or last_word(node)).rpartition(".")[2]
            if name == "Sprite" and module.parents[node] not in known:
                yield module.parents[node]


def _ends_a_name(literal: ast.Constant, module: GameModule) -> bool:
    """Tell whether a text, after any place for a value in it, ends the name of a picture."""
    ending = glob.escape(re.split(r"[}/*]|%\d*[ds]", str(literal.value))[-1])
    return any(any(module.pictures.glob(start + ending)) for start in ("*", "*/*"))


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
