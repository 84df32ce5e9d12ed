"""What `flash` checks of the games that it is given, and of those that the drive already has."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_emulator.runs.live import Plan
from monocade_tools.boards.files import profiles_for
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.check.interface import MOVED_HOOKS, MOVED_TO_CONSOLE, hook_advice
from monocade_tools.check.portability import check_game
from monocade_tools.estimate import heap
from monocade_tools.source.bundle import Bundle
from monocade_tools.source.label import Label
from monocade_tools.trial.verdict import try_out


def review_text(path: Path) -> None:
    """Refuse a game that could not even be put on a board."""
    problems = check_game(path)
    if any(problem.fails_on_board for problem in problems):
        _tell(path, problems, Harm.FAILS)
    sources = "\n".join(module.source for module in Bundle(path).modules.values())
    if not re.search(r"(?m)^\s*class +\w+ *\(\s*\w", sources):
        raise CommandError(f"{path} has no subclass of Game; `monocade new FILE.py` writes one")


def review_play(path: Path, version: str | None, board_id: str | None) -> None:
    """Play a game and print its findings. Refuse one that fails on this CircuitPython."""
    refused = Harm.FAILS_ON_9 if (version or "").startswith("9.") else Harm.FAILS
    verdict = try_out(Plan(path))
    _tell(path, verdict.findings, refused)
    held = verdict.estimate.heap if verdict.estimate else None
    room = heap.room(heap.SMALLEST)
    if held and held.total > room and heap.SMALL_PROFILES & set(profiles_for(board_id or "")):
        print(
            f"{path} may not open: it needs about {held.total / 1000:.0f} kB of memory, "
            f"and this board has {room / 1000:.0f} kB for a game",
            file=sys.stderr,
        )


def _tell(path: Path, problems: list[Problem], refused: Harm) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)
    if any(problem.harm >= refused for problem in problems):
        raise CommandError(f"{path} would fail on the board, so nothing was written")


def outdated(bundle: Bundle, label: Label) -> Iterator[Problem]:
    """Yield what the console no longer calls or gives. Code from a drive is read, never run."""
    source = "\n".join(module.source for module in bundle.modules.values())
    for module, kind in label.lineage:
        for node in ast.walk(kind):
            match node:
                case ast.FunctionDef(name) if name in MOVED_HOOKS and _is_hook(node, kind, source):
                    yield Problem(module.path, node.lineno, hook_advice(name), Harm.DIFFERS)
                case ast.Attribute(ast.Name("self"), name) if name in MOVED_TO_CONSOLE:
                    defined = rf"(?m)(\bself\.|def +|^\s*){name} *(=[^=]|[(:] *(self|\w+ *=))"
                    if isinstance(node.ctx, ast.Load) and not re.search(defined, source):
                        message = f"self.{name} is now self.console.{name}"
                        yield Problem(module.path, node.lineno, message, Harm.FAILS)


def _is_hook(method: ast.FunctionDef, kind: ast.AST, source: str) -> bool:
    """Apply to the text the rule that `interface` applies to a class."""
    name = method.name
    decorators = set(map(ast.unparse, method.decorator_list))
    parameters = [parameter.arg for parameter in method.args.args]
    if name == "actions":
        fits = not decorators and len(parameters) == 1
    else:
        takes_one = len(parameters) == 1 + ("classmethod" in decorators)
        is_declared = re.search(rf"Cartridge\([^)]*\b{name}\b", source)
        fits = bool(decorators & {"classmethod", "staticmethod"}) and takes_one and not is_declared
    if not fits or "choices" in parameters:
        return fits
    members = [member for member in vars(kind)["body"] if getattr(member, "name", "") == "resume"]
    call = re.compile(rf"(?<!super\(\))(?<!console)\.{name}\b")
    return len(call.findall(source)) <= len(call.findall("".join(map(ast.unparse, members))))
