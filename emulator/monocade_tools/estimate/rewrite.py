"""Adds a module's charges to its tree, as calls of the Tally. The code otherwise runs as it did."""

import ast
from collections.abc import Iterator
from typing import Any

from monocade_tools.estimate.operations import Charge, Charges
from monocade_tools.estimate.prices import WEIGHTS
from monocade_tools.source.trees import start_of

TALLY = "__tally__"  # The global through which metered code reaches it.


def add_charges(tree: ast.AST, charges: Charges) -> None:
    _Writer(charges).rewrite(tree)


class _Writer:
    def __init__(self, charges: Charges) -> None:
        self._charges = charges

    def rewrite(self, node: ast.AST) -> None:
        for name, value in ast.iter_fields(node):
            if isinstance(value, ast.AST):
                setattr(node, name, self._replaced(value)[-1])
            elif isinstance(value, list):
                value[:] = [new for old in value for new in self._replaced(old)]
        if node in self._charges.parts:
            assert isinstance(node, ast.FunctionDef)
            enter = ast.Expr(_call(node, "enter", self._charges.parts[node]), **start_of(node))
            leave = ast.Expr(_call(node, "leave"), **start_of(node))
            node.body = [enter, ast.Try(node.body, [], [], [leave], **start_of(node))]

    def _replaced(self, node: Any) -> list[Any]:
        if not isinstance(node, ast.AST):
            return [node]
        self.rewrite(node)
        if isinstance(node, ast.stmt):
            charges = self._charges.before.get(node, ())
            return [*(new for charge in charges for new in _charged(node, charge)), node]
        new: Any = node
        if node in self._charges.sorts:
            assert isinstance(node, ast.Call)
            new = _call(node, "sort", node.func, _member(node, "receiver", ast.Load()), *node.args)
            new.keywords = node.keywords
        for method, *details in self._charges.passed.get(node, ()):
            first = [_member(node, "receiver", ast.Load())] * (method == "given")
            new = _call(node, method, *first, new, *details)
        if node in self._charges.optional:  # `add` returns None.
            add = _call(node, "add", WEIGHTS.of(self._charges.optional[node]))
            new = ast.BoolOp(ast.Or(), [add, new], **start_of(node))
        return [new]


def _charged(node: ast.stmt, charge: Charge) -> Iterator[ast.stmt]:
    place = start_of(node)
    weight = ast.Constant(WEIGHTS.of(charge.operations), **place)
    if charge.line:
        yield ast.Expr(_call(node, "at", charge.line, weight), **place)
    else:
        yield ast.AugAssign(_member(node, "weight", ast.Store()), ast.Add(), weight, **place)
    if charge.special:
        instance, *names = charge.special
        entered = _call(node, "entered", ast.Name(instance, ast.Load(), **place), *names)
        yield ast.Expr(entered, **place)


def _member(node: ast.AST, name: str, context: ast.expr_context) -> ast.Attribute:
    return ast.Attribute(
        ast.Name(TALLY, ast.Load(), **start_of(node)), name, context, **start_of(node)
    )


def _call(node: ast.AST, method: str, *arguments: Any) -> ast.Call:
    place = start_of(node)
    values = [a if isinstance(a, ast.expr) else ast.Constant(a, **place) for a in arguments]
    return ast.Call(_member(node, method, ast.Load()), values, [], **place)
