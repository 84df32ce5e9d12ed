"""Writes the console's whole-number constants into its code, before that is compiled.

A board searches all the names that it knows for each name in a module that it loads, keeps each in
a dict, and looks it up again at every use.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from monocade_emulator.install.edits import Edit, edited, module_name

_CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]*")
_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


def inline(sources: dict[str, str]) -> dict[str, str]:
    """Return each of the modules, which go by their paths on the drive, with the values in."""
    trees = {module_name(path): ast.parse(source) for path, source in sources.items()}

    @cache
    def constants(module: str) -> dict[str, int]:
        known: dict[str, int] = {}
        tree = trees.get(module, ast.Module([], []))
        bound = Counter(_bound_names(tree))
        for statement in tree.body:
            match statement:
                case ast.ImportFrom(str(other), aliases) if other != module:
                    theirs = constants(other)
                    found = {a.asname or a.name: theirs.get(a.name) for a in aliases}
                case ast.Assign([ast.Name(name)], value) if _CONSTANT.fullmatch(name):
                    found = {name: _value(value, known)}
                case _:
                    continue
            known |= {n: v for n, v in found.items() if v is not None and bound[n] == 1}
        return known

    names = {path: module_name(path) for path in sources}
    return {
        path: edited(sources[path], _edits(name, trees[name], constants(name)))
        for path, name in names.items()
    }


def _bound_names(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
                yield name
            case ast.alias(name, other):
                yield other or name
            case ast.JoinedStr():  # Places within an f-string are unreliable, so its names stay.
                yield from (part.id for part in ast.walk(node) if isinstance(part, ast.Name))


def _value(expression: ast.expr, known: dict[str, int]) -> int | None:
    for node in ast.walk(expression):
        whole = isinstance(node, ast.Constant) and isinstance(node.value, int)
        named = isinstance(node, ast.Name) and node.id in known
        if not (whole or named or isinstance(node, _ARITHMETIC)):
            return None
    value = eval(compile(ast.Expression(expression), "", "eval"), dict(known))
    return value if isinstance(value, int) and abs(value) < 1 << 30 else None


def _edits(module: str, tree: ast.Module, known: dict[str, int]) -> Iterator[Edit]:
    # A game can import any public name of the modules at the top of the core, so those all stay.
    for_games = module.rpartition(".")[0] == "monocade"
    for statement in tree.body:
        match statement:
            case ast.ImportFrom("__future__"):
                yield statement, "pass"
            case ast.ImportFrom(other, aliases) if not for_games:
                rest = [alias for alias in aliases if (alias.asname or alias.name) not in known]
                if rest != aliases:
                    yield statement, ast.unparse(ast.ImportFrom(other, rest, 0)) if rest else "pass"
            case ast.Assign([ast.Name(name)]) if name in known and (
                name.startswith("_") or name == "TYPE_CHECKING"
            ):
                yield statement, "pass"
            case _:
                for node in ast.walk(statement):
                    match node:
                        case ast.Name(name, ast.Load()) if name in known:
                            yield node, f"({known[name]})"
