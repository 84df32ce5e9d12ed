"""Replaces the text art in a source file with its bytes, so that a board need not parse it.

Only the argument of `Sprite`, `sheet` or `strip` changes, and every line keeps its number. Art that
cannot be known without running the file is left for the board.
"""

import ast
from collections.abc import Callable, Iterator
from functools import cache

from monocade.display import font_art
from monocade.display.art import parse
from monocade.sprite import sheet, strip
from monocade_tools.build.edits import Edit, edited
from monocade_tools.source import pictures
from monocade_tools.source.bundle import Bundle, Module
from monocade_tools.source.names import Names

FONT_ART = "monocade.display.font_art"

Packer = Callable[[str], object]

_PACKERS: dict[str, Packer] = {
    "monocade.sprite.Sprite": parse,
    "monocade.sprite.sheet": sheet,
    "monocade.sprite.strip": strip,
}


@cache
def convert(source: str) -> str:
    """Return the source with its art packed. Bad art raises SyntaxError, with its line."""
    if "sprite" not in source and FONT_ART not in source:
        return source
    tree = ast.parse(source)
    return edited(source, _edits(tree, Names(tree)))


def packed_module(bundle: Bundle, module: Module) -> str:
    """Return the source of a game's module, with its art and PNGs packed and without its icon."""
    found = pictures.replacements(bundle, module)
    return convert(edited(module.source, [(place, repr(value)) for place, value in found]))


def _edits(node: ast.AST, names: Names) -> Iterator[Edit]:
    match node:
        case ast.JoinedStr():
            return
        case ast.ImportFrom(module, aliases) if module == FONT_ART:
            tables = (f"{a.asname or a.name} = {getattr(font_art, a.name)!r}" for a in aliases)
            yield node, "; ".join(tables)
        case ast.Call():
            if found := _art_argument(node, names):
                pack, argument = found
                if _is_text(art := names.value(argument)):
                    yield argument, repr(_pack(pack, art))
        case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]):
            yield from _loop_edits(item, loop, names)
    for child in ast.iter_child_nodes(node):
        yield from _edits(child, names)


def _loop_edits(item: ast.expr, loop: ast.comprehension, names: Names) -> Iterator[Edit]:
    """Pack the pictures in `Sprite(art) for art in ("...", "...")`."""
    match _art_argument(item, names), loop.target, names.value(loop.iter):
        case (pack, ast.Name(used)), ast.Name(bound), ast.Tuple(arts) | ast.List(arts):
            arts = [names.value(art) for art in arts]
            uses = sum(isinstance(n, ast.Name) and n.id == bound for n in ast.walk(item))
            if used == bound and uses == 1 and not loop.ifs and all(map(_is_text, arts)):
                yield loop.iter, repr([_pack(pack, art) for art in arts])


def _art_argument(node: ast.expr, names: Names) -> tuple[Packer, ast.expr] | None:
    match node:
        case ast.Call(function, arguments, keywords):
            arts = arguments[:1] or [k.value for k in keywords if k.arg == "art"]
            if arts and (pack := _PACKERS.get(names.imported(function) or "")):
                return pack, arts[0]
    return None


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _pack(pack: Packer, art: ast.expr) -> object:
    try:
        return pack(ast.literal_eval(art))
    except ValueError as error:
        raise SyntaxError(str(error), (None, art.lineno, None, None)) from error
