"""Replaces the text art in a source file with its bytes, so that a board need not parse it.

Only the argument of `Sprite`, `sheet` or `strip` changes, and every line keeps its number. Art that
cannot be known without running the file is left for the board.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from monocade.display.art import parse
from monocade.sprite import sheet, strip
from monocade_emulator import png
from monocade_tools.build.constants import written_out
from monocade_tools.build.edits import Edit, edited
from monocade_tools.source import fstrings, pictures
from monocade_tools.source.bundle import Bundle, GameModule
from monocade_tools.source.program import Module
from monocade_tools.source.sprites import arts_in

# Modules that run only on the desktop. Their values are written in place of an import of them.
PRECOMPUTED = ("monocade.display.font_art", "monocade_firmware.labels")

Packer = Callable[[str], object]

_PACKERS: dict[str, Packer] = {
    "monocade.sprite.Sprite": parse,
    "monocade.sprite.sheet": sheet,
    "monocade.sprite.strip": strip,
}


@cache
def convert(source: str) -> str:
    """Return the source of one of the console's modules, as `packed_module` does a game's."""
    if not any(word in source for word in ("sprite", "Cartridge(", *PRECOMPUTED)):
        return source
    module = Module("", ast.parse(source))
    return _packed_source(source, module, Path(), pictures.icons(module))


def packed_module(bundle: Bundle, module: GameModule) -> str:
    """Return the source of a game's module, with its art and PNGs packed and without its icon.

    Its constants are written out too. Bad art raises SyntaxError, with its line.
    """
    icons = [] if bundle.mentions(r"\.icon") else pictures.icons(module)
    numbers = [(name, f"({number})") for name, number in written_out(bundle, module).items()]
    packed = _packed_source(module.source, module, module.pictures, icons, numbers)
    return fstrings.respelled(packed)


def _packed_source(
    source: str, module: Module, folder: Path, icons: list[ast.expr], more: Iterable[Edit] = ()
) -> str:
    gone = {part for icon in icons for part in ast.walk(icon)}
    edits = [edit for edit in _edits(module, folder) if edit[0] not in gone]
    gone.update(part for place, _ in edits for part in ast.walk(place))
    edits += [edit for edit in more if edit[0] not in gone]
    return edited(source, edits + [(icon, "''") for icon in icons])


def _edits(module: Module, folder: Path) -> Iterator[Edit]:
    for node in module.evaluated:
        if isinstance(node, ast.ImportFrom) and node.module in PRECOMPUTED:
            values = vars(import_module(node.module))
            tables = (f"{a.asname or a.name} = {values[a.name]!r}" for a in node.names)
            yield node, "; ".join(tables)
    for art in arts_in(module):
        pack = _PACKERS.get(module.names.imported(art.call.func) or "")
        if pack := parse if pictures.named_in(art, module) else pack:
            packed = [_packed(pack, text, folder) for text in art.texts]
            yield art.place, repr(packed if art.is_list else packed[0])


def _packed(pack: Packer, text: ast.Constant, folder: Path) -> object:
    try:
        return pack(png.art_of(str(text.value), folder))
    except ValueError as error:
        raise SyntaxError(str(error), (None, text.lineno, None, None)) from error
