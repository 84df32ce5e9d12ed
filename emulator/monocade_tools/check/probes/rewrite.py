"""Puts probes into a module's tree. Each wraps one value, so all runs in the order it did."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeGuard

from monocade_tools.check import members
from monocade_tools.check.probes import bases, calls, classes, inks, stack, work
from monocade_tools.source.names import last_word
from monocade_tools.source.program import Module
from monocade_tools.source.trees import is_guarded, start_of

PROBES = "__probes__"  # The module's global that lists them.
WORK = "__work__"  # The one that counts its steps.
# These hand their arguments' order on to their result.
_ITERATING = {"array", "bytearray", "bytes", "deque", "dict", "enumerate", "filter", "iter", "list"}
_ITERATING |= {"map", "tuple", "zip", "Option", "OrderedDict"}
# An endless recursion must still fail at the game's own call.
_ENTRY = "try: probe\nexcept RecursionError: pass"
_CALLS = {*calls.RULES, "fromkeys", "pop", "sort", "sorted"}
_LITERALS = (ast.Constant, ast.List, ast.Tuple, ast.ListComp, ast.GeneratorExp, ast.JoinedStr)


class Place(NamedTuple):
    line: int
    is_guarded: bool  # The game catches what a board would raise there.


class _Wrap(NamedTuple):
    value: ast.expr
    method: str
    details: tuple[Any, ...] = ()
    place: ast.expr | None = None  # Where its probe is, if it shares another value's.


def rewrite(tree: ast.Module) -> list[Place]:
    """Change the tree, and return the place of each probe that it now calls."""
    module = Module("", tree)
    nodes, parents, screens = module.evaluated, module.parents, _screens(module)
    patterns = (node for node in module.nodes if isinstance(node, ast.pattern))
    literal = {part for pattern in patterns for part in ast.walk(pattern)}
    wraps = [w for node in nodes if node not in literal for w in _wraps(node, module, screens)]
    inits = {node: bases.read_init(node, parents) for node in nodes if _is_init(node)}
    places: list[Place] = []
    numbers: dict[object, int] = {}

    def probe(at: ast.expr | ast.stmt, key: object, method: str, *given: ast.expr) -> ast.Call:
        if key not in numbers:
            numbers[key] = len(places)
            line = at.end_lineno if isinstance(at, ast.Attribute) else at.lineno
            places.append(Place(line or 1, is_guarded(at, parents)))
        function = _at_start(at, ast.parse(f"{PROBES}[{numbers[key]}].{method}", mode="eval").body)
        return ast.Call(function, list(given), [])

    for function in nodes:
        if isinstance(function, ast.FunctionDef):
            first = int(ast.get_docstring(function) is not None)
            entry: Any = ast.parse(_ENTRY).body[0]
            entry.body[0].value = probe(function, function, "entered", _reserve(function, screens))
            if function in inits:
                own = ast.Name(function.args.args[0].arg, ast.Load())
                said: Any = inits[function]
                entry.body.append(
                    ast.Expr(probe(function, function, "made", own, *map(ast.Constant, said)))
                )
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
        _replace(parents[value], outermost.get(value, value), ast.copy_location(call, value))
        outermost[value] = call
    for node in nodes:
        _count_steps(node)
    ast.fix_missing_locations(tree)
    return places


def _count_steps(node: ast.AST) -> None:
    """Count each turn of a loop, and each call of a lambda. A function's probe counts its own."""

    def step(place: Any) -> Any:
        return _at_start(place, ast.parse(f"{WORK}.step()").body[0])

    if isinstance(node, ast.For | ast.While):
        node.body.insert(0, step(node))
    elif isinstance(node, ast.Lambda):
        node.body = ast.BoolOp(ast.And(), [step(node).value, node.body], **start_of(node))
    for loop in getattr(node, "generators", ()):
        loop.ifs.insert(0, step(node).value)


def _is_init(node: ast.AST) -> TypeGuard[ast.FunctionDef]:
    return isinstance(node, ast.FunctionDef) and node.name == "__init__" and bool(node.args.args)


def _screens(module: Module) -> set[str]:
    """Return the names by which a module knows the screen."""
    functions = (node for node in module.nodes if isinstance(node, ast.FunctionDef))
    drawers = (f.args.args[1:2] for f in functions if f.name in ("draw", "draw_changes"))
    return {"screen", *(screen.arg for found in drawers for screen in found)}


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


def _reserve(function: ast.FunctionDef, screens: set[str]) -> ast.expr:
    """Return the stack that a function's calls of the console need beyond its own frame."""
    needs = [0]
    for part in ast.walk(function):
        if isinstance(part, ast.Attribute) and last_word(part.value) in screens:
            needs.append(stack.DRAWING.get(part.attr, stack.OTHER_DRAWING))
        elif last_word(part) == "random":
            needs.append(stack.RANDOM)
    return ast.Constant(max(needs))


