"""What `flash` checks of the games that it is given."""

import sys
from pathlib import Path

from monocade_emulator.errors import CommandError
from monocade_emulator.runs.live import Plan
from monocade_tools.boards.files import profiles_for
from monocade_tools.check.checked_game import CheckedGame
from monocade_tools.check.findings import Harm, Problem
from monocade_tools.check.interface import InterfaceError, check_text
from monocade_tools.check.portability import check_bundle
from monocade_tools.estimate import heap
from monocade_tools.source.bundle import Bundle
from monocade_tools.trial.verdict import try_out


def review_text(bundle: Bundle) -> None:
    """Refuse a game that could not even be put on a board."""
    path, problems = bundle.path, check_bundle(bundle)
    if any(problem.fails_on_board for problem in problems):
        _tell(path, problems, Harm.FAILS)
    if not bundle.mentions(r"(?m)^\s*class +\w+ *\(\s*\w"):
        raise CommandError(f"{path} has no subclass of Game; `monocade new FILE.py` writes one")
    try:
        check_text(bundle)
    except InterfaceError as error:
        raise CommandError(f"{error.filename}:{error.lineno}: {error}") from error


def review_play(path: Path, version: str | None, board_id: str | None) -> None:
    """Play a game and print its findings. Refuse one that fails on this CircuitPython."""
    refused = Harm.FAILS_ON_9 if (version or "").startswith("9.") else Harm.FAILS
    verdict = try_out(Plan(CheckedGame(path)))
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
