"""Puts probes into a module's tree. Each wraps one value, so all runs in the order it did."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from monocade_tools.check import members
from monocade_tools.check.probes import calls, classes, inks, stack
from monocade_tools.check.probes.order import PASSING, Order
from monocade_tools.source.names import last_word
from monocade_tools.source.trees import evaluated, is_guarded, start_of

PROBES = "__probes__"  # The module's global that lists them.
_ITERATING = {*PASSING, "array", "bytearray", "bytes", "deque", "enumerate", "extend", "join"}
_ITERATING |= {"Option", "OrderedDict", "zip"}
# An endless recursion must still fail at the game's own call.
_ENTRY = "try: probe\nexcept RecursionError: pass"
_CALLS = {*calls.RULES, "sort", "sorted"}
_LITERALS = (ast.Constant, ast.List, ast.Tuple, ast.ListComp, ast.GeneratorExp, ast.JoinedStr)


class Place(NamedTuple):
    line: int
    is_guarded: bool  # The game catches what a board would raise there.


class _Wrap(NamedTuple):
    value: ast.expr
    method: str
    details: tuple[str, ...] = ()
    place: ast.expr | None = None  # Where its probe is, if it shares another value's.


def rewrite(tree: ast.Module) -> list[Place]:
    """Change the tree, and return the place of each probe that it now calls."""
    order = Order(tree)
    nodes = list(evaluated(tree))
    patterns = (node for node in ast.walk(tree) if isinstance(node, ast.pattern))
    literal = {part for pattern in patterns for part in ast.walk(pattern)}
    wraps = [wrap for node in nodes if node not in literal for wrap in _wraps(node, order)]
    if any(getattr(node, "name", "") in classes.ORDERINGS.values() for node in nodes):
        wraps += [wrap for node in nodes for wrap in _ordering_wraps(node)]
    places: list[Place] = []
    numbers: dict[object, int] = {}

    def probe(at: ast.expr | ast.stmt, key: object, method: str, *given: ast.expr) -> ast.Call:
        if key not in numbers:
            numbers[key] = len(places)
            line = at.end_lineno if isinstance(at, ast.Attribute) else at.lineno
            places.append(Place(line or 1, is_guarded(at, order.parents)))
        function = _at_start(at, ast.parse(f"{PROBES}[{numbers[key]}].{method}", mode="eval").body)
        return ast.Call(function, list(given), [])

    for function in nodes:
        if isinstance(function, ast.FunctionDef):
            first = int(ast.get_docstring(function) is not None)
            entry: Any = ast.parse(_ENTRY).body[0]
            entry.body[0].value = probe(function, function, "entered", _reserve(function, order))
            for statement in function.body[first : first + 1]:
                function.body.insert(first, _at_start(statement, entry))
    for kind in nodes:
        if isinstance(kind, ast.ClassDef):
            kind.decorator_list.append(probe(kind, kind, "defined").func)
    outermost: dict[ast.AST, ast.expr] = {}
    for value, method, details, place in wraps:
        key = place or (value, method)
        call = probe(place or value, key, method, outermost.get(value, value))
        call.args += map(ast.Constant, details)
        _replace(order.parents[value], outermost.get(value, value), ast.copy_location(call, value))
        outermost[value] = call
    ast.fix_missing_locations(tree)
    return places


def _at_start(place: ast.expr | ast.stmt, new: Any) -> Any:
    for node in ast.walk(new):
        if "lineno" in node._attributes:
            vars(node).update(start_of(place))
    return new


def _replace(parent: ast.AST, old: ast.expr, new: ast.expr) -> None:
    for field, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, field, new)
        elif isinstance(value, list) and old in value:
            value[value.index(old)] = new


def _reserve(function: ast.FunctionDef, order: Order) -> ast.expr:
    """Return the stack that a function's calls of the console need beyond its own frame."""
    needs = [0]
    for part in ast.walk(function):
        if isinstance(part, ast.Attribute) and last_word(part.value) in order.screens:
            needs.append(stack.DRAWING.get(part.attr, stack.OTHER_DRAWING))
        elif last_word(part) == "random":
            needs.append(stack.RANDOM)
    return ast.Constant(max(needs))


