"""Finds the art that a module gives to `Sprite`, `sheet` or `strip` as plain text."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from monocade_tools.source.names import Names
from monocade_tools.source.program import Module

_MAKERS = ("Sprite", "sheet", "strip")


class Art(NamedTuple):
    call: ast.Call
    place: ast.expr  # What a board may be given bytes in place of.
    texts: list[ast.Constant]
    is_list: bool  # It is what a loop goes through, as in `Sprite(art) for art in (...)`.


def arts_in(module: Module) -> Iterator[Art]:
    names = module.names
    # Python 3.11 does not tell where the parts of an f-string stand.
    strings = (node for node in module.evaluated if isinstance(node, ast.JoinedStr))
    unplaced = {part for string in strings for part in ast.walk(string)}
    for node in module.evaluated:
        match node:
            case ast.Call() if node not in unplaced and (place := _argument(node, names)):
                if texts := _texts([place], names):
                    yield Art(node, place, texts, is_list=False)
            case ast.ListComp(ast.Call() as call, [loop]) | ast.GeneratorExp(
                ast.Call() as call, [loop]
            ) if node not in unplaced and _is_only_use(_argument(call, names), loop, node):
                items = names.value(loop.iter)
                if isinstance(items, ast.Tuple | ast.List) and (texts := _texts(items.elts, names)):
                    yield Art(call, loop.iter, texts, is_list=True)


def _argument(call: ast.Call, names: Names) -> ast.expr | None:
    given = call.args or [keyword.value for keyword in call.keywords if keyword.arg == "art"]
    return given[0] if given and names.called(call) in _MAKERS else None


def _is_only_use(argument: ast.expr | None, loop: ast.comprehension, whole: ast.expr) -> bool:
    """Tell whether a loop's variable goes to the call, and nowhere else."""
    variable = ast.unparse(loop.target)
    uses = {part for part in ast.walk(whole) if isinstance(part, ast.Name) and part.id == variable}
    return uses == {loop.target, argument}


def _texts(nodes: list[ast.expr], names: Names) -> list[ast.Constant]:
    """Return the strings that the nodes stand for, or nothing unless all of them do."""
    values = map(names.value, nodes)
    texts = [v for v in values if isinstance(v, ast.Constant) and isinstance(v.value, str)]
    return texts if len(texts) == len(nodes) else []
