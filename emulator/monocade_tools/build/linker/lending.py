"""Gives each menu its own copy of what only menus use of the shell and the storage.

Such a function or class is then in memory only with that menu.
"""

import ast
import copy
from collections.abc import Iterable

from monocade_tools.build.linker.shelving import Trees, names_in, shelf_for

_LENDERS = ("monocade.shell.", "monocade.storage.")
_MENUS = "monocade.menus."

_Definitions = dict[str, ast.stmt]


def lend(trees: Trees) -> dict[str, str]:
    """Add the new modules to `trees`, and return the module that each came from."""
    menus = [name for name in trees if name.startswith(_MENUS)]
    named = {name: set(names_in(tree)) for name, tree in trees.items() if name not in menus}
    origins = {}
    for module in [name for name in named if name.startswith(_LENDERS)]:
        tree = trees[module]
        own: _Definitions = {
            s.name: s for s in tree.body if isinstance(s, ast.FunctionDef | ast.ClassDef)
        }
        needed = set().union(*(names for other, names in named.items() if other != module))
        needed.update(name for s in tree.body if s not in own.values() for name in names_in(s))
        kept = _reached(own, needed)
        lent = {name: own[name] for name in own if name not in kept}
        for menu in menus:
            shelf = f"{menu}_{module.rpartition('.')[2]}"
            if wanted := _borrow(trees[menu], module, shelf, lent):
                body = copy.deepcopy(list(_reached(lent, wanted).values()))
                trees[shelf] = shelf_for(body, tree, module)
                origins[shelf] = module
        tree.body = [statement for statement in tree.body if statement not in lent.values()]
    return origins


def _reached(definitions: _Definitions, names: Iterable[str]) -> _Definitions:
    """Return the definitions of these names and of all that they name, in their order."""
    found = list(definitions.keys() & names)
    for name in found:
        found += (definitions.keys() & names_in(definitions[name])).difference(found)
    return {name: definitions[name] for name in definitions if name in found}


def _borrow(tree: ast.Module, module: str, shelf: str, lent: _Definitions) -> list[str]:
    """Have a menu import from the shelf what the module lends, and return those names."""
    for at, statement in enumerate(tree.body):
        if isinstance(statement, ast.ImportFrom) and statement.module == module:
            wanted = [alias for alias in statement.names if alias.name in lent]
            rest = [alias for alias in statement.names if alias not in wanted]
            parts = ((module, rest), (shelf, wanted))
            imports = [ast.ImportFrom(name, aliases, 0) for name, aliases in parts if aliases]
            tree.body[at : at + 1] = [ast.copy_location(new, statement) for new in imports]
            return [alias.name for alias in wanted]
    return []
