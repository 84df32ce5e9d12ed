"""Reads a game, without running it, for what would fail on the board or break determinism."""

import ast
import os
import warnings
from collections.abc import Iterator
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_source
from monocade_tools.build import syntax
from monocade_tools.check import runtime
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.check.slips import slips
from monocade_tools.source import fstrings, pictures
from monocade_tools.source.bundle import MAIN, Bundle, GameModule, find
from monocade_tools.source.label import Label
from monocade_tools.source.names import imported_by
from monocade_tools.source.program import Finding


def require_game(path: Path) -> None:
    """Raise CommandError unless there is a game's file or folder to read."""
    if not os.path.isdir(path):
        read_source(path)
    elif not os.path.isfile(path / MAIN):
        raise CommandError(f"{path} is not a game's folder: it has no {MAIN}")


def check_game(path: Path) -> list[Problem]:
    """Return a file's or folder's problems in order. Raise CommandError if it cannot be read."""
    return check_bundle(Bundle(path))


def check_bundle(bundle: Bundle) -> list[Problem]:
    require_game(bundle.path)
    problems = {p for module in bundle.modules.values() for p in _check_module(bundle, module)}
    problems.update(slips(bundle))
    for file, line, message, is_fatal in Label(bundle).faults:
        problems.add(Problem(file, line, message, Harm.FAILS if is_fatal else Harm.DIFFERS))
    names: dict[str, Path] = {}
    for file in (*bundle.modules, *pictures.files(bundle)):
        if (twin := names.setdefault(str(file).lower(), file)).as_posix() != file.as_posix():
            problems.add(Problem(file, 1, f"a board cannot tell this name from {twin}", Harm.FAILS))
    return sorted(problems)


def _check_module(bundle: Bundle, module: GameModule) -> list[Problem]:
    path = module.path
    try:
        if module.error:
            raise module.error
        with warnings.catch_warnings(action="ignore"):
            # Some errors, such as a stray `return`, show only when the tree is compiled.
            compile(module.tree, path, "exec")
    except SyntaxError as error:
        return [Problem(path, error.lineno or 1, error.msg, Harm.FAILS)]
    except (RecursionError, MemoryError, ValueError) as error:
        return [Problem(path, 1, f"Python cannot compile this file: {error}", Harm.FAILS)]
    imports = list(_import_faults(bundle, module))
    explained = {line for line, _ in imports}
    game = bundle.modules.values()
    lacks = [lack for lack in runtime.missing(module, game) if lack[0] not in explained]
    lacks += runtime.absent(module)
    failures = [
        *syntax.rejected(fstrings.respelled(module.source), module.tree),
        *imports,
        *module.faults,
        *pictures.faults(bundle, module),
    ]
    return [
        *(Problem(path, *finding, Harm.FAILS) for finding in failures),
        *(Problem(path, *finding, Harm.DIFFERS) for finding in runtime.unrepeatable(module)),
        *(Problem(path, line, message, harm) for line, (harm, message) in lacks),
    ]


def _import_faults(bundle: Bundle, module: GameModule) -> Iterator[Finding]:
    """Yield each import of a neighbour that would not find it on the board."""
    folder = f"make the game a folder with a {MAIN}"
    if bundle.is_folder and not module.path.relative_to(bundle.root).as_posix().isascii():
        yield 1, "a board needs a module's name in plain ASCII"
    for node in module.required:
        match node:
            case ast.ImportFrom(level=level) if level and not bundle.is_folder:
                yield node.lineno, f"a single file has no modules beside it; {folder}"
            case ast.Name("__import__") if bundle.is_folder:
                yield node.lineno, "only modules that import statements name go on the board"
        for name in imported_by(node):
            top = name.partition(".")[0]
            # A folder's own board.py is likelier to be meant than CircuitPython's `board`.
            theirs = runtime.is_everywhere if bundle.is_folder else runtime.board_has
            if top and not theirs(name) and find(module.path.parent, top):
                plain = isinstance(node, ast.Import) and name == top
                cure = f"write `from . import {name}`" if plain else f"write `from .{name} import`"
                cure = cure if bundle.is_folder else f"{folder}, and {cure}"
                yield node.lineno, f"this would not find your {top} on a board; {cure}"