def _wraps(node: ast.AST, module: Module, screens: set[str]) -> Iterator[_Wrap]:
    for items in _iterated(node, module):
        if not isinstance(items, (*_LITERALS, ast.Starred)) and _called(items) != "range":
            yield _Wrap(items, "iterated")
    yield from _operator_wraps(node)
    if isinstance(node, ast.Call):
        yield from (
            _Wrap(ink, "inked") for ink in inks.given(node, screens, module.names.functions)
        )
        if (name := last_word(node.func)) in work.FIXED or name in work.SIZED:
            yield _Wrap(node.func, "counted", (name,))
    match node:
        case ast.Attribute(owner, name, ast.Load()) if _called(owner) == "super":
            has_arguments = _count_given(module.parents[node]) > (name == "__new__")
            yield _Wrap(owner, "reached", (name, has_arguments))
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
            if name in ("min", "max") and not keywords:
                if not any(isinstance(argument, ast.Constant) for argument in arguments):
                    yield _Wrap(function, "picker")
            elif keywords or name != "len" or any(map(_view, arguments)):
                yield _Wrap(function, "callee")
        case ast.FormattedValue(value, _, spec):
            text = "".join(str(getattr(part, "value", 1)) for part in getattr(spec, "values", ()))
            yield _Wrap(value, "operand", ("shown", text))


def _iterated(node: ast.AST, module: Module) -> Iterator[ast.expr]:
    match node:
        case ast.For(iter=items) | ast.Starred(items, ast.Load()) | ast.YieldFrom(items):
            yield items
        case ast.Assign([ast.Tuple() | ast.List()], items):
            yield items
        case ast.AugAssign(_, ast.Add(), items) if last_word(items) or _view(items):
            yield items
        case ast.Call(ast.Name("sum"), [items, _]):
            yield items
        case ast.Call(function, arguments) if last_word(function) in _ITERATING:
            if isinstance(function, ast.Attribute):  # As in `collections.deque`.
                yield from arguments if last_word(function.value) in module.names.modules else ()
            elif last_word(function) not in module.names.functions:
                yield from arguments
    yield from (loop.iter for loop in getattr(node, "generators", ()))


def _operator_wraps(node: ast.AST) -> Iterator[_Wrap]:
    match node:
        case ast.Compare(ops=[*_, ast.In() | ast.NotIn()], comparators=[*_, items]):
            if not isinstance(items, (*_LITERALS, ast.Set)):
                yield _Wrap(items, "container")
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            if not any(map(_is_constant, (left, right))):
                yield _Wrap(left, "left", place=left)
                yield _Wrap(right, "right", place=left)
        case ast.Compare(left, [test], [right]) if type(test).__name__ in classes.ORDERINGS:
            if not isinstance(right, ast.Constant | ast.BinOp | ast.UnaryOp):
                yield _Wrap(left, "lesser", place=left)
                yield _Wrap(right, "ordered", (classes.ORDERINGS[type(test).__name__],), left)
        case ast.BinOp(_, ast.Mult(), right) if not _is_constant(right):
            yield _Wrap(right, "operand", ("multiplier",))
        case ast.BinOp(ast.Constant(str(text)), ast.Mod(), right) if "%(" not in text:
            for value in getattr(right, "elts", [right]):
                if not isinstance(value, ast.Starred):
                    yield _Wrap(value, "operand", ("shown",))
        case ast.BinOp(left, ast.BitOr(), right) if all(map(_may_be_type, (left, right))):
            yield _Wrap(node, "operand", ("joined",))
        case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor() | ast.Sub(), right):
            for side in filter(_view, (left, right)):
                yield _Wrap(side, "operand", ("set_operand",))
        case ast.If(test) | ast.While(test) | ast.UnaryOp(ast.Not(), test) if _view(test):
            yield _Wrap(test, "operand", ("tested",))


def _count_given(call: ast.AST) -> int:
    """Return how many arguments a call surely has."""
    if not isinstance(call, ast.Call):
        return 0
    plain = [argument for argument in call.args if not isinstance(argument, ast.Starred)]
    return len(plain) + sum(keyword.arg is not None for keyword in call.keywords)


def _may_be_type(node: ast.expr) -> bool:
    if isinstance(node, ast.Constant):
        return node.value is None
    return bool(last_word(node)) or _called(node) == "type"


def _is_constant(node: ast.expr) -> bool:
    """Tell whether a value is a literal or arithmetic, which is too seldom at fault to probe."""
    return isinstance(node, (*_LITERALS, ast.BinOp, ast.UnaryOp))


def _called(node: ast.expr) -> str:
    return last_word(node.func) if isinstance(node, ast.Call) else ""


def _view(node: ast.expr) -> bool:
    return _called(node) in ("keys", "values", "items")
