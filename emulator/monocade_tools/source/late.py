"""The modules that a game's cartridge names, for the console to import when a menu needs them."""

import ast
from collections.abc import Iterator

from monocade_tools.source.program import Module


def late_imports(module: Module) -> Iterator[ast.ImportFrom]:
    """Yield `from .menus import SETUP` for `Cartridge(setup="menus.SETUP")`, and the like."""
    for call in module.calls_of("Cartridge"):
        for value in (k.value for k in call.keywords if k.arg in ("setup", "controls")):
            match module.names.value(value):
                case ast.Constant(str(dotted)):
                    within, _, name = dotted.rpartition(".")
                    yield ast.copy_location(ast.ImportFrom(within, [ast.alias(name)], 1), value)
