"""Modules that import one another, and where each of their names leads."""

import ast
from collections.abc import Iterable
from functools import cached_property

from monocade_tools.source import trees
from monocade_tools.source.names import Meaning, Names, Symbol, members_of

Finding = tuple[int, str]  # A line and a message.

_DEEPEST = 20  # The most names that are followed, as they may refer to each other.


class Module:
    """Each view of the tree is made when it is first wanted, so change the tree before that."""

    def __init__(self, name: str, tree: ast.Module, package: str = "") -> None:
        self.name = name
        self.tree = tree
        self._package = package  # Where its relative imports start.

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def parents(self) -> trees.Parents:
        return trees.parents_in(self.tree)

    @cached_property
    def evaluated(self) -> list[ast.stmt | ast.expr]:
        """The nodes that can run on a board."""
        return list(trees.evaluated(self.tree))

    @cached_property
    def required(self) -> list[ast.stmt | ast.expr]:
        """Those nodes, without the imports that the module is ready to do without."""
        return [node for node in self.evaluated if not trees.is_optional_import(node, self.parents)]

    @cached_property
    def names(self) -> Names:
        return Names(self.tree, self._package)

    @cached_property
    def members(self) -> dict[str, Meaning]:
        return members_of(self.tree.body, self._package)

    def calls_of(self, name: str) -> list[ast.Call]:
        calls = (node for node in self.evaluated if isinstance(node, ast.Call))
        return [call for call in calls if self.names.called(call) == name]


class Program:
    def __init__(self, modules: Iterable[Module]) -> None:
        self._modules = {module.name: module for module in modules}

    def find(self, module: str, name: str, depth: int = 0) -> Symbol:
        """Return what `from module import name` gives, where that was first bound."""
        if f"{module}.{name}" in self._modules:
            return Symbol(f"{module}.{name}", "")
        return self.origin(module, name, depth)

    def origin(self, module: str, name: str, depth: int = 0) -> Symbol:
        """Follow one of a module's top-level names through imports, to where it was first bound."""
        meaning = self._meaning(Symbol(module, name))
        if isinstance(meaning, Symbol) and depth < _DEEPEST:
            return self.find(*meaning, depth + 1)
        return Symbol(module, name)

    def resolve(self, module: str, node: ast.AST, depth: int = 0) -> Symbol | None:
        """Follow `a` or `a.b` through imports, and through assignments such as `a = c`."""
        match node:
            case ast.Name(name):
                found = self.origin(module, name)
            case ast.Attribute(owner, name) if outer := self.resolve(module, owner, depth + 1):
                found = self.find(str(outer), name)
            case _:
                return None
        value = self._meaning(found)
        if isinstance(value, ast.Name | ast.Attribute) and depth < _DEEPEST:
            return self.resolve(found.module, value, depth + 1)
        return found

    def follow(self, module: str, node: ast.AST) -> tuple[str, ast.AST]:
        """Return the value or definition that an expression names, and the module that has it.

        For anything that is not defined in these modules, return the expression itself.
        """
        found = self.resolve(module, node)
        value = self._meaning(found) if found else None
        return (found.module, value) if found and isinstance(value, ast.AST) else (module, node)

    def _meaning(self, symbol: Symbol) -> Meaning | None:
        module = self._modules.get(symbol.module)
        return module.members.get(symbol.name) if module else None
