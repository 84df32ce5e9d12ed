"""Adds a module's charges to its tree, as calls of the Tally. The code otherwise runs as it did."""

import ast
from typing import Any

from monocade_tools.estimate.operations import Charge, Charges, Operations
from monocade_tools.estimate.prices import Prices
from monocade_tools.source.trees import start_of

TALLY = "__tally__"  # The global through which metered code reaches it.


def add_charges(tree: ast.AST, charges: Charges, prices: Prices) -> None:
    _Writer(charges, prices).rewrite(tree)


class _Writer:
    def __init__(self, charges: Charges, prices: Prices) -> None:
        self._charges = charges
        self._prices = prices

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
            return [*(self._charged(node, c) for c in self._charges.before.get(node, ())), node]
        new: Any = node
        for method, *details in self._charges.passed.get(node, ()):
            new = _call(node, method, new, *details)
        if node in self._charges.optional:  # `add` returns None.
            add = _call(node, "add", self._price(node, self._charges.optional[node]))
            new = ast.BoolOp(ast.Or(), [add, new], **start_of(node))
        return [new]

    def _charged(self, node: ast.stmt, charge: Charge) -> ast.stmt:
        place, price = start_of(node), self._price(node, charge.operations)
        if charge.line:
            return ast.Expr(_call(node, "at", charge.line, price), **place)
        return ast.AugAssign(_member(node, "ns", ast.Store()), ast.Add(), price, **place)

    def _price(self, node: ast.AST, operations: Operations) -> ast.expr:
        place = start_of(node)
        prices = (self._prices[name] * n for name, n in operations.items() if name != "garbage")
        fixed = ast.Constant(sum(prices), **place)
        if not operations["garbage"]:
            return fixed
        blocks = ast.Constant(operations["garbage"], **place)
        garbage = ast.BinOp(_member(node, "garbage", ast.Load()), ast.Mult(), blocks, **place)
        return ast.BinOp(fixed, ast.Add(), garbage, **place)


def _member(node: ast.AST, name: str, context: ast.expr_context) -> ast.Attribute:
    return ast.Attribute(
        ast.Name(TALLY, ast.Load(), **start_of(node)), name, context, **start_of(node)
    )


def _call(node: ast.AST, method: str, *arguments: Any) -> ast.Call:
    place = start_of(node)
    values = [a if isinstance(a, ast.expr) else ast.Constant(a, **place) for a in arguments]
    return ast.Call(_member(node, method, ast.Load()), values, [], **place)
