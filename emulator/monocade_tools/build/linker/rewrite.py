"""Renames what a module's code refers to, so that it can run in one namespace with others."""

import ast
import re
from collections import defaultdict
from typing import Any

from monocade_tools.build.linker import kernels
from monocade_tools.build.linker.code import ENTRY, Code, Meaning, faces_games, is_for_games
from monocade_tools.build.linker.short_names import ShortNames
from monocade_tools.build.linker.units import RESIDENT
from monocade_tools.source.names import Symbol, bound_in

# A board searches a unit's many globals before the built-ins, so these are made globals too.
_BUSY_BUILTINS = ("abs", "bytes", "int", "isinstance", "len", "max", "min", "str", "type")
_LONGEST_NAMED = 10
_UNSEEN_CLASSES = ("monocade.games.", "monocade.storage.")  # No user's error can name one.
# On the desktop `import monocade` gives `monocade.sound` too, as the console has imported it.
_PACKAGE_MEMBERS = "def __getattr__(name): return __import__('monocade.' + name, None, None, '.')"


class Linker:
    def __init__(self, code: Code, units: dict[str, list[str]], outside: set[str]) -> None:
        self.code = code
        short = ShortNames(code, units[RESIDENT], outside)
        self.attributes = short.attributes
        self.parameters = short.parameters
        self.home = {module: unit for unit, members in units.items() for module in members}
        self._free = {unit: short.for_globals(unit, members) for unit, members in units.items()}
        nodes = [node for module in code.modules.values() for node in module.nodes]
        self.keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)} | {"self"}
        # The strings that a board has for good anyway.
        self.lasting = {
            value
            for name, module in code.modules.items()
            if not _is_menu(name)
            for node in module.nodes
            for value in vars(node).values()
            if isinstance(value, str) and not _is_games_text(name, node)
        }
        defined = {
            Symbol(name, member): type(meaning)
            for name, module in code.modules.items()
            for member, meaning in module.members.items()
        }
        self._classes = {symbol for symbol, kind in defined.items() if kind is ast.ClassDef}
        self._functions = {symbol for symbol, kind in defined.items() if kind is ast.FunctionDef}
        self._names: dict[str, dict[Symbol, str]] = defaultdict(dict)
        # For each unit: the units that it imports, in order, and what it uses of each.
        self._needs: dict[str, dict[str, set[Symbol]]] = defaultdict(dict)

    def rewritten(self, module: str) -> ast.Module:
        tree: ast.Module = _Rewriter(self, module).visit(self.code.modules[module].tree)
        return tree

    def name_of(self, symbol: Symbol, unit: str) -> str:
        """Return what a unit calls a symbol, and note that it must import one of another's."""
        names = self._names[unit]
        if symbol not in names:
            # The module that a file is named after keeps its public names, for importers.
            reached = symbol.module == unit and not symbol.name.startswith("_")
            own_class = symbol in self._classes and self.home[symbol.module] == unit
            is_taken = symbol.name in names.values() or Symbol(unit, symbol.name) in self._classes
            is_seen = own_class and not symbol.module.startswith(_UNSEEN_CLASSES)
            keeps = reached or (is_seen and not is_taken)
            names[symbol] = symbol.name if keeps else next(self._free[unit])
            if self.home.get(symbol.module, unit) != unit:
                self.need(unit, symbol.module).add(symbol)
        return names[symbol]

    def renamed_functions(self, unit: str) -> list[tuple[str, str]]:
        """Return the new and the old name of each of a unit's own functions that has a new one."""
        return [
            (short, symbol.name)
            for symbol, short in self._names[unit].items()
            if short != symbol.name
            and symbol in self._functions | self._classes
            and self.home[symbol.module] == unit
        ]

    def need(self, unit: str, module: str) -> set[Symbol]:
        return self._needs[unit].setdefault(self.home[module], set())

    def imports_of(self, unit: str) -> list[str]:
        """Return the lines that come before a unit's modules, once they have been rewritten."""
        lines = []
        statements = []
        for other, symbols in self._needs[unit].items():
            names = sorted(f"{self.name_of(s, other)} as {self.name_of(s, unit)}" for s in symbols)
            if self.code.kernels.get(other):
                lines += kernels.importing(other, ", ".join(names)) if names else []
            elif other != unit:
                statements.append(
                    f"from {other} import {', '.join(names)}" if names else f"import {other}"
                )
        own = self._names[unit]
        statements += [f"{own[s]} = {s.name}" for s in own if s.module == "builtins"]
        if is_for_games(unit):
            statements += self._exports(unit, skip=unit)
        return [*lines, "; ".join(statements)]

    def stand_in(self, module: str) -> str:
        """Return the file that gives a resident module's names to whoever imports it."""
        statements = self._exports(module) + [_PACKAGE_MEMBERS] * (module == "monocade")
        return "".join(statement + "\n" for statement in statements)

    def _exports(self, module: str, skip: str = "") -> list[str]:
        """A game may import any public name of the top of the core, and elsewhere a class."""
        statements = []
        for name, meaning in self.code.meanings(module).items():
            own_class = meaning in self._classes and meaning == Symbol(module, name)
            if name.startswith("_") or not (is_for_games(module) or own_class):
                continue
            if isinstance(meaning, int):
                statements.append(f"{name} = {meaning}")
            elif meaning.name and self.home.get(meaning.module, skip) != skip:
                home = self.home[meaning.module]
                statements.append(f"from {home} import {self.name_of(meaning, home)} as {name}")
        return statements


