"""Reads a module's tree as CircuitPython's compiler would, and plans where to charge for what.

It goes by the tree and not by CPython's opcodes, which differ from a board's and between releases.
Two operations are averages over the heap's life: "garbage" is one block's share of a collection,
and "room" the search past small holes for an object of several blocks. A kernel is machine code,
in which each operation is a "machine" one.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from types import BuiltinFunctionType
from typing import Any, NamedTuple

from monocade_tools.check.homes import home_of
from monocade_tools.estimate import lookups
from monocade_tools.estimate.ledger import BUS, DESKTOP, DRAW, LINK, SEARCH, SPANS, TICK, Line
from monocade_tools.source.names import Names, bound_in
from monocade_tools.source.trees import start_of

Operations = Counter[str]

# The functions whose time is told apart. A board never calls a game's `report`.
_PARTS = {
    "Shell.draw": DRAW,
    "Panel.present": BUS,
    "Framebuffer.present": SPANS,
    "Framebuffer._search": SEARCH,
    "I2CLink.send": LINK,
    "Shell.tick": TICK,
    "Loop._sound": TICK,
    "Game.report": DESKTOP,
}
_GAME_PARTS = {"report": DESKTOP}
_HOOKS = ("tick", "draw", "draw_changes")
_OPERATORS: dict[type, str] = {ast.FloorDiv: "divide", ast.Mod: "divide", ast.Div: "divide"}
_OPERATORS |= {ast.Mult: "multiply", ast.Pow: "power"}
_INNER = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_MAKING = (ast.Add, ast.Mult, ast.Mod, ast.LShift, ast.Pow)
# Built-in functions that cost more than a call: the operation, and one for each item if they loop.
_FUNCTIONS = {
    **dict.fromkeys(("min", "max"), ("extreme", "step")),
    **dict.fromkeys(("sum", "any", "all"), ("native", "step")),
    **dict.fromkeys(("list", "tuple", "bytes", "bytearray", "array"), ("construct", "collect")),
    **dict.fromkeys(("set", "dict"), ("construct", "insert")),
    **dict.fromkeys(("range", "enumerate", "zip", "reversed", "map", "filter"), ("iterator", "")),
    **dict.fromkeys(("pack", "pack_into", "unpack", "unpack_from"), ("pack", "")),
    **dict.fromkeys(("memoryview", "divmod", "int", "bool", "type"), ("construct", "")),
    "sorted": ("construct", "collect"),
    "isinstance": ("isinstance", ""),
    "str": ("format", ""),
}
_ALLOCATING = {"list", "tuple", "bytes", "bytearray", "array", "set", "dict", "sorted", "str"}
_ALLOCATING |= {"memoryview", "divmod", "pack", "unpack", "unpack_from"}
_ALLOCATING_METHODS = {"encode", "decode", "format", "join", "split", "upper", "lower", "strip"}
_ALLOCATING_METHODS |= {"replace", "copy", "to_bytes"}
_LOOPING_METHODS = {"join": "step", "extend": "collect", "update": "insert"}
_SEEKING_METHODS = {"index", "remove", "count", "get", "add", "discard", "pop", "setdefault"}


@dataclass
class Charge:
    line: Line
    operations: Operations = field(default_factory=Counter)
    special: tuple[str, str, str] | None = None  # The `self`, class and name of a special method.


@dataclass
class Charges:
    """What is to be added to a tree, by its nodes."""

    before: dict[ast.AST, list[Charge]] = field(default_factory=dict)  # Statements.
    # Expressions that may not run.
    optional: dict[ast.AST, Operations] = field(default_factory=dict)
    # Values to pass through methods of the Tally, with their other arguments.
    passed: dict[ast.AST, list[tuple[Any, ...]]] = field(default_factory=dict)
    parts: dict[ast.AST, str] = field(default_factory=dict)  # Functions.
    sorts: set[ast.AST] = field(default_factory=set)  # Calls.


class Source(NamedTuple):
    names: Mapping[str, object]  # The module's globals.
    is_linked: bool  # Then all its whole-number constants are written out.
    game_file: str | None  # If there is one, costs are booked to its lines.
    numbers: Container[tuple[int, int]] = ()  # The line and column of any others that are.


def charges_for(tree: ast.Module, source: Source) -> Charges:
    reader = _Reader(source)
    reader.definitions(tree.body, "")
    return reader.charges


class _Reader:
    def __init__(self, source: Source) -> None:
        self.charges = Charges()
        self._globals, self._is_linked, self._file, self._numbers = source
        self._locals: set[str] = set()
        self._charge = Charge(None)
        self._in_kernel = False

    def definitions(self, body: Sequence[ast.AST], owner: str) -> None:
        """Find the functions in code that has already run."""
        for node in body:
            if isinstance(node, ast.FunctionDef):
                self._function(node, owner)
                parts, name = (_GAME_PARTS, "") if self._file else (_PARTS, owner + ".")
                if owner and name + node.name in parts:
                    self.charges.parts[node] = parts[name + node.name]
            elif isinstance(node, ast.Lambda):
                self._function(node)
            elif isinstance(node, ast.ClassDef):
                self.definitions(node.body, node.name)
            else:
                self.definitions(list(ast.iter_child_nodes(node)), owner)

    def _count(self, *operations: str, times: int = 1) -> None:
        for operation in operations:
            self._charge.operations["machine" if self._in_kernel else operation] += times

    def _pass(self, node: ast.expr, *call: object) -> None:
        if self._in_kernel:
            self._count("machine", times=call[0] == "indexed")
        elif not isinstance(node, ast.Starred):
            self.charges.passed.setdefault(node, []).append(call)

    def _new_charge(self, node: ast.stmt | ast.expr) -> Charge:
        self._charge = Charge((self._file, node.lineno) if self._file else None)
        return self._charge

    def _function(self, node: ast.FunctionDef | ast.Lambda, owner: str = "") -> None:
        outside = self._locals, self._charge
        names = Names(node)
        inner = names.defined - {getattr(node, "name", "")}
        self._locals = self._locals | ((names.variables | inner) - names.declared_global)
        entry = self._new_charge(node)
        marks = map(ast.unparse, getattr(node, "decorator_list", ()))
        if self._is_linked and "kernel" in marks:
            self._count("kernel")
            self._in_kernel = True
        else:
            self._count("call")
            self._count("parameter", times=len(node.args.args) + len(node.args.kwonlyargs))
            self._count("cell", "garbage", times=len(_cells(node)))
            self._count("spread", "garbage", times=bool(node.args.vararg or node.args.kwarg))
        if isinstance(node, ast.Lambda):
            self._value(node.body)
            self.charges.optional[node.body] = entry.operations
        else:
            if owner and node.name.endswith("__") and node.args.args:
                entry.special = node.args.args[0].arg, owner, node.name
            if any(isinstance(part, ast.Yield | ast.YieldFrom) for part in ast.walk(node)):
                self._count("generator", "room", *["garbage"] * 4)
            self._block(node.body[ast.get_docstring(node, False) is not None :], entry)
        self._locals, self._charge = outside
        self._in_kernel = False

    def _block(self, body: list[ast.stmt], first: Charge | None = None) -> None:
        """The console's statements share one charge for as long as none can jump."""
        for statement in body:
            before = self.charges.before[statement] = [first] if first else []
            if first and not self._file:
                self._charge = first
            elif self._file or statement is body[0] or self._charge.line is _CLOSED:
                before.append(self._new_charge(statement))
            first = None
            self._statement(statement)
            if hasattr(statement, "body") or isinstance(statement, ast.Match):
                self._charge = Charge(_CLOSED)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(values) <= 3:
                self._values(values)
                for target in targets:
                    self._store(target)
            case ast.Assign(targets, value):
                self._value(value)
                for target in targets:
                    self._store(target)
                if isinstance(targets[0], ast.Subscript) and not self._is_number(value):
                    self._pass(value, "stored")
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._value(value)
                self._store(target)
            case ast.AugAssign(target, operator, value):
                self._value(target)
                self._value(value)
                self._count(_OPERATORS.get(type(operator), "operator"), "local")
                self._count("update_item", times=isinstance(target, ast.Subscript))
                if isinstance(target, ast.Attribute):
                    self._pass(target.value, "assigned", target.attr)
                if self._file and isinstance(operator, ast.Add) and not self._is_number(value):
                    self._pass(value, "made")
            case ast.If(test, body, otherwise):
                self._test(test)
                self._block(body)
                self._block(otherwise)
            case ast.While(test, body, otherwise):
                self._optional(test, "branch")
                self._block(body)
                self._block(otherwise)
            case ast.For(target, items, body, otherwise):
                turn = self._loop(target, items, node)
                self._block(body, turn)
                self._block(otherwise)
            case ast.Try(body, handlers, otherwise, final):
                self._count("try")
                for block in (body, otherwise, final):
                    self._block(block)
                for handler in handlers:
                    caught = self._new_charge(node)
                    self._count("raise", "room", *["garbage"] * 4)
                    self._block(handler.body, caught)
            case ast.With(items, body):
                self._values([item.context_expr for item in items])
                self._block(body)
            case ast.FunctionDef():
                self._count("closure", "garbage", "garbage")
                self._function(node)
            case ast.Delete(targets):
                self._values(targets)
                self._count("native_method")
            case ast.Expr(value) | ast.Return(ast.expr() as value) | ast.Assert(value):
                self._value(value, is_last=True)

    def _loop(self, target: ast.expr, items: ast.expr, place: ast.stmt | ast.expr) -> Charge:
        """Charge for starting a loop, and return the charge for each turn."""
        match items, target:
            case ast.Call(ast.Name("range"), limits), ast.Name() if isinstance(
                place, ast.For
            ) and all(map(self._is_constant, limits[2:])):
                self._values(limits)
                self._count("branch", "operator")
                kind = "range_turn"
            case _:
                self._value(items)
                self._count("loop")
                if self._file or isinstance(items, ast.Call):
                    self._pass(items, "looped")
                kind = "turn"
        turn = self._new_charge(place)
        self._count(kind)
        self._store(target)
        return turn

    def _store(self, node: ast.expr) -> None:
        match node:
            case ast.Tuple(targets) | ast.List(targets):
                self._count("unpack")
                self._count("unpacked", times=len(targets))
                for target in targets:
                    self._store(target)
            case ast.Starred():
                self._count("sequence", "local", "garbage", "garbage")
            case ast.Attribute(owner, name):
                self._value(owner)
                self._pass(owner, "assigned", name)
            case ast.Subscript(items, ast.Slice() as index):
                self._values((items, index))
            case ast.Subscript():
                self._value(node)
                self._count("store_item")
            case _:
                self._count("local")

    def _test(self, node: ast.expr) -> None:
        while isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node = node.operand  # The jump is turned round instead.
        self._value(node)
        self._count("branch")
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and not self._is_linked:
            self._pass(node, "tested")

    def _optional(self, node: ast.expr, *also: str) -> None:
        outside, self._charge = self._charge, Charge(self._charge.line)
        self._count(*also)
        self._value(node)
        self.charges.optional[node] = self._charge.operations
        self._charge = outside

    def _values(self, nodes: Sequence[ast.expr | None]) -> None:
        for node in filter(None, nodes):
            self._value(node)

    def _value(self, node: ast.expr, is_last: bool = False) -> None:
        if self._is_constant(node):
            self._count("constant")
            return
        match node:
            case ast.Name(name) if name in self._locals or self._in_kernel:
                self._count("local")
            case ast.Name(name):
                lookup = lookups.of_global(name, self._globals, self._is_linked)
                if isinstance(node.ctx, ast.Load):
                    self._pass(node, "named", tuple(lookup))
            case ast.Attribute(owner, name):
                self._value(owner)
                self._pass(owner, "member", name, False)
            case ast.BinOp(left, operator, right):
                self._values((left, right))
                self._count(_OPERATORS.get(type(operator), "operator"))
                if isinstance(operator, _MAKING) and self._may_allocate(node):
                    self._pass(node, "made")
                if isinstance(operator, ast.Mod) and isinstance(getattr(left, "value", 0), str):
                    self._count("format", times=len(getattr(right, "elts", "1")))
            case ast.UnaryOp(_, operand):
                self._value(operand)
                self._count("unary")
            case ast.BoolOp(_, [first, *others, last]):
                self._test(first)
                for other in others:
                    self._optional(other, "branch")
                self._optional(last)
            case ast.IfExp(test, yes, no):
                self._test(test)
                self._optional(yes)
                self._optional(no)
            case ast.Compare():
                self._comparison(node)
            case ast.Subscript(items, ast.Slice() as index):
                self._values((items, index))
                self._count("byte")
                if isinstance(node.ctx, ast.Load):
                    self._pass(node, "made")
            case ast.Subscript(items, index):
                self._values((items, index))
                self._pass(items, "indexed", *self._plain_key(index))
            case ast.Slice(lower, upper, step):
                self._values((lower, upper, step))
                self._count("slice")
            case ast.Call():
                self._call(node, is_last)
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                self._values(items)
                blocks = (len(items) + 5) // 4 + (not isinstance(node, ast.Tuple))
                self._count("allocate" if isinstance(node, ast.Tuple) else "sequence")
                self._count("garbage", times=blocks)
                self._count("room", times=len(items) > (2 if isinstance(node, ast.Tuple) else 4))
            case ast.Dict(keys, values):
                self._values([*keys, *values])
                self._count("sequence", "room", "garbage")
                self._count("insert", "garbage", times=len(keys))
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._comprehension(node)
            case ast.JoinedStr(parts):
                self._count("template")
                self._pass(node, "made")
                for part in parts:
                    if isinstance(part, ast.FormattedValue):
                        self._value(part.value)
                        self._count("format")
            case ast.Lambda():
                self._count("closure", "garbage")
                self._function(node)
            case ast.NamedExpr(_, value) | ast.Starred(value):
                self._value(value)
                self._count("local")
            case ast.Yield(value) | ast.YieldFrom(value):
                self._values([value])
                self._count("yield")

    def _comparison(self, node: ast.Compare) -> None:
        left, right, operator = node.left, node.comparators[0], node.ops[0]
        self._values((left, right))
        self._count("identity" if isinstance(operator, ast.Is | ast.IsNot) else "compare")
        for further in node.comparators[1:]:
            self._optional(further, "compare", "branch", "local", "local")
        if isinstance(operator, ast.In | ast.NotIn):
            self._pass(left, "sought")
            self._pass(right, "searched")
        elif isinstance(operator, ast.Eq | ast.NotEq):
            self._count("equal")
            if not (self._is_number(left) or self._is_number(right)):
                self._pass(right, "compared")

    def _call(self, node: ast.Call, is_last: bool) -> None:
        function, arguments = node.func, node.args
        self._values([*arguments, *(keyword.value for keyword in node.keywords)])
        self._count("keyword", times=len(node.keywords))
        if any(isinstance(argument, ast.Starred) for argument in arguments):
            self._count("spread", "room")
        if isinstance(function, ast.Attribute):
            name = function.attr
            self._value(function.value)
            self._pass(function.value, "member", name, True)
            operation, each = "template" if name == "format" else "", _LOOPING_METHODS.get(name)
            allocates = name in _ALLOCATING_METHODS
            if name == "sort" and not arguments:
                self._pass(function.value, "receiving")
                self.charges.sorts.add(node)
            elif name in _SEEKING_METHODS and arguments:
                self._pass(function.value, "receiving")
                self._pass(arguments[0], "given", name)
            if name in _HOOKS and not self._file:
                self._pass(node, "back", None)
        else:
            self._value(function)
            name = self._native_name(function)
            operation, each = _FUNCTIONS.get(name, ("native" if name else "", ""))
            allocates = name in _ALLOCATING
            if name == "sorted" and len(arguments) == 1:
                self.charges.sorts.add(node)
            elif name in ("min", "max") and len(arguments) > 1:
                self._count("step", times=len(arguments))
        if operation:
            self._count(operation, *["garbage"] * (operation == "iterator"))
        if each and len(arguments) == 1:
            self._pass(arguments[0], "through", each)
        if allocates:
            self._pass(node, "made")
        if self._file and not is_last:
            self._pass(node, "back", self._charge.line)

    def _comprehension(self, node: Any) -> None:
        outside = self._charge
        self._count("closure", "call", "garbage", "garbage")
        if isinstance(node, ast.GeneratorExp):
            self._count("generator", "room", *["garbage"] * 4)
        else:
            self._pass(node, "made")
        turn = None
        for loop in node.generators:
            if turn:
                self.charges.optional[loop.iter] = turn.operations
            turn = self._loop(loop.target, loop.iter, node)
            for test in loop.ifs:
                self._test(test)
                self.charges.optional[test] = turn.operations
                turn = self._new_charge(node)
        assert turn is not None
        items = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self._values(items)
        self._count(_RESULTS.get(type(node), "insert"))
        self.charges.optional[items[0]] = turn.operations
        self._charge = outside

    def _plain_key(self, index: ast.expr) -> list[ast.expr]:
        """Return a copy of an index that may be a dict's key, if reading it twice does no harm."""
        match index:
            case ast.Constant(str(text)):
                return [ast.Constant(text, **start_of(index))]
            case ast.Name(name) if not self._is_linked:
                return [ast.Name(name, ast.Load(), **start_of(index))]
        return []

    def _native_name(self, node: ast.expr) -> str:
        """Return what a built-in function or type is really called, or "" for anything else."""
        if not isinstance(node, ast.Name) or node.id in self._locals:
            return ""
        value: Any = self._globals.get(node.id, vars(builtins).get(node.id))
        is_type = isinstance(value, type) and home_of(value) in ("builtins", "array")
        return value.__name__ if is_type or isinstance(value, BuiltinFunctionType) else ""

    def _is_constant(self, node: ast.expr) -> bool:
        match node:
            case ast.Constant():
                return True
            case ast.Name(name) if self._is_linked:
                return name not in self._locals and type(self._globals.get(name)) is int
            case ast.Name():
                return (node.lineno, node.col_offset) in self._numbers
            case ast.UnaryOp(_, operand):
                return self._is_constant(operand)
            case ast.BinOp(left, _, right):
                return all(self._is_number(n) and self._is_constant(n) for n in (left, right))
            case ast.Tuple(items):
                return all(map(self._is_constant, items))
        return False

    def _is_number(self, node: ast.expr) -> bool:
        """Tell whether a value is surely no sequence, so that its type needs no check later."""
        match node:
            case ast.Constant(value):
                return not isinstance(value, str | bytes)
            case ast.BinOp(left, ast.Add(), right):
                return self._is_number(left) or self._is_number(right)
            case ast.BinOp(_, operator):
                return not isinstance(operator, ast.Mult | ast.Mod)
        return isinstance(node, ast.UnaryOp) or (type(node) is ast.Name and self._is_constant(node))

    def _may_allocate(self, node: ast.BinOp) -> bool:
        """The console keeps to small ints, but a game's product or shift may be a long one."""
        may_grow = not (self._is_linked or isinstance(node.op, ast.Add))
        return may_grow or not self._is_number(node)


def _cells(function: ast.FunctionDef | ast.Lambda) -> set[str]:
    """Return the variables that the scopes within a function use, each of which is on the heap."""
    body = function.body if isinstance(function.body, list) else [function.body]
    used = set()
    for inner in (n for part in body for n in ast.walk(part) if isinstance(n, _INNER)):
        outside = set(ast.walk(inner.generators[0].iter)) if hasattr(inner, "generators") else ()
        names = {n.id for n in ast.walk(inner) if isinstance(n, ast.Name) and n not in outside}
        used |= names - Names(inner).variables
    return used & set(bound_in(function.args, *body))


_CLOSED = ("", 0)  # As a charge's line: the next statement must start a new charge.
_RESULTS: dict[type, str] = {ast.ListComp: "collect", ast.GeneratorExp: "yield"}
