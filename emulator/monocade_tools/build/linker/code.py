"""The console's modules as they run on a board, and what their top-level names stand for."""

import ast
from functools import cache
from importlib.util import resolve_name

from monocade_tools.build.constants import small_number
from monocade_tools.build.linker.folding import folded
from monocade_tools.build.linker.kernels import kernels_in, unmarked
from monocade_tools.source.names import Symbol, assignment, bound_in
from monocade_tools.source.program import Module, Program
from monocade_tools.source.trees import ForTheBoard

ENTRY = ("monocade_firmware.main", "run")  # What a drive's code.py calls.
_INNER = ("monocade.shell", "monocade.storage", "monocade.menus", "monocade.games")

Meaning = Symbol | int


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_for_games(module: str) -> bool:
    """Tell whether a game may import a module."""
    return module.rpartition(".")[0] in ("", "monocade") and not is_inner(module)


def is_inner(module: str) -> bool:
    """Tell whether a module neither faces games nor touches hardware."""
    return module.startswith(_INNER)


def faces_games(module: str) -> bool:
    """Tell whether a game can hold an object of this module's, or derive from its classes."""
    return module.partition(".")[0] == "monocade" and not is_inner(module)


def tree_of(path: str, source: str) -> ast.Module:
    """Return a module's tree with only what a board runs, and with no relative import."""
    tree: ast.Module = ForTheBoard().visit(ast.parse(source))
    package = module_name(path.rpartition("/")[0])
    for node in ast.walk(tree) if "from ." in source else ():
        if isinstance(node, ast.ImportFrom) and node.level:
            node.module = resolve_name("." * node.level + (node.module or ""), package)
            node.level = 0
    return unmarked(folded(tree) if ".desktop" in source or "merge=" in source else tree)


class Code:
    """`trees` are by their modules' names, and must not be changed until they are rewritten."""

    def __init__(self, trees: dict[str, ast.Module], sources: dict[str, str]) -> None:
        self.modules = {name: Module(name, tree) for name, tree in trees.items()}
        self.kernels = {name: kernels_in(sources.get(name, "")) for name in trees}
        self._program = Program(self.modules.values())
        self._numbers = cache(self._numbers_in)
        self._meanings = {name: self._meanings_in(name) for name in trees}

    def meanings(self, module: str) -> dict[str, Meaning]:
        """Return what each of a module's top-level names is, or where it was first bound."""
        return self._meanings[module]

    def find(self, module: str, name: str) -> Meaning:
        """Return what `from module import name` gives."""
        found = self._program.find(module, name)
        return self._meanings.get(found.module, {}).get(found.name, found)

    def imported_by(self, *statements: ast.AST) -> list[str]:
        """Return the modules of ours that these statements import from."""
        found = []
        for statement in statements:
            if isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    inner = f"{statement.module}.{alias.name}"
                    found.append(inner if inner in self.modules else statement.module or "")
        return [module for module in found if module in self.modules]

    def _meanings_in(self, module: str) -> dict[str, Meaning]:
        return {name: self._meaning(module, name) for name in self.modules[module].members}

    def _meaning(self, module: str, name: str) -> Meaning:
        origin = self._program.origin(module, name)
        return self._numbers(origin.module).get(origin.name, origin)

    def _numbers_in(self, module: str) -> dict[str, int]:
        """Return a module's own constants that are small whole numbers."""
        body = self.modules[module].tree.body if module in self.modules else []
        bound = list(bound_in(*body))
        numbers: dict[str, int] = {}
        for target, value in filter(None, map(assignment, body)):
            if target.id.isupper() and bound.count(target.id) == 1:
                number = small_number(value, lambda name: self._known(module, name.id, numbers))
                if number is not None:
                    numbers[target.id] = number
        return numbers

    def _known(self, module: str, name: str, own: dict[str, int]) -> int | None:
        origin = self._program.origin(module, name)
        return (own if origin.module == module else self._numbers(origin.module)).get(origin.name)
