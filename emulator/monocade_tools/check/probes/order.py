"""Tells from a game's text where the order of a dict or set cannot show.

It takes a call whose value is used to have no effects, unless it draws on `random` or pops, and it
takes drawing to be the same in any order.
"""

import ast
from collections.abc import Iterator

from monocade_tools.source.names import last_word
from monocade_tools.source.trees import parents_in

# These hand their arguments' order on to their result.
PASSING = {"list", "tuple", "iter", "map", "filter", "reversed"}
_BLIND = {"all", "any", "bool", "dict", "frozenset", "len", "max", "min", "set", "sorted", "sum"}
_SET_METHODS = {"add", "discard", "remove", "update", "difference_update"}
_EFFECTS = {"random", "pop", "popleft", "popitem", "next"}
_COMMUTING = {
    ast.Add: "+",
    ast.Sub: "+",
    ast.Mult: "*",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
}
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.Module)


class Order:
    def __init__(self, tree: ast.Module) -> None:
        self.parents = parents_in(tree)
        self._following: set[str] = set()  # Names whose uses are being judged.
        declared = (node for node in self.parents if isinstance(node, ast.Global | ast.Nonlocal))
        self.shared = {name for node in declared for name in node.names}
        functions = [node for node in self.parents if isinstance(node, ast.FunctionDef)]
        self.functions = {function.name for function in functions}
        drawers = (f.args.args[1:2] for f in functions if f.name in ("draw", "draw_changes"))
        self.screens = {"screen", *(screen.arg for found in drawers for screen in found)}

    def draws(self, call: ast.Call) -> bool:
        owner = getattr(call.func, "value", call.func)
        return not self.screens.isdisjoint(map(last_word, (owner, *call.args)))

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def is_hidden(self, node: ast.AST) -> bool:
        """Tell whether the game goes on the same way in whatever order `node` gives its items."""
        parent = self.parents[node]
        match parent:
            case ast.Call(ast.Name(name)) if name in PASSING:
                return self.is_hidden(parent)
            case ast.Call(ast.Name("min" | "max"), keywords=keywords):
                return all(keyword.arg != "key" for keyword in keywords)
            case ast.Call(ast.Name("sum"), [_, ast.List() | ast.Tuple()]):
                return False
            case ast.Call(ast.Attribute(ast.Name("self"))):
                return False
            case ast.Call(function):
                return last_word(function) in _BLIND | _SET_METHODS | {"fromkeys", "print"}
            case ast.comprehension(iter=items) if items is node:
                whole = self.parents[parent]
                makes_table = isinstance(whole, ast.SetComp | ast.DictComp)
                return _is_pure(whole) and (makes_table or self.is_hidden(whole))
            case ast.For():
                return _Loop(self, parent).commutes()
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                return self.is_hidden_in(name, parent)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
                return items is node
        return isinstance(parent, ast.If | ast.While | ast.UnaryOp)

    def is_hidden_in(self, name: str, statement: ast.AST) -> bool:
        """Like `is_hidden`, for a list that a statement has put in a variable."""
        if name in self._following:
            return False
        self._following.add(name)
        try:
            uses = [use for use in self.reads(name, statement) if self._method(use) != "append"]
            later = [use for use in uses if use.lineno > vars(statement)["lineno"]]
            if later and self._method(later[0]) == "sort":
                return True
            is_local = not isinstance(self._scope(statement), ast.Module | ast.ClassDef)
            return is_local and name not in self.shared and all(map(self.is_hidden, uses))
        finally:
            self._following.remove(name)

    def reads(self, name: str, near: ast.AST) -> list[ast.Name]:
        names = (node for node in ast.walk(self._scope(near)) if isinstance(node, ast.Name))
        found = [node for node in names if node.id == name and isinstance(node.ctx, ast.Load)]
        return sorted(found, key=lambda node: node.lineno)

    def _method(self, use: ast.Name) -> str:
        return last_word(self.parents[use])

    def _scope(self, node: ast.AST) -> ast.AST:
        return next(outer for outer in self.ancestors(node) if isinstance(outer, _SCOPES))


