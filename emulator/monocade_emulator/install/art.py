"""Replaces the text art in a source file with its bytes, so that a board need not parse it.

Only the argument of `Sprite`, `sheet` or `strip` changes, and every line keeps its number. Art that
cannot be known without running the file is left for the board.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from monocade.display import font_art
from monocade.display.art import parse
from monocade.sprite import sheet, strip

FONT_ART = "monocade.display.font_art"

Packer = Callable[[str], object]
_Edit = tuple[ast.expr | ast.stmt, str]  # A piece of the source, and the text that replaces it.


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
    lines = source.encode().split(b"\n")  # The tree counts columns in bytes.
    edits = sorted(_edits(tree, _Names(tree)), key=lambda e: (e[0].lineno, e[0].col_offset))
    for node, text in reversed(edits):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + text.encode(), *[b""] * (last - first)]
        lines[last] += after
    return b"\n".join(lines).decode()


class _Names:
    """What a file's names stand for. A name that is bound in two ways stands for nothing."""

    def __init__(self, tree: ast.Module) -> None:
        self._meanings: dict[str, set[object]] = defaultdict(set)
        constants = dict(_top_level_assignments(tree))
        for node in ast.walk(tree):
            for name, meaning in _bindings(node):
                self._meanings[name].add(constants.get(node, meaning))

    def imported(self, node: ast.expr) -> str | None:
        """Return the dotted path of what an expression names, if it was imported."""
        if isinstance(node, ast.Attribute):
            return f"{self.imported(node.value)}.{node.attr}"
        meaning = self._meaning(node)
        return meaning if isinstance(meaning, str) else None

    def value(self, node: ast.expr) -> ast.expr:
        """Return what a module-level constant was set to, or else the expression itself."""
        meaning = self._meaning(node)
        # A list may have been changed since it was written.
        return meaning if isinstance(meaning, ast.Constant | ast.Tuple) else node

    def _meaning(self, node: ast.expr) -> object:
        if not isinstance(node, ast.Name) or "*" in self._meanings:
            return None
        meanings = self._meanings.get(node.id, set())
        return next(iter(meanings)) if len(meanings) == 1 else None


def _top_level_assignments(tree: ast.Module) -> Iterator[tuple[ast.AST, ast.expr]]:
    for statement in tree.body:
        match statement:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                yield target, value


def _bindings(node: ast.AST) -> Iterator[tuple[str, str | None]]:
    """Yield each name that a node binds, with the dotted path if it is an import."""
    match node:
        case ast.Import(aliases):
            for alias in aliases:
                top = alias.name.partition(".")[0]
                yield (alias.asname, alias.name) if alias.asname else (top, top)
        case ast.ImportFrom("monocade.sprite", [ast.alias("*")]):
            yield from ((path.rpartition(".")[2], path) for path in _PACKERS)
        case ast.ImportFrom(module, aliases):
            for alias in aliases:
                yield alias.asname or alias.name, f"{module}.{alias.name}"
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            yield name, None
        case ast.Name("globals" | "locals" | "exec" | "setattr"):
            yield "*", None  # Like `import *`, these can bind any name.
        case _ if not isinstance(node, ast.alias) and hasattr(node, "name"):
            yield vars(node)["name"], None


def _edits(node: ast.AST, names: _Names) -> Iterator[_Edit]:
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


def _loop_edits(item: ast.expr, loop: ast.comprehension, names: _Names) -> Iterator[_Edit]:
    """Pack the pictures in `Sprite(art) for art in ("...", "...")`."""
    pictures = names.value(loop.iter)
    match _art_argument(item, names), loop.target, pictures:
        case (pack, ast.Name(used)), ast.Name(bound), ast.Tuple(arts) | ast.List(arts):
            arts = [names.value(art) for art in arts]
            uses = sum(isinstance(n, ast.Name) and n.id == bound for n in ast.walk(item))
            if used == bound and uses == 1 and not loop.ifs and all(map(_is_text, arts)):
                yield loop.iter, repr([_pack(pack, art) for art in arts])


def _art_argument(node: ast.expr, names: _Names) -> tuple[Packer, ast.expr] | None:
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