def _wraps(node: ast.AST, order: Order) -> Iterator[_Wrap]:
    for items in _iterated(node):
        if not isinstance(items, (*_LITERALS, ast.Starred)) and _called(items) != "range":
            yield from _order_wraps(items, order)
    yield from _operator_wraps(node)
    if isinstance(node, ast.Call):
        yield from (_Wrap(ink, "inked") for ink in inks.given(node, order.screens, order.functions))
    match node:
        case ast.Attribute(owner, name, ast.Load()) if name in members.NAMES:
            if last_word(owner) != "self" or name == "__doc__":
                yield _Wrap(owner, "owner", (name,))
        case ast.Subscript(items, index, context):
            if isinstance(context, ast.Del) or (
                isinstance(index, ast.Slice) and (index.step or isinstance(context, ast.Store))
            ):
                yield _Wrap(items, "subscripted")
        case ast.Call(function, arguments, keywords) if keywords or last_word(function) in _CALLS:
            name = last_word(function)
            is_plain = name in ("min", "max") or (name == "len" and not any(map(_view, arguments)))
            if keywords or not is_plain:
                yield _Wrap(function, "callee")
        case ast.FormattedValue(value, _, spec):
            text = "".join(str(getattr(part, "value", 1)) for part in getattr(spec, "values", ()))
            yield _Wrap(value, "operand", ("shown", text))


def _iterated(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.For(iter=items) | ast.Starred(items, ast.Load()) | ast.YieldFrom(items):
            yield items
        case ast.Assign([ast.Tuple() | ast.List()], items):
            yield items
        case ast.AugAssign(_, ast.Add(), items) if last_word(items) or _view(items):
            yield items
        case ast.Call(function, arguments) if last_word(function) in _ITERATING:
            yield from arguments
    yield from (loop.iter for loop in getattr(node, "generators", ()))


def _order_wraps(items: ast.expr, order: Order) -> Iterator[_Wrap]:
    if not order.is_hidden(items):
        yield _Wrap(items, "iterated")
        return
    loop = next((a for a in order.ancestors(items) if isinstance(a, ast.stmt)), items)
    sums = [
        part.value
        for part in (ast.walk(loop) if isinstance(loop, ast.For) else ())
        if isinstance(part, ast.AugAssign) and isinstance(part.op, ast.Add)
    ]
    if sums := [value for value in sums if not isinstance(getattr(value, "value", ""), int)]:
        yield _Wrap(items, "looped", place=items)
        yield from (_Wrap(value, "added", place=items) for value in sums)


def _operator_wraps(node: ast.AST) -> Iterator[_Wrap]:
    match node:
        case ast.Compare(ops=[*_, ast.In() | ast.NotIn()], comparators=[*_, items]):
            if not isinstance(items, (*_LITERALS, ast.Set)):
                yield _Wrap(items, "container")
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            if not any(map(_is_constant, (left, right))):
                yield _Wrap(left, "left", place=left)
                yield _Wrap(right, "right", place=left)
        case ast.BinOp(_, ast.Mult(), right) if not _is_constant(right):
            yield _Wrap(right, "operand", ("multiplier",))
        case ast.BinOp(ast.Constant(str(text)), ast.Mod(), right) if "%(" not in text:
            for value in getattr(right, "elts", [right]):
                if not isinstance(value, ast.Starred):
                    yield _Wrap(value, "operand", ("shown",))
        case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor() | ast.Sub(), right):
            for side in filter(_view, (left, right)):
                yield _Wrap(side, "operand", ("set_operand",))
        case ast.If(test) | ast.While(test) | ast.UnaryOp(ast.Not(), test) if _view(test):
            yield _Wrap(test, "operand", ("tested",))


def _ordering_wraps(node: ast.AST) -> Iterator[_Wrap]:
    match node:
        case ast.Compare(left, [test]) if method := classes.ORDERINGS.get(type(test).__name__):
            yield _Wrap(left, "ordered", (method,))
        case ast.Call(ast.Name("max"), [first, _, *_], []) if not isinstance(first, ast.Starred):
            yield _Wrap(first, "ordered", ("__gt__",))


def _is_constant(node: ast.expr) -> bool:
    """Tell whether a value is a literal or arithmetic, which is too seldom at fault to probe."""
    return isinstance(node, (*_LITERALS, ast.BinOp, ast.UnaryOp))


def _called(node: ast.expr) -> str:
    return last_word(node.func) if isinstance(node, ast.Call) else ""


def _view(node: ast.expr) -> bool:
    return _called(node) in ("keys", "values", "items")