class _Rewriter(ast.NodeTransformer):
    def __init__(self, linker: Linker, module: str) -> None:
        self._linker = linker
        self._code = linker.code
        self._unit = linker.home[module]
        self._globals = linker.code.meanings(module)
        # Each with the names that it binds, and what they become.
        self._scopes: list[tuple[ast.AST, dict[str, str]]] = []
        self._keeps_parameters = faces_games(module) or module == ENTRY[0]
        self._parameters = 0  # In all the open scopes.

    def visit(self, node: Any) -> Any:
        """Return the changed node, or `pass` in place of a statement that has become needless."""
        match node:
            case ast.ImportFrom() | ast.Import():
                return self._import(node)
            case ast.Assign([ast.Name(name)]) if not self._scopes and (
                isinstance(self._globals[name], int) or name == "__all__"
            ):
                return ast.copy_location(ast.Pass(), node)
            case ast.Name(name):
                meaning = self._meaning(name)
                return _literal(meaning) if isinstance(meaning, int) else ast.Name(self._name(name))
            case ast.Attribute(ast.Name(name), member) if owner := self._our_module(name):
                meaning = self._code.find(owner, member)
                if isinstance(meaning, int):
                    return _literal(meaning)
                return ast.Name(self._linker.name_of(meaning, self._unit))
            case ast.Attribute():
                node.attr = self._linker.attributes.get(node.attr, node.attr)
            case ast.JoinedStr(parts) if self._unit != RESIDENT and (call := _formatting(parts)):
                call.args = list(map(self.visit, call.args))
                return call
            case ast.JoinedStr(parts):  # Its own text must stay as it is.
                node.values = [p if type(p) is ast.Constant else self.visit(p) for p in parts]
                return node
            case ast.Constant(str(text)) if text not in self._linker.lasting:
                return _unnamed(text)
            case ast.ExceptHandler(_, str(name)):
                node.name = self._name(name)
            case ast.FunctionDef() | ast.Lambda() | ast.ClassDef():
                return self._definition(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                first = self.visit(node.generators[0].iter)  # That alone is outside the scope.
                node.generators[0].iter = ast.Constant(0)
                targets = bound_in(*[generator.target for generator in node.generators])
                self._scopes.append((node, {name: name for name in targets}))
                self.generic_visit(node)
                self._scopes.pop()
                node.generators[0].iter = first
                return node
        assert not isinstance(node, ast.Global), "the console's modules rebind no names"
        return self.generic_visit(node)

    def _definition(self, node: Any) -> Any:
        body = node.body
        node.body = []
        self.generic_visit(node)  # Decorators, bases and defaults belong to the scope outside.
        if not isinstance(node, ast.Lambda):
            node.name = self._name(node.name)
        statements = body if isinstance(body, list) else [body]
        names = {name: name for name in bound_in(*statements)}
        outside = self._parameters
        if isinstance(node, ast.ClassDef):
            names = {name: self._linker.attributes.get(name, name) for name in names}
        else:  # Unlike other local names, those of parameters are in the bytecode.
            for arg in [arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]:
                kept = self._keeps_parameters or arg.arg in self._linker.keywords
                short = self._linker.parameters[self._parameters]
                names[arg.arg] = arg.arg = arg.arg if kept else short
                self._parameters += 1
        self._scopes.append((node, names))
        node.body = list(map(self.visit, body)) if isinstance(body, list) else self.visit(body)
        self._scopes.pop()
        self._parameters = outside
        return node

    def _import(self, node: ast.Import | ast.ImportFrom) -> ast.stmt:
        ours = self._code.imported_by(node)
        if self._scopes:  # A module imported in a function is its own file, and keeps its names.
            assert RESIDENT not in map(self._linker.home.get, ours), ast.unparse(node)
            assert not any(map(self._code.kernels.get, ours)), ast.unparse(node)
            return node
        for alias in node.names:
            name = alias.asname or alias.name
            if not ours:
                alias.asname = self._name(name)
            elif module := self._our_module(name):
                self._linker.need(self._unit, module)
        return ast.copy_location(ast.Pass(), node) if ours else node

    def _local(self, name: str) -> str | None:
        """Return what a name becomes if an open scope binds it. A method cannot see its class's."""
        for depth, (scope, names) in enumerate(reversed(self._scopes)):
            if name in names and not (depth and isinstance(scope, ast.ClassDef)):
                return names[name]
        return None

    def _meaning(self, name: str) -> Meaning | None:
        builtin = Symbol("builtins", name) if name in _BUSY_BUILTINS else None
        return None if self._local(name) else self._globals.get(name, builtin)

    def _our_module(self, name: str) -> str:
        meaning = self._meaning(name)
        ours = isinstance(meaning, Symbol) and meaning.module in self._code.modules
        return meaning.module if isinstance(meaning, Symbol) and ours and not meaning.name else ""

    def _name(self, name: str) -> str:
        meaning = self._meaning(name)
        if isinstance(meaning, Symbol):
            assert not self._our_module(name), f"only members of {meaning.module} can be linked"
            return self._linker.name_of(meaning, self._unit)
        return self._local(name) or name


def _is_menu(module: str) -> bool:
    return "menus" in module.split(".")


def _is_games_text(module: str, node: ast.AST) -> bool:
    """A word in lower case is left alone: it is an option or its value, and is often looked up."""
    if not (module.startswith("monocade.games.") and isinstance(node, ast.Constant)):
        return False
    return not re.fullmatch("[a-z]+", str(node.value))


def _unnamed(text: str) -> ast.expr:
    """A board keeps a short string for good, as it does a name, but frees bytes with their file."""
    if not 0 < len(text.encode()) <= _LONGEST_NAMED:
        return ast.Constant(text)
    return ast.Call(ast.Attribute(ast.Constant(text.encode()), "decode"), [], [])


def _formatting(parts: list[ast.expr]) -> ast.Call | None:
    """Return the `format` call for a plain f-string that a board would keep as a short string."""
    fields = [part for part in parts if isinstance(part, ast.FormattedValue)]
    text = "".join("{}" if part in fields else vars(part)["value"] for part in parts)
    is_plain = not any(field.format_spec or field.conversion >= 0 for field in fields)
    if is_plain and text.count("{") == text.count("}") == len(fields) > 0:
        template = _unnamed(text)
        if not isinstance(template, ast.Constant):
            return ast.Call(ast.Attribute(template, "format"), [f.value for f in fields], [])
    return None


def _literal(number: int) -> ast.expr:
    return ast.UnaryOp(ast.USub(), ast.Constant(-number)) if number < 0 else ast.Constant(number)
