"""Finds a game's class, and those of its bases that are the user's, in its modules."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from monocade_tools.source.names import last_word, members_of

if TYPE_CHECKING:
    from monocade_tools.source.bundle import Bundle, GameModule

    Lineage = list[tuple[GameModule, ast.ClassDef]]  # The game's class first.


def lineage_of(bundle: Bundle) -> Lineage:
    """Return nothing if the text shows no game."""
    main = bundle.main
    lineages = [list(_classes(bundle, main, ast.Name(name))) for name in main.members]
    games = [line for line in lineages if any(_extends_ours(bundle, *kind) for kind in line)]
    return max(games, key=len, default=[])


def subclasses_of(bundle: Bundle, lineage: Lineage) -> Lineage:
    """Return the classes that derive from the game's, as those that it `plays` do."""
    return [
        (module, kind)
        for module in bundle.modules.values()
        for kind in module.tree.body
        if isinstance(kind, ast.ClassDef)
        and any(base in lineage[:1] for base in list(_classes(bundle, module, kind))[1:])
    ]


def attribute(bundle: Bundle, lineage: Lineage, name: str) -> tuple[GameModule, ast.AST] | None:
    """Return the value that the game's class gives a name, and the module that has it."""
    for module, kind in lineage:
        if isinstance(value := members_of(kind.body).get(name), ast.expr):
            return bundle.follow(module, value)
    return None


def declared(bundle: Bundle, lineage: Lineage, name: str) -> tuple[GameModule, ast.expr] | None:
    """Return what the game's cartridge is given under a keyword, and the module that gives it."""
    match attribute(bundle, lineage, "cartridge"):
        case module, ast.Call(keywords=keywords):
            return next(((module, given.value) for given in keywords if given.arg == name), None)
    return None


def _classes(
    bundle: Bundle, module: GameModule, name: ast.AST, below: tuple[ast.AST, ...] = ()
) -> Iterator[tuple[GameModule, ast.ClassDef]]:
    module, kind = bundle.follow(module, name)
    if isinstance(kind, ast.ClassDef) and kind not in below:
        yield module, kind
        for base in kind.bases:
            yield from _classes(bundle, module, base, (*below, kind))


def _extends_ours(bundle: Bundle, module: GameModule, kind: ast.ClassDef) -> bool:
    """Tell whether a class's base is Game, or a built-in game."""
    return any(
        last_word(base) == "Game"
        or str(bundle.program.resolve(module.name, base)).startswith("monocade.game")
        for base in kind.bases
    )