class _Loop:
    """Order cannot matter if no pass reads what another wrote, and no variable outlives it."""

    def __init__(self, order: Order, loop: ast.For) -> None:
        self._order = order
        self._loop = loop
        self._own = _names(loop.target)  # What each turn sets afresh.
        self._totals: dict[str, str] = {}  # What all turns add to, each in one way.
        self._marks: set[tuple[str, str]] = set()  # Constants that any turn may set or return.
        self._reads: list[ast.AST] = []
        self._changes = self._leaves = False

    def commutes(self) -> bool:
        if not all(map(self._allows, self._loop.body)) or not all(map(_is_pure, self._reads)):
            return False
        read = {ast.unparse(n) for r in self._reads for n in ast.walk(r) if last_word(n)}
        marked = dict(self._marks)
        return not (
            read & {*self._totals, *marked}
            or len(marked) < len(self._marks)
            or (self._leaves and self._changes)
            or any(map(self._outlives, self._own))
        )

    def _allows(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.Pass() | ast.Continue() | ast.Raise() | ast.Assert():
                return True
            case ast.Break():
                loops = (a for a in self._order.ancestors(statement) if hasattr(a, "orelse"))
                inner = next(loop for loop in loops if isinstance(loop, ast.For | ast.While))
                self._leaves |= inner is self._loop
                return True
            case ast.Return(None | ast.Constant()):
                self._marks.add(("return", ast.unparse(statement)))
                self._leaves = True
                return True
            case ast.If(test, body, otherwise):
                self._reads.append(test)
                return all(map(self._allows, body + otherwise))
            case ast.For(target, items, body, otherwise):
                self._own |= _names(target)
                self._reads.append(items)
                return all(map(self._allows, body + otherwise))
            case ast.Assign([target], value):
                return self._allows_store(target, value)
            case ast.AugAssign(target, operation, value):
                self._reads.append(value)
                return self._is_own(target) or (
                    type(operation) in _COMMUTING
                    and self._adds_to(target, _COMMUTING[type(operation)])
                )
            case ast.Delete(targets):
                return all(map(self._is_own, targets))
            case ast.Expr(ast.Call() as call):
                return self._allows_call(call)
        return False

    def _allows_store(self, target: ast.expr, value: ast.expr) -> bool:
        text = ast.unparse(target)
        match value:
            case ast.Call(ast.Name("min" | "max" as pick), [one, other], []) if not self._is_own(
                target
            ):
                rest = [part for part in (one, other) if ast.unparse(part) != text]
                if len(rest) == 1:
                    self._reads += rest
                    return self._adds_to(target, pick)
        self._reads.append(value)
        if self._is_own(target):
            return True
        is_constant = isinstance(value, ast.Constant) or last_word(value).isupper()
        if all(isinstance(part, ast.Name) for part in getattr(target, "elts", [target])):
            read_before = {name for read in self._reads for name in _names(read)}
            names = _names(target)
            if not (names & read_before - self._own or any(map(self._outlives, names))):
                self._own |= names
                return True
        self._marks.add((text, ast.unparse(value)))
        return is_constant

    def _allows_call(self, call: ast.Call) -> bool:
        self._reads += [*call.args, *call.keywords]
        match call.func:
            case ast.Attribute(ast.Name(name), "append"):
                return self._order.is_hidden_in(name, call) and self._adds_to(call.func.value, "+")
            case ast.Attribute(owner, name) if name in _SET_METHODS and last_word(owner) != "self":
                return bool(call.args) and self._adds_to(owner, name)
            case ast.Attribute(_, "pop") if call.args:
                self._changes = True
                return bool(_names(call.args[0]) & self._own)
        self._changes = True
        return self._order.draws(call) or last_word(call.func) == "print"

    def _adds_to(self, target: ast.expr, operation: str) -> bool:
        self._changes = True
        return self._totals.setdefault(ast.unparse(target), operation) == operation

    def _is_own(self, target: ast.expr) -> bool:
        """Tell whether a target is this turn's variable, or is reached through one."""
        if isinstance(target, ast.Tuple):
            return all(map(self._is_own, target.elts))
        own = bool(_names(target) & self._own)
        self._changes |= own and not isinstance(target, ast.Name)
        return own

    def _outlives(self, name: str) -> bool:
        """Tell whether the value that the last turn left in a variable may be read."""
        if name in self._order.shared:
            return True
        for use in self._order.reads(name, self._loop):
            around = list(self._order.ancestors(use))
            if use.lineno > (self._loop.end_lineno or 0) and not any(
                name in _names(inner.target) or (inner is outer and _sets(outer, name))
                for outer in around
                for inner in getattr(outer, "generators", [outer])
                if isinstance(inner, ast.For | ast.comprehension)
            ):
                return True
        return False


def _names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _sets(node: ast.AST, name: str) -> bool:
    stores = (part for part in ast.walk(node) if isinstance(getattr(part, "ctx", 0), ast.Store))
    return name in map(last_word, stores)


def _is_pure(node: ast.AST) -> bool:
    return not any(
        last_word(part) in _EFFECTS or isinstance(part, ast.Yield | ast.NamedExpr)
        for part in ast.walk(node)
    )
