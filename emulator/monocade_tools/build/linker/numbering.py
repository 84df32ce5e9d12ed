"""Has the compiler number a file's commonest names first, as the first 128 take a byte less."""

import ast
import builtins
from collections import Counter

from monocade_tools.source.names import bound_in

_ONE_BYTE = 127  # The file's own name is the first.


def naming_first(tree: ast.Module) -> str:
    """Return a statement that does nothing but name them, or "" if the file has too few."""
    shared = {*bound_in(*tree.body), *dir(builtins)}  # A local variable has no name in bytecode.
    uses: Counter[str] = Counter()
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(_, name) | ast.arg(name) | ast.FunctionDef(name):
                uses[name] += 1
            case ast.Name(name) if name in shared:
                uses[name] += 1
    common = ".".join(name for name, _ in uses.most_common(_ONE_BYTE) if name.isidentifier())
    return f"None if __name__ else {common}" if len(uses) > _ONE_BYTE else ""
