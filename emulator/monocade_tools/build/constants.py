"""Whole-number constants, which a board would otherwise look up by name at every use."""

import ast
from collections.abc import Callable
from importlib import import_module

from monocade_tools.source.bundle import Bundle, GameModule
from monocade_tools.source.names import PUBLIC_MODULES, is_read

_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
_REACHES_ANY_NAME = r"\b(setattr|delattr|__dict__|__globals__|vars|eval)\b"


def small_number(value: ast.expr, known: Callable[[ast.Name], int | None]) -> int | None:
    """Work out arithmetic on whole numbers and `known` names, if a board needs no heap for it."""
    parts = [node for node in ast.walk(value) if not isinstance(node, _ARITHMETIC)]
    names = {node.id: known(node) for node in parts if isinstance(node, ast.Name)}
    terms = [names[n.id] if isinstance(n, ast.Name) else vars(n).get("value") for n in parts]
    if not all(isinstance(term, int) for term in terms):
        return None
    try:
        number = eval(compile(ast.Expression(value), "", "eval"), names)
    except (ArithmeticError, ValueError, TypeError):
        return None
    return number if isinstance(number, int) and abs(number) < 1 << 30 else None


def written_out(bundle: Bundle, module: GameModule) -> dict[ast.Name, int]:
    """Return each use of a name in a game's module that can be replaced by its number.

    The name is the module's own or the console's, and nothing in the game could bind it again.
    Another of the game's modules does not count, as it may be replaced on the drive.
    """
    if bundle.mentions(_REACHES_ANY_NAME):
        return {}
    attributes = {
        node.attr
        for other in bundle.modules.values()
        for node in other.nodes
        if isinstance(node, ast.Attribute) and not is_read(node)
    }
    numbers: dict[str, int | None] = {}

    def number_of(name: ast.Name) -> int | None:
        if name.id not in numbers:
            numbers[name.id] = None  # In case its value names it.
            home, _, member = (module.names.imported(name) or "").rpartition(".")
            if name.id in attributes or member in attributes or name.id not in module.members:
                pass
            elif home in PUBLIC_MODULES:
                found = getattr(import_module(home), member, None)
                numbers[name.id] = found if isinstance(found, int) else None
            elif value := module.names.assigned(name):
                numbers[name.id] = small_number(value, number_of)
        return numbers[name.id]

    uses = (node for node in module.evaluated if isinstance(node, ast.Name) and is_read(node))
    fragile = _fragile(module)
    numbered = {node: number_of(node) for node in uses if node not in fragile}
    return {node: number for node, number in numbered.items() if type(number) is int}


def _fragile(module: GameModule) -> set[ast.AST]:
    """Return the code of f-strings, whose places are not exact, and of generators, where the
    compiler would drop a `yield` along with a branch that is never taken.
    """
    roots: list[ast.AST] = [node for node in module.nodes if isinstance(node, ast.JoinedStr)]
    for node in module.nodes:
        if isinstance(node, ast.Yield | ast.YieldFrom):
            outer: ast.AST = node
            while not isinstance(outer, ast.FunctionDef | ast.Lambda | ast.Module):
                outer = module.parents[outer]
            roots.append(outer)
    return {part for root in roots for part in ast.walk(root)}
