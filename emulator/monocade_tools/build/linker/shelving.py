"""Moves what a built-in game needs only before it starts into files that leave with the menus.

That is the code behind its cartridge's `check` and `needs`, behind `restore`, and what only its own
menus call. A function that imports the real one stays in its place.
"""

import ast
import copy
from collections.abc import Iterator

from monocade_tools.source.names import assignment, bound_in, is_read, last_word

Trees = dict[str, ast.Module]

_GAMES = "monocade.games"
_BEFORE_PLAY = ("check", "needs", "restore")


def shelve(trees: Trees) -> dict[str, str]:
    """Add the new modules to `trees`, and return the module that each came from."""
    origins = {}
    for game in [name for name in trees if name.startswith(_GAMES) and name.endswith(".game")]:
        folder = game.removesuffix(".game")
        own = {name: tree for name, tree in trees.items() if name.startswith(folder + ".")}
        for module, moved, entries in _unplayed(own, folder):
            shelf = "monocade.menus." + module.removeprefix(_GAMES + ".").replace(".", "_")
            trees[shelf] = _split(trees[module], module, shelf, moved, entries)
            origins[shelf] = module
    return origins


def _unplayed(trees: Trees, folder: str) -> Iterator[tuple[str, set[str], set[str]]]:
    """Yield each module with the names that play never reaches, and those that others call."""
    playing = {name: tree for name, tree in trees.items() if "menus" not in name.split(".")}
    movable: dict[str, list[ast.stmt]] = {}
    reached: list[ast.stmt] = []
    for module, tree in playing.items():
        for statement in tree.body:
            name = _movable(statement) if module.rpartition(".")[0] == folder else ""
            is_the_game = module.endswith(".game") and isinstance(statement, ast.ClassDef)
            (movable.setdefault(name, []) if name and not is_the_game else reached).append(
                statement
            )
    for statement in reached:
        for name in names_in(statement, _BEFORE_PLAY):
            reached += movable.pop(name, [])
    for module, tree in playing.items():
        moved = [s for s in tree.body if s in movable.get(_movable(s), [])]
        others = [s for other in trees.values() for s in other.body if s not in moved]
        names = set(map(_movable, moved))
        entries = (
            names.intersection(name for s in others for name in names_in(s)) if moved else names
        )
        functions = {s.name for s in moved if isinstance(s, ast.FunctionDef) and s.name[0] != "_"}
        if entries and entries <= functions:
            yield module, names, entries


def _split(
    tree: ast.Module, module: str, shelf: str, moved: set[str], entries: set[str]
) -> ast.Module:
    """Take the `moved` names out of a tree, and return the shelf's. Each line keeps its number."""
    body = [statement for statement in tree.body if _movable(statement) in moved]
    for statement in body:
        name = _movable(statement)
        stub = f"def {name}(*_a, **_k): from {shelf} import {name}; return {name}(*_a, **_k)"
        (left,) = ast.parse(stub if name in entries else "pass").body
        for node in ast.walk(left):
            ast.copy_location(node, statement)
        tree.body[tree.body.index(statement)] = left
    return shelf_for(body, tree, module)


def shelf_for(body: list[ast.stmt], tree: ast.Module, module: str) -> ast.Module:
    """Return a tree of some of a module's statements, which imports what else they need of it."""
    used = {name for statement in body for name in names_in(statement)} - set(bound_in(*body))
    needed = sorted(used.intersection(bound_in(*tree.body)))
    foreign = [
        s for s in tree.body if isinstance(s, ast.Import | ast.ImportFrom) and _is_foreign(s)
    ]
    ours = [name for name in needed if name not in bound_in(*foreign)]
    imports = ast.parse(f"from {module} import {', '.join(ours)}" if ours else "").body
    return ast.Module(imports + copy.deepcopy(foreign) + body, [])


def _is_foreign(statement: ast.Import | ast.ImportFrom) -> bool:
    return not (getattr(statement, "module", None) or "").startswith("monocade")


def _movable(statement: ast.stmt) -> str:
    """Return the name of a function, a class or a table of constants, or ""."""
    match statement, assignment(statement):
        case (ast.FunctionDef(name) | ast.ClassDef(name), _):
            return str(name)
        case (_, (ast.Name(name), ast.Dict() | ast.Tuple() as value)):
            return "" if any(isinstance(n, ast.Call) for n in ast.walk(value)) else str(name)
    return ""


def names_in(node: ast.AST, skipped: tuple[str, ...] = ()) -> Iterator[str]:
    """Yield the names and attributes that are read, except in a skipped method or argument."""
    if is_read(node) and isinstance(node, ast.Name | ast.Attribute):
        yield last_word(node)
    elif isinstance(node, ast.alias) and node.asname:
        yield node.name
    for child in ast.iter_child_nodes(node):
        label = child.arg if isinstance(child, ast.keyword) else getattr(child, "name", "")
        if isinstance(child, ast.alias) or label not in skipped:
            yield from names_in(child, skipped)
