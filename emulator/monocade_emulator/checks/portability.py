"""Reads a game, without running it, for what would fail on the board or break determinism."""

import ast
import re
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path

from monocade_emulator.checks import runtime, syntax
from monocade_emulator.errors import CommandError
from monocade_emulator.files import read_source


@dataclass(frozen=True, order=True)
class Problem:
    file: Path
    line: int
    message: str
    fails_on_board: bool  # Otherwise the game runs, but not the same way everywhere.

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


def check_game(path: Path) -> list[Problem]:
    """Return the file's problems in line order. Raise CommandError if it cannot be read."""
    source = read_source(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            # Some errors, such as a stray `return`, show only when the tree is compiled.
            compile(tree, path, "exec")
    except SyntaxError as error:
        return [Problem(path, error.lineno or 1, error.msg, True)]
    except (RecursionError, MemoryError, ValueError) as error:
        return [Problem(path, 1, f"Python cannot compile this file: {error}", True)]
    failures = {*syntax.rejected(source, tree), *runtime.missing(tree)}
    return sorted(
        [Problem(path, *finding, True) for finding in failures]
        + [Problem(path, *finding, False) for finding in set(runtime.unrepeatable(tree))]
    )


def review_game(path: Path, *, flashing: bool) -> None:
    """Print the file's problems on stderr, and refuse to flash one that would fail on the board.

    Playing always goes on: the desktop is where a game gets fixed.
    """
    problems = check_game(path)
    for problem in problems:
        print(problem, file=sys.stderr)
    if flashing and any(problem.fails_on_board for problem in problems):
        raise CommandError(f"{path} would fail on the board, so nothing was written")
    if flashing and not re.search(r"(?m)^\s*class +\w+ *\(\s*\w", read_source(path)):
        raise CommandError(f"{path} has no subclass of Game; `monocade new FILE.py` writes one")
