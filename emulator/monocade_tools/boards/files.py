"""Finds and loads board files: the built-in profiles and users' own."""

import ast
import builtins
import copy
import difflib
import importlib
import inspect
import re
import traceback
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import monocade_boards
from monocade_boards.board import Board
from monocade_boards.screens import BuiltIn
from monocade_emulator.errors import CommandError, UsageError
from monocade_emulator.files import read_source
from monocade_tools.boards import screens, wiring
from monocade_tools.build import syntax

PROFILES = Path(monocade_boards.__file__).parent
TYPES = ("board", "inputs", "screens", "speakers")  # The modules there that are no profiles.


def board_names() -> list[str]:
    """Return the names of the built-in profiles."""
    return sorted(p.stem for p in PROFILES.glob("[a-z]*.py") if p.stem not in TYPES)


def profiles_for(board_id: str) -> list[str]:
    """Return the profiles that are made for a CircuitPython board ID. The first is the default."""
    names = sorted(board_names(), key=lambda name: not name.startswith("pico"))
    return [name for name in names if board_id in _run_file(board_file(name)).ids]


def advice(board_id: str | None) -> str:
    """Say what `--board` can be on a board: the profiles made for it, or else those that fit."""
    names = profiles_for(board_id or "") or [
        name
        for name in board_names()
        if not any(wiring.profile_faults(_run_file(board_file(name)), board_id))
    ]
    listed = f"{', '.join(names)} or " if names else ""
    small = screens.too_small(board_id)
    start = f"{small}; with another screen, " if small else ""
    return f"{start}give --board with {listed}a board file of your own"


def is_file_name(name_or_path: str) -> bool:
    return name_or_path.lower().endswith(".py")


def board_file(name_or_path: str) -> Path:
    """Return the file behind a `--board` argument."""
    if is_file_name(name_or_path):
        return Path(name_or_path)
    name = name_or_path.lower().replace("-", "_")
    if name not in board_names():
        raise UsageError(
            f"there is no board {name_or_path!r}; "
            f"give one of {', '.join(board_names())}, or a board file ending in .py"
        )
    return PROFILES / f"{name}.py"


def load_board(name_or_path: str, board_id: str | None = None, panel: str | None = None) -> Board:
    """Return a checked Board, which the caller may change.

    `board_id` names the CircuitPython board that it is going on, where that is known.
    `panel` overrules the file's.
    """
    board = _run_file(board_file(name_or_path))
    if panel and isinstance(board.bus, BuiltIn):
        raise UsageError(f"--panel does not go with {name_or_path}: {screens.OWN_SCREEN}")
    board.panel = panel or board.panel
    if is_file_name(name_or_path):
        if fault := next(wiring.faults(board, board_id), None):
            raise CommandError(f"{name_or_path}: {fault}")
    elif fault := next(wiring.profile_faults(board, board_id), None):
        cause = fault.partition(";")[0]  # The rest is a hint for the writer of a board file.
        cause = "" if cause == screens.too_small(board_id) else f"{cause}; "  # The advice has it.
        raise CommandError(f"{name_or_path} does not suit {board_id}: {cause}{advice(board_id)}")
    return board


def _run_file(path: Path) -> Board:
    source = read_source(path)
    names: dict[str, Any] = {
        "__name__": "monocade_boards.custom",
        "__builtins__": {**vars(builtins), "__import__": _import_boards_only},
    }
    try:
        tree = ast.parse(source)
        exec(compile(tree, path, "exec"), names)
    except SyntaxError as error:
        raise CommandError(f"{path}:{error.lineno or 1}: {error.msg}") from error
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((f.lineno for f in reversed(frames) if f.filename == str(path)), 1)
        raise CommandError(f"{path}:{line}: {_explained(error)}") from error
    if unportable := min(syntax.rejected(source, tree), default=None):
        raise CommandError(f"{path}:{unportable[0]}: {unportable[1]}")
    board = names.get("BOARD")
    if not isinstance(board, Board):
        raise CommandError(f"{path} is not a board file: it must set BOARD = Board(...)")
    return board


def _explained(error: Exception) -> str:
    """Put an error about one of our types in terms of its settings, or of where it comes from."""
    modules = [importlib.import_module(f"monocade_boards.{name}") for name in TYPES]
    kinds = {k: v for m in modules for k, v in vars(m).items() if isinstance(v, type)}
    if isinstance(error, NameError) and error.name in kinds:
        return f"{error}; write `from {kinds[error.name].__module__} import {error.name}`"
    found = re.match(r"(\w+)\.__init__\(\) got an unexpected keyword argument '(\w+)'", str(error))
    if found and found[1] in kinds:
        settings = list(inspect.signature(kinds[found[1]]).parameters)
        near = difflib.get_close_matches(found[2], settings, 1)
        hint = f"did you mean {near[0]}?" if near else f"it has {', '.join(settings)}"
        return f"{found[1]} has no setting called {found[2]}; {hint}"
    return str(error).replace(".__init__()", "()")


def _import_boards_only(
    name: str, _globals: object, _locals: object, wanted: tuple[str, ...] | None, level: int
) -> object:
    """Import for a board file, which gets a copy of any profile since it may well change it."""
    if name == "__future__":
        return __import__(name)
    if level or not wanted or not name.startswith("monocade_boards."):
        raise ImportError(
            'a board file imports only with "from monocade_boards.NAME import ...", '
            'and gives pins by name, such as "GP4"'
        )
    module = __import__(name, fromlist=wanted)
    public = {key: value for key, value in vars(module).items() if key[0].isalpha()}
    return SimpleNamespace(__name__=name, **copy.deepcopy(public))
