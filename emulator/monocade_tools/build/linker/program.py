"""The console's modules as they run on a board, and what their top-level names stand for."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from monocade_tools.build.linker.kernels import MARKS, kernels_in

_INNER = ("monocade.shell", "monocade.storage", "monocade.menus", "monocade.games")
_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


class Symbol(NamedTuple):
    module: str
    name: str  # Empty for the module itself.


Meaning = Symbol | int


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_for_games(module: str) -> bool:
    return module.rpartition(".")[0] in ("", "monocade")


def is_inner(module: str) -> bool:
    """Tell whether a module neither faces games nor touches hardware."""
    return module.startswith(_INNER)


def bound_in(*nodes: ast.AST) -> Iterator[str]:
    """Yield the names that some code binds, leaving out the scopes within it."""
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                yield name
            case ast.alias(name, other):
                yield other or name
            case (
                ast.Lambda() | ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp()
            ):
                pass
            case _:
                if isinstance(node, ast.ExceptHandler) and node.name:
                    yield node.name
                yield from bound_in(*ast.iter_child_nodes(node))


class Program:
    def __init__(self, sources: dict[str, str]) -> None:
        self.trees: dict[str, ast.Module] = {
            module: _ForTheBoard().visit(ast.parse(source)) for module, source in sources.items()
        }
        self.kernels = {module: kernels_in(source) for module, source in sources.items()}
        self.nodes = {module: list(ast.walk(tree)) for module, tree in self.trees.items()}
        self._meanings: dict[str, dict[str, Meaning]] = {}

    def meanings(self, module: str) -> dict[str, Meaning]:
        """Return what each of a module's top-level names is, or where it was first bound."""
        if module not in self._meanings:
            known = self._meanings.setdefault(module, {})
            body = self.trees[module].body
            names = list(bound_in(*body))
            for statement in body:
                known |= {name: Symbol(module, name) for name in bound_in(statement)}
                match statement:
                    case ast.Import(aliases):
                        known |= {a.asname or a.name: Symbol(a.name, "") for a in aliases}
                    case ast.ImportFrom(str(other), aliases):
                        known |= {a.asname or a.name: self.find(other, a.name) for a in aliases}
                    case ast.Assign([ast.Name(name)], value) if name.isupper():
                        number = _number(value, known)
                        if number is not None and names.count(name) == 1:
                            known[name] = number
        return self._meanings[module]

    def find(self, module: str, name: str) -> Meaning:
        """Return what `from module import name` gives."""
        if f"{module}.{name}" in self.trees:
            return Symbol(f"{module}.{name}", "")
        return self.meanings(module)[name] if module in self.trees else Symbol(module, name)

    def imported_by(self, *statements: ast.AST) -> list[str]:
        """Return the modules of ours that these statements import from."""
        found = []
        for statement in statements:
            if isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    inner = f"{statement.module}.{alias.name}"
                    found.append(inner if inner in self.trees else statement.module or "")
        return [module for module in found if module in self.trees]


def _number(expression: ast.expr, known: dict[str, Meaning]) -> int | None:
    for node in ast.walk(expression):
        whole = isinstance(node, ast.Constant) and isinstance(node.value, int)
        named = isinstance(node, ast.Name) and isinstance(known.get(node.id), int)
        if not (whole or named or isinstance(node, _ARITHMETIC)):
            return None
    value = eval(compile(ast.Expression(expression), "", "eval"), dict(known))
    return value if isinstance(value, int) and abs(value) < 1 << 30 else None


class _ForTheBoard(ast.NodeTransformer):
    """Takes out what is only for readers and the type checker."""

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.If(ast.Name("TYPE_CHECKING"), _, otherwise):
                return otherwise
            case (
                ast.Expr(ast.Constant())
                | ast.ImportFrom("__future__")
                | ast.Assign([ast.Name("TYPE_CHECKING")])
                | ast.AnnAssign(value=None)
                | ast.FunctionDef(decorator_list=[ast.Name("desktop_only")])
            ):
                return ast.copy_location(ast.Pass(), node)
            case ast.ImportFrom(module) if module == MARKS:
                return ast.copy_location(ast.Pass(), node)
            case ast.AnnAssign(target, _, ast.expr() as value):
                node = ast.copy_location(ast.Assign([target], value), node)
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef():
                node.returns = None
                node.decorator_list = [d for d in node.decorator_list if ast.unparse(d) != "kernel"]
        return self.generic_visit(node)
