"""Short names for the attributes that only the console uses, shared among unrelated classes."""

import ast
import itertools
import struct
from array import array
from collections import defaultdict
from collections.abc import Iterator

from monocade_tools.build.linker.program import Program, Symbol, bound_in, is_inner

# Inner modules use no other foreign objects. The attributes of these must keep their names.
_KINDS = (int, str, bytes, bytearray, memoryview, array, list, dict, set, slice, OSError, struct)


def short_attributes(program: Program) -> dict[str, str]:
    def used(module: str) -> Iterator[str]:
        for node in program.nodes[module]:
            if isinstance(node, ast.Attribute):
                yield node.attr
            elif isinstance(node, ast.ClassDef):
                yield from bound_in(*node.body)

    def family(module: str) -> set[str]:
        """Return the attributes in a module and in its classes' bases, which meet in an object."""
        classes = [node for node in program.nodes[module] if isinstance(node, ast.ClassDef)]
        bases = [program.meanings(module).get(ast.unparse(b)) for c in classes for b in c.bases]
        others = {base.module for base in bases if isinstance(base, Symbol)} - {module}
        return set(used(module)).union(*map(family, others & set(program.trees)))

    fixed = {name for kind in _KINDS for name in dir(kind)}
    for module, nodes in program.nodes.items():
        # A name in a string may be for `getattr`.
        fixed.update(str(node.value) for node in nodes if isinstance(node, ast.Constant))
        public = not is_inner(module)
        fixed.update(name for name in used(module) if public and name[0] != "_")
        # `_monocade` lives among a game's own attributes, where a short name could be taken.
        fixed.update(name for name in used(module) if name.startswith(("__", "_monocade")))

    neighbours: dict[str, set[str]] = defaultdict(set)
    for module in program.trees:
        names = family(module) - fixed
        for name in names:
            neighbours[name] |= names
    short: dict[str, str] = {}
    for name in sorted(neighbours):
        taken = {short.get(other) for other in neighbours[name]}
        short[name] = next(f"_{n}" for n in itertools.count() if f"_{n}" not in taken)
    return short
