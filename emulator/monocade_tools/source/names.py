"""Which names some code binds, and what they stand for."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

import monocade

PUBLIC_MODULES = [f"monocade.{m.name}" for m in iter_modules(monocade.__path__) if not m.ispkg]
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_BINDS_ANYTHING = ("globals", "locals", "exec", "setattr")


class Symbol(NamedTuple):
    module: str
    name: str  # Empty for the module itself.

    def __str__(self) -> str:
        return ".".join(filter(None, self))


Meaning = Symbol | ast.AST  # What was imported, or else a value, a definition or a statement.


def last_word(node: ast.AST) -> str:
    """Return the `b` of `b` or `a.b`, or "" for anything else."""
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def own_attribute(node: ast.AST) -> str:
    """Return the `b` of `self.b`, or "" for anything else."""
    return node.attr if isinstance(node, ast.Attribute) and last_word(node.value) == "self" else ""


def is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def imported_by(node: ast.AST) -> list[str]:
    """Return the modules that an import statement names, as it spells them."""
    if isinstance(node, ast.ImportFrom):
        return ["." * node.level + (node.module or "")]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def bindings(node: ast.AST, package: str = "") -> Iterator[tuple[str, Meaning]]:
    """Yield each name that one node binds, with what it imports or else the node itself."""
    match node:
        case ast.Import(aliases):
            for alias in aliases:
                module = alias.name if alias.asname else alias.name.partition(".")[0]
                yield alias.asname or module, Symbol(module, "")
        case ast.ImportFrom(str(module), [ast.alias("*")], 0) if module in PUBLIC_MODULES:
            public = [name for name in vars(import_module(module)) if name[0] != "_"]
            yield from ((name, Symbol(module, name)) for name in public)
        case ast.ImportFrom(within, aliases, level):
            outer = package.rsplit(".", level - 1)[0] if level else ""
            module = str(Symbol(outer, within or ""))
            yield from ((a.asname or a.name, Symbol(module, a.name)) for a in aliases)
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            yield name, node
        case _ if not isinstance(node, ast.alias) and isinstance(vars(node).get("name"), str):
            yield vars(node)["name"], node


def bound_in(*nodes: ast.AST) -> Iterator[str]:
    """Yield the names that some code binds, leaving out the scopes within it."""
    pending = list(reversed(nodes))
    while pending:
        node = pending.pop()
        yield from (name for name, _ in bindings(node))
        if not isinstance(node, _SCOPES + _COMPREHENSIONS):
            pending += reversed(list(ast.iter_child_nodes(node)))


def assignment(statement: ast.AST) -> tuple[ast.Name, ast.expr] | None:
    """Return both sides of a statement that gives one name a value."""
    match statement:
        case ast.Assign([ast.Name() as target], value):
            return target, value
        case ast.AnnAssign(ast.Name() as target, _, ast.expr() as value):
            return target, value
    return None


def members_of(body: list[ast.stmt], package: str = "") -> dict[str, Meaning]:
    """Return what each name of a module or a class stands for once its body has run."""
    members: dict[str, Meaning] = {}
    for statement in body:
        if assigned := assignment(statement):
            members[assigned[0].id] = assigned[1]
        elif not (isinstance(statement, ast.AnnAssign) and statement.value is None):
            members |= dict.fromkeys(bound_in(statement), statement)
            members |= bindings(statement, package)
    return members


class Names:
    """The names that a module or a function binds, in whatever scope within it."""

    def __init__(self, tree: ast.AST, package: str = "") -> None:
        self._meanings: dict[str, set[Meaning]] = defaultdict(set)
        self._values: dict[Meaning, ast.expr] = {}  # By the name that is assigned.
        self._is_open = False  # Whether any name may be bound in a way that the text does not show.
        self.declared_global: set[str] = set()
        for node in ast.walk(tree):
            for name, meaning in bindings(node, package):
                self._meanings[name].add(meaning)
                self._is_open |= name == "*"
            if isinstance(node, ast.Name):
                self._is_open |= node.id in _BINDS_ANYTHING
            elif isinstance(node, ast.Global):
                self.declared_global.update(node.names)
        if isinstance(tree, ast.Module):
            self._values.update(filter(None, map(assignment, tree.body)))
        self.variables = self._bound_by(ast.Name, ast.arg)
        self.functions = self._bound_by(ast.FunctionDef)
        self.defined = self._bound_by(ast.FunctionDef, ast.ClassDef, Symbol)
        self.modules = {
            name: meaning.module
            for name, meanings in self._meanings.items()
            for meaning in meanings
            if isinstance(meaning, Symbol) and not meaning.name
        }

    def imported(self, node: ast.expr) -> str | None:
        """Return the dotted path of what an expression names, if that was surely imported."""
        if isinstance(node, ast.Attribute):
            owner = self.imported(node.value)
            return owner and f"{owner}.{node.attr}"
        meaning = self._only_meaning(node)
        return str(meaning) if isinstance(meaning, Symbol) else None

    def called(self, call: ast.Call) -> str:
        """Return the name of what is called, as it is known where it came from."""
        return (self.imported(call.func) or last_word(call.func)).rpartition(".")[2]

    def value(self, node: ast.expr) -> ast.expr:
        """Return what a module's constant was set to, or else the expression itself."""
        value = self.assigned(node)
        # A list may have been changed since it was written.
        return value if isinstance(value, ast.Constant | ast.Tuple) else node

    def assigned(self, node: ast.expr) -> ast.expr | None:
        """Return what a name was set to, if that was once and at the top of the module."""
        return self._values.get(self._only_meaning(node) or node)

    def _bound_by(self, *kinds: type) -> set[str]:
        bound = self._meanings.items()
        return {name for name, meanings in bound if any(isinstance(m, kinds) for m in meanings)}

    def _only_meaning(self, node: ast.expr) -> Meaning | None:
        if self._is_open or not isinstance(node, ast.Name):
            return None
        meanings = self._meanings.get(node.id, ())
        return next(iter(meanings)) if len(meanings) == 1 else None
