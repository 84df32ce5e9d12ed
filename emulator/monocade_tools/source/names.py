"""Tells what the names in a source file stand for."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

import monocade

# The modules for which `import *` is followed.
_KIT = {f"monocade.{module.name}" for module in iter_modules(monocade.__path__) if not module.ispkg}


class Names:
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

    def calls(self, call: ast.Call, name: str) -> bool:
        """Tell whether a call is of something with this name, here or where it came from."""
        path = self.imported(call.func) or ast.unparse(call.func)
        return path.rpartition(".")[2] == name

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
        case ast.ImportFrom(str(module), [ast.alias("*")], 0) if module in _KIT:
            public = [name for name in vars(import_module(module)) if name[0] != "_"]
            yield from ((name, f"{module}.{name}") for name in public)
        case ast.ImportFrom(module, aliases):
            for alias in aliases:
                yield alias.asname or alias.name, f"{module}.{alias.name}"
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            yield name, None
        case ast.Name("globals" | "locals" | "exec" | "setattr"):
            yield "*", None  # Like `import *`, these can bind any name.
        case _ if not isinstance(node, ast.alias) and hasattr(node, "name"):
            yield vars(node)["name"], None
